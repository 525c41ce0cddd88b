export default {
  "settings.sound": "Sound and buzz",
  "settings.sound.hint": "When it is your turn, or someone calls you.",
  "settings.colourBlind": "Colour-blind palette",
  "settings.colourBlind.hint": "Blue and orange in place of green and yellow.",
  "settings.underlineGreens": "Underline greens",
  "settings.underlineGreens.hint": "A line under every letter that is in the right place.",
  "settings.speakRows": "Speak rows",
  "settings.speakRows.hint": "The browser reads each of your Word Party rows aloud.",
  "settings.theme.auto": "Automatic",
  "settings.theme.light": "Light",
  "settings.theme.dark": "Dark",
  "settings.theme": "Theme",
  "settings.scope": "These apply to this device only.",

  "language.scope": "This is the language of the page, on this device. Each room chooses the language of its words.",
  "language.noCookies": "The browser has to allow this site a cookie to keep your choice",
  "language.madeBy": `
    The translations were made by an AI model, and no native speaker has checked them. If something reads wrongly, tell
    whoever runs this server: <verbatim>docs/languages.md</verbatim>, in Wordroom’s source, shows how to correct it.
  `,
} as const;
