export default {
  "settings.sound": "Son et vibration",
  "settings.sound.hint": "Quand c’est à toi, ou que quelqu’un t’appelle.",
  "settings.colourBlind": "Palette pour daltoniens",
  "settings.colourBlind.hint": "Du bleu et de l’orange à la place du vert et du jaune.",
  "settings.underlineGreens": "Souligner les verts",
  "settings.underlineGreens.hint": "Un trait sous chaque lettre bien placée.",
  "settings.speakRows": "Lire les lignes",
  "settings.speakRows.hint": "Le navigateur lit à voix haute chacune de tes lignes de Word Party.",
  "settings.theme.auto": "Auto",
  "settings.theme.light": "Clair",
  "settings.theme.dark": "Sombre",
  "settings.theme": "Thème",
  "settings.scope": "Ces réglages ne valent que pour cet appareil.",

  "language.scope": "C’est la langue de la page, sur cet appareil. Chaque salon choisit la langue de ses mots.",
  "language.noCookies": "Le navigateur doit autoriser un cookie à ce site pour retenir ton choix",
  "language.madeBy": `
    Les traductions ont été faites par un modèle d’IA, et aucun locuteur natif ne les a relues. Si quelque chose sonne
    faux, dis-le à la personne qui gère ce serveur : <verbatim>docs/languages.md</verbatim>, dans le code de Wordroom,
    explique comment le corriger.
  `,
} as const;
