export default {
  "title": "WordDe Challenge",
  "blurb": "Three letters have gone rogue. Question your rivals with five-letter words to unmask them.",
  "players": "3–5 players or teams",
  "duration": "30 min",
  "wanted": "Wanted",
  // Counts of 0, 1 and 2. The second word has one letter that the first lacks, and the third has that letter too.
  "sample.art": "SHORT NORTH AGENT",
} as const;
