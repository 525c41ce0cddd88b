export default {
  "lobby.lastResult": "See the last result",
  "lobby.invite": "Invite friends",
  "lobby.tv": "Show on a TV",
  "lobby.settings": "Room settings",
  "lobby.unlock": "Unlock",
  "lobby.lock": "Lock",
  "lobby.replay": "Replay and analysis",
  "lobby.switch": "Switch to {title}",
  "lobby.theGame": "The game",
  "lobby.rules": "How to play",
  "lobby.game": "Game",
  "lobby.caretaker": "Until {who} is back, you can set up a game and start it.",
  "lobby.ownerChooses": "{who} chooses the game and its options.",

  "standings.title": "Tonight’s standings",

  "start.watching": "You are watching.",
  "start.join": "Take a seat",
  "start.ownerStarts": "{who} will start the game.",
  "start.again": "Play again",
  "start.start": "Start",
  "start.teams": "Split into even teams",
  "start.raceOrTeams": `
    {owner, select, true {With {count, number} players, choose a race or teams} other {With {count, number} players,
    the owner chooses a race or teams}}
  `,
  "start.race": "Race <small>a board each</small>",
  "start.inTeams": "Teams <small>shared boards</small>",
  "start.addBots": "{missing, plural, one {Add a bot} other {Add # bots}}",
  "start.raceInstead": "Play a race",

  "roster.addBot": "Add a bot",
  "roster.title": "Players",
  "roster.dealIn": "Deal me in",
  "roster.sitOut": "Sit out",
  "roster.bench": "Sitting out",
  "roster.code": "Rejoin code",
  "roster.notMe": "Not {who}?",
  "roster.dealAllIn": "Deal everyone in",
  "roster.tapHint": "Tap a name to move or remove that player.",

  "level.easy": "Easy",
  "level.normal": "Normal",
  "level.expert": "Expert",

  "teams.joinNamed": "Join the {team}",
  "teams.join": "Join",
  "teams.unplaced": "Placed at the start, to even the teams",
  "teams.split": "Split evenly",
  "teams.count": "{teams, plural, one {# team} other {# teams}}",

  "invite.localOnly": `
    <b>Only this computer can open the link.</b> To let phones on your wifi in, start the server again with
    <code><verbatim>wordroom serve --lan</verbatim></code>. This room will still be here.
  `,
  "invite.copiedLocal": "Link copied, but only this computer can open it",
  "invite.copied": "Link copied",
  "invite.copy": "Copy link",
  "invite.roomName": "Room name",
  "invite.share": "Share",
  "invite.qr": "QR code to join this room",
  "invite.locked": "Locked: nobody new can join.",
  "invite.door": "Newcomers wait until the owner lets them in.",
  "invite.open": "Open to anyone who knows its name.",

  "list.title": "Word list",
  "list.mine": `
    {count, plural, =0 {Paste a spelling list, or words of your own.} one {# word, which only you can see.} other {#
    words, which only you can see.}}
  `,
  "list.theirs": `
    {count, plural, =0 {The owner has added no words.} one {# word, which only the owner can see.} other {# words,
    which only the owner can see.}}
  `,
  "list.unsaved": "Your changes are not saved yet.",
  "list.edit": "Edit the list",
  "list.add": "Add words",
} as const;
