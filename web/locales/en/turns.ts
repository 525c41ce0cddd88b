export default {
  "turns.title": "Your turn",
  "turns.waiting": "<b>{room}</b><small>{title}, since {when}</small>",
  "turns.ended": "<b>{room}</b><small>{title} is over: see who won</small>",

  "next.text": "{count, plural, one {Another game is} other {# other games are}} waiting for you.",
  "next.go": "Next game",

  "missed.title": "While you were away",
  "missed.game": "Game {number}, {title}: {winners, plural, =0 {nobody won} other {won by {who}}}",
  "missed.done": "Carry on",
} as const;
