export default {
  "settings.sound": "Sonido y vibración",
  "settings.sound.hint": "Cuando te toca o alguien te llama.",
  "settings.colourBlind": "Colores para daltonismo",
  "settings.colourBlind.hint": "Azul y naranja en vez de verde y amarillo.",
  "settings.underlineGreens": "Subrayar las verdes",
  "settings.underlineGreens.hint": "Una línea bajo cada letra que está en su sitio.",
  "settings.speakRows": "Leer las filas",
  "settings.speakRows.hint": "El navegador lee en voz alta cada una de tus filas de Word Party.",
  "settings.theme.auto": "Automático",
  "settings.theme.light": "Claro",
  "settings.theme.dark": "Oscuro",
  "settings.theme": "Tema",
  "settings.scope": "Solo se aplican a este dispositivo.",

  "language.scope": "Es el idioma de la página en este dispositivo. Cada sala elige el idioma de sus palabras.",
  "language.noCookies": "El navegador tiene que permitir una cookie a este sitio para recordar tu elección",
  "language.madeBy": `
    Las traducciones las hizo un modelo de IA, y ningún hablante nativo las ha revisado. Si algo suena mal, díselo a
    quien lleva este servidor: <verbatim>docs/languages.md</verbatim>, en el código de Wordroom, explica cómo
    corregirlo.
  `,
} as const;
