export default {
  "settings.sound": "Som e vibração",
  "settings.sound.hint": "Quando é sua vez ou alguém chama você.",
  "settings.colourBlind": "Cores para daltonismo",
  "settings.colourBlind.hint": "Azul e laranja no lugar de verde e amarelo.",
  "settings.underlineGreens": "Sublinhar as verdes",
  "settings.underlineGreens.hint": "Um traço sob cada letra que está no lugar certo.",
  "settings.speakRows": "Ler as linhas",
  "settings.speakRows.hint": "O navegador lê em voz alta cada linha sua no Word Party.",
  "settings.theme.auto": "Automático",
  "settings.theme.light": "Claro",
  "settings.theme.dark": "Escuro",
  "settings.theme": "Tema",
  "settings.scope": "Estes ajustes valem só para este aparelho.",
  "language.scope": "Este é o idioma da página, neste aparelho. Cada sala escolhe o idioma das suas palavras.",
  "language.noCookies": "Para guardar sua escolha, o navegador precisa permitir um cookie deste site",
  "language.madeBy": `
    As traduções foram feitas por um modelo de IA, e nenhum falante nativo as revisou. Se algo soar errado, avise o
    responsável pelo servidor: <verbatim>docs/languages.md</verbatim>, no código-fonte do Wordroom, explica como
    corrigir.
  `,
} as const;
