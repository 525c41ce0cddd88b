export default {
  "tooOld": "This browser is too old for Wordroom",
  "tooOld.advice": `
    Update it, or open this address on another device.
    Wordroom needs iOS or Safari {safari}, Chrome {chrome} or Firefox {firefox}.
  `,
  "notLoaded": "Wordroom did not load",
  "notLoaded.advice": "Check your connection, then reload this page.",
} as const;
