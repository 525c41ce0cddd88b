export default {
  "announcements": "Announcements",
  "sheet.close": "Close",
  "copy.done": "Copied",
  "copy.failed": "This browser would not copy it: select the text and copy it yourself",

  "name.unknown": "Someone",
  "team.foxes": "Foxes",
  "team.whales": "Whales",
  "team.owls": "Owls",
  "team.frogs": "Frogs",
  "team.bears": "Bears",

  "word.too_short": "A word needs {length, plural, =5 {five} other {#}} letters",
  "keyboard.label": "Keyboard",
  "keyboard.enter": "Enter",
  "keyboard.delete": "Delete",
  "keyboard.key": "{letter}, {state}",

  "move.too_long": "That is far too long to send",
  "move.refused_earlier": "Something you sent earlier was refused. {why}",
  "server.unreachable": "The server cannot be reached. Check your connection and try again.",
} as const;
