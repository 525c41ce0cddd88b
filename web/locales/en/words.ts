export default {
  "skipped.heading": "looks like a heading",
  "skipped.total": "looks like a row of totals",
  "skipped.note": "looks like a note on the word before it",
  "skipped.phrase": "is a phrase: put commas between separate words",
  "skipped.not_letters": "has something other than letters",
  "skipped.too_short": "has fewer than {length, plural, one {# letter} other {# letters}}",
  "skipped.too_long": "has more than {length, plural, one {# letter} other {# letters}}",
  "skipped.repeat": "is already on the list",

  "findings.skipped": "Skipped",
  "findings.line": "line {line, number}",
  "findings.more": "and {unlisted, number} more",
  "findings.unknown": "Check the spelling",
  "findings.unknown.hint":
    "{count, plural, one {This word is} other {These words are}} taken, but not in the dictionary.",
  "findings.taken": "Taken",

  "editor.ownerOnly": "Only the room’s owner can see its word list.",
  "editor.saved":
    "{count, plural, =0 {The room has no word list now} one {Saved a list of # word} other {Saved a list of # words}}",
  "editor.label": "Paste your list as it is",
  "editor.hint": "A column, commas, numbers or a title are all fine. Only you see the words.",
  "editor.tooLong": "This list is too long. {reason}.",
  "editor.summary": `
    {taken, plural, =0 {No words taken} one {# word taken} other {# words taken}}{skipped, plural, =0 {} other {, #
    skipped}}
  `,
  "editor.checking": "Reading the list",
  "editor.playing": "A game has started. Your text is kept, and you can save it afterwards.",
  "editor.remove": "Remove the list",
  "editor.save": "Save the list",
  "editor.undo": "Undo changes",
} as const;
