export default {
  "standings.title": "Tonight’s standings",
  "standings.wins": "{wins, plural, one {# win} other {# wins}}",

  "start.raceOrTeams": `
    {owner, select, true {With {count, number} players, choose a race or teams} other {With {count, number} players,
    the owner chooses a race or teams}}
  `,

  "roster.title": "Players",

  "invite.qr": "QR code to join this room",

  "tv.needsLink": "This TV needs a new link",
  "tv.locked": "This room is locked",
  "tv.linkChanged": "The room is locked, and its TV link changes whenever a player is removed.",
  "tv.whereLink": "Anyone with a seat finds the link in the room’s menu, under “Show on a TV”.",
  "tv.title": "{room} on TV",
  "tv.fullScreen": "Full screen",
  "tv.join": "Join",
  "tv.scan": "Scan to join",
  "tv.scanRoom": "Scan to join the room",
  "tv.ownerStarts": "Ready: the owner will start",
  "tv.ready": "Ready: anyone can press Start",
  "tv.players": "{count, plural, one {# player} other {# players}}",
  "tv.noTeam": "No team yet",
} as const;
