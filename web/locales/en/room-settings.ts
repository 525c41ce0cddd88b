export default {
  "standIns": "Stand-ins",
  "standIns.hint": "A bot can be called for anyone who keeps the game waiting for 90 seconds.",
  "patience": "A stand-in can be called",
  "patience.day": "After a day",
  "patience.three_days": "After 3 days",
  "patience.never": "Never",
  "classroom": "Classroom",
  "classroom.hint": "Clean words, reactions but no chat, and you let people in and start each game.",
  "family": "Family room",
  "family.fixed": "This server’s host has made every room a family room. No filter catches everything.",
  "family.hint": "Refuses coarse words and names, and hides them in chat. No filter catches everything.",
  "start": "Who can start a game",
  "start.anyone": "Anyone",
  "start.owner": "The owner",
  "chat": "Chat",
  "chat.on": "On",
  "chat.reactions": "Reactions only",
  "chat.off": "Off",
  "door": "Newcomers",
  "door.open": "Walk in",
  "door.waiting": "Wait at the door",

  "language": "Language of the words",
  "language.hint": `
    Sets the dictionary and the keys. Everyone still reads the page in their own language.
    {listed, select, true {The room’s list stays as it is.} other {}}
  `,
  "language.playing": "It can be changed between games.",

  "summary.language": "Words in {language}",
  "summary.slow": "Over days",
  "summary.noStandIns": "No stand-ins",
  "summary.start": "The owner starts",
  "summary.chat.reactions": "Reactions only",
  "summary.chat.off": "No chat",
  "summary.door": "Newcomers wait at the door",
} as const;
