export default {
  "calendar.puzzle": "Puzzle",
  "calendar.earlier": "Earlier month",
  "calendar.later": "Later month",
  "calendar.day": "{date}: {outcome}",
  "calendar.unplayed": "Not played",
  "calendar.noStreak": `
    Past days do not count for a streak.{grace, select, true { Yesterday still does, until it has ended everywhere.}
    other {}}
  `,
} as const;
