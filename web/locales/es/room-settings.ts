export default {
  "classroom": "Aula",
  "classroom.hint": "Sin palabrotas, con reacciones pero sin chat, y tú dejas entrar y empiezas cada partida.",
  "family": "Sala familiar",
  "family.hint": "Rechaza palabras y nombres groseros, y los oculta en el chat. Ningún filtro lo detecta todo.",
  "start": "Quién puede empezar una partida",
  "start.anyone": "Cualquiera",
  "start.owner": "Solo admin",
  "chat": "Chat",
  "chat.on": "Sí",
  "chat.reactions": "Solo reacciones",
  "chat.off": "No",
  "door": "Quienes llegan",
  "door.open": "Entran sin más",
  "door.waiting": "Esperan en la puerta",

  "language": "Idioma de las palabras",
  "language.hint": `
    Decide el diccionario y las teclas. Cada cual sigue leyendo la página en su idioma. {listed, select, true {La
    lista de la sala no cambia.} other {}}
  `,
  "language.playing": "Se puede cambiar entre partidas.",

  "summary.language": "Palabras en {language}",
  "summary.start": "Solo empieza admin",
  "summary.chat.reactions": "Solo reacciones",
  "summary.chat.off": "Sin chat",
  "summary.door": "Se espera en la puerta",
} as const;
