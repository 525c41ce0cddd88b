export default {
  "health.connected": "Connected",
  "health.trouble": "The server is in trouble",
  "health.disconnected": "Not connected",
  "health.up": "Server is up",
  "health.checking": "Checking the server",
  "health.down": "Cannot reach the server",
  "health.retry": "Retry",

  "page.title": "{title} · Wordroom",
  "page.brand": "Wordroom",
  "page.language": "Language",
  "page.me": "Me",
  "page.privacy": "Privacy",

  "settings.title": "Settings",

  "credits.title": "Credits",

  "home.rules": "How to play",
  "home.create": "Create a room <small>for friends</small>",
  "home.playNow": "Play now <small>with bots</small>",
  "home.playAlone": "Play now <small>{next}</small>",
  "home.heading": "Five letters, good company.",
  "home.blurb": "Two word games for friends, on the phones in your pockets. No accounts, nothing to install.",
  "home.noRoomName": "Type the room’s name: whoever made it can see it",
  "home.badRoomName": "That is neither a room’s name nor a link to one",
  "home.join": "Join your friends",
  "home.join.placeholder": "Room name or link",

  "join.submit": "Join",
  "join.name": "Your name",
  "join.notLetIn": "You were not let in. Ask the room’s owner, and try again.",
  "join.refused": "The table did not let you in, or did not answer in time. Try again, or use your rejoin code.",
  "join.secondSeat": "This tab gets a second seat. {who} keeps the first, and is still dealt in.",
  "join.nextGame": "You will watch this game, and play in the next if it has a free place.",
  "join.code": "Rejoin code",
  "join.code.hint": "Only if that seat is yours. Your other device shows the code in its menu.",
  "join.rejoin": "Get my seat back",
  "join.ask": "No code? Ask the table",
  "join.haveSeat": "I have a seat",
  "join.title": "Join {room}",
  "join.invitation": "Come and play {title}",
  "join.locked": "This room is locked",
  "join.locked.hint": "Ask its owner to open it. If you have a seat here already, you can still get it back.",
  "join.people": "Already here",
  "join.more": "and {count, number} more",
  "join.watch": "Just watch",

  "myRooms.title": "Your rooms",
  "myRooms.seat": "<b>{room}</b> as {who}",
  "myRooms.status": `
    {bots, select, true {{title} with bots} other {{title}}}, {status, select, lobby {in the lobby} playing {game in
    progress} other {game over}}
  `,
  "myRooms.room": "<b>{room}</b>",
  "myRooms.older": "Older rooms",

  "overDays": "Play over days",
  "overDays.hint": "Each of you moves when you have a minute. Nobody has to be online.",

  "newRoom.title": "A room for {title}",
  "newRoom.name": "Room name (optional)",
  "newRoom.name.hint": "Up to 10 characters. Leave it empty for one that is easy to say.",
  "newRoom.suggestion": "Call it <verbatim>{suggestion}</verbatim>",
  "newRoom.submit": "Create room",

  "playNow.guest": "Guest",
  "playNow.stillOn": "Your last game was still on. To start afresh, abandon it in the menu.",
  "playNow.settingUp": "{solo, select, true {Dealing} other {Waking the bots}}",

  "opening.room": "Opening the room",
  "opening.unreachable": "Cannot reach the room",
  "opening.blocked": `
    The server answers, but live connections to it do not get through. If it is behind a proxy, that has to pass on
    WebSocket requests with their Upgrade header.
  `,
  "opening.keepsTrying": "This page keeps trying, and opens the room once it can.",
  "opening.retry": "Try now",
  "opening.seat": "Opening your seat",
  "opening.seatFailed": "Cannot open your seat yet",
  "opening.linkKept": "This page has kept your link, and goes on trying.",

  "ended.noRoom": "No such room",
  "ended.noRoom.why": "There is no room called “{room}”. Check the spelling, or make a room of your own.",
  "ended.home": "Go to the home page",
  "ended.unseated": "This device has lost its seat",
  "ended.title": "Cannot open the room",
  "ended.unseated.why": "You left this room, its owner removed you, or another device signed this one out.",
  "ended.reason": "{reason}.",
  "ended.join": "Join again",
  "ended.retry": "Try again",
} as const;
