export default {
  "title": "Notifications",
  "switch": "Notify me on this device",
  "switch.hint": "Never about a room that you are looking at.",
  "kind.turn": "It’s my turn",
  "kind.reminder": "A stand-in could soon play for me",
  "kind.ended": "A game ends",
  "kind.seat": "Someone asks for a seat",
  "kind.daily": "The daily puzzles, at 9 in the morning",
  "playFirst": "Play a game or a puzzle first, so that there is something to tell you about",
  "notSubscribed":
    "This browser could not set up notifications. Check its connection, and that it is not a private window",
  "obstacle.plainHttp": `
    Browsers allow notifications only at an address that starts with <verbatim>https</verbatim>, and this one does not.
    Ask whoever runs this Wordroom for one.
  `,
  "obstacle.homeScreen": `
    An iPhone or iPad shows notifications only from its Home Screen. Tap Share, then <b>Add to Home Screen</b>. Open
    Wordroom from there, and turn them on in Settings.
  `,
  "obstacle.unsupported": `
    This browser has no notifications. Try an up-to-date Chrome, Firefox or Safari, outside a private window. An iPhone
    needs iOS 16.4.
  `,
  "obstacle.denied": `
    Notifications from Wordroom are blocked. Allow them in your browser’s settings for this site, or in your phone’s
    settings if Wordroom is on its home screen. Then come back here.
  `,
  "obstacle.meanwhile": "Until then, your friends can use <b>Nudge</b> to tell you in your group’s chat.",
  "offer": "Get a notification when it’s your turn?",
  "offer.yes": "Turn on",
  "offer.no": "Not now",
  "offer.done": "Notifications are on. Choose which in Settings",
  "offer.cannot": "This device can’t tell you when it’s your turn.",
  "offer.why": "Why?",
  "offer.ok": "OK",
  "nudge": "Nudge",
  "nudge.banner": "{many, select, true {Let the others know} other {Let {who} know}} it’s their turn.",
  "nudge.hint": "Paste this into your group’s chat.",
  "nudge.line": "{who}, it’s your turn in {game}: {link}",
  "nudge.copy": "Copy",
  "nudge.share": "Share",
  "nudge.local": "This link opens only on this computer. Invite, in the menu, says how to let others in.",
  "nudge.nobody": "The game isn’t waiting for anyone else.",
  "install": "Install Wordroom",
  "install.hint": "It opens like an app, and its icon can show how many games are waiting for you.",
} as const;
