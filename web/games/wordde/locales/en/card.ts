export default {
  "title": "WordDe Challenge",
  "blurb": "Three letters have gone rogue. Question your rivals with five-letter words to unmask them.",
  "players": "3–5 players or teams",
  "duration": "30 min",
  "wanted": "Wanted",
} as const;
