export default {
  "standings.empty": "Nobody has won a game here yet. The night is young.",
  "standings.download": "Download results (CSV)",
  "standings.wins": "{wins, plural, one {# win} other {# wins}}",
  "standings.showAll": "{count, plural, one {Show # player} other {Show all # players}}",

  "past.seatsOnly": "Past games are listed only for those with a seat.",
  "past.nobodyWon": "Nobody won",
  "past.wonBy": "Won by {who}",
  "past.game": "Game {number}: {title}",
  "past.games": "{count, plural, =1 {Game {last}} other {Games {first} to {last}}}",
  "past.abandoned": "Abandoned, so there is no record",
  "past.title": "Past games",
  "past.wonByMany": "Won by {first}, {second} and {others, plural, one {# other} other {# others}}",

  "tvLink.explanation":
    "The TV page shows the game large, with nobody’s secrets. Cast it, or open this address on the TV:",
  "tvLink.qr": "QR code for the TV page",
  "tvLink.open": "Open the TV page",

  "seat.file.title": "Wordroom",
  "seat.file.room": "Room: {room}",
  "seat.file.name": "Name: {name}",
  "seat.file.code": "Rejoin code: {code}",
  "seat.explanation": "With the name <b>{who}</b>, this opens your seat on any device. Keep it to yourself.",
  "seat.copied": "Code copied",
  "seat.copy": "Copy code",
  "seat.save": "Save as a file",
  "seat.move": "Move to my phone",
  "seat.qr": "QR code that opens your seat",
  "seat.devices": "See or sign out other devices",

  "devices.signedOut": "Devices without your key are signed out, and your rejoin code is new",
  "devices.none": "No other device has your seat.",
  "devices.list": "Besides the first device, your seat was opened:",
  "devices.byVote": "Let in by the table’s vote",
  "devices.byCode": "With your rejoin code",
  "devices.hint": `
    Signing out changes your rejoin code. A device that has your key can still open the seat: sign it out from Me, on
    the home page.
  `,
  "devices.signOut": "Sign out other devices",

  "result.summary": "Game {number}, {title}. {winners, plural, =0 {Nobody won} other {Won by {who}}}.",
  "result.replay": "Replay and analysis",

  "rename.name": "Your name",
  "rename.later": "You can change it once this game is over.",
  "rename.hint": "You keep your seat and your wins.",
  "rename.taken": "{reason}. If that seat is yours too, leave the room in the menu, and join again under that name.",
  "rename.submit": "Change my name",
  "rename.secondPlayer": "Add a second player instead",
} as const;
