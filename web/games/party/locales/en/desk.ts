export default {
  "desk.label": "Review",
  "desk.idle": "Nothing to review. The next guess lands here.",
  "desk.queue": "Waiting guesses",
  "desk.more": "+{count, number} <unseen>more waiting</unseen>",
  "desk.guess": "{word}, from {who}",
  "desk.challenge": "Challenge",
  "desk.send": "Send tiles",
  "desk.keys": "{green} green, {yellow} yellow, {none} no tile, <key>Enter</key> to send",
} as const;
