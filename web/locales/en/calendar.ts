export default {
  "calendar.puzzle": "Puzzle",
  "calendar.language": "Language of the words",
  "calendar.language.hint": "Each language has its own puzzles, and any of them keeps your streak going.",
  "calendar.earlier": "Earlier month",
  "calendar.later": "Later month",
  "calendar.day": "{date}: {outcome}",
  "calendar.unplayed": "Not played",
  "calendar.noStreak": `
    Past days do not count for a streak.{grace, select, true { Yesterday still does, until it has ended everywhere.}
    other {}}
  `,
} as const;
