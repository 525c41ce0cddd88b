export default {
  "title": "Word Party",
  "blurb": "One of you picks a secret word, and the rest race to find it in six guesses.",
  "players": "2–32 players",
  "duration": "15 min",
} as const;
