export default {
  "title": "Word Party",
  "blurb": "One of you, or the computer, hides a word. The rest race to find it in six guesses.",
  "players": "1–40 players",
  "duration": "15 min",
  "puzzle.title": "Daily word",
  "puzzle.blurb": "Find the day’s word in six guesses.",
  "puzzle.solved": "Found in {rows}",
  // A guess with its tiles, then the secret.
  "sample.art": "HAPPY -GY-G, PARTY GGGGG",
} as const;
