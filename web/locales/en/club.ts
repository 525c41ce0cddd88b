export default {
  "club.title": "Today’s puzzles",
  "club.nobody": "Nobody here has played today.",
  "club.play": "{begun, select, true {Carry on} other {Play}}",
  "club.playLabel": "{begun, select, true {Carry on} other {Play}}: {title}",
  "club.locked": "Finish it yourself to see their boards.",
  "club.boards": "See boards",
  "club.boardsLabel": "See boards: {title}",
  "club.boardsTitle": "{title}, {date}",
  "club.more": "and {count, number} more",
  "club.replay": "Replay",

  "week.title": "This week",
  "week.player": "Player",
  "week.solved": "Solved",
  "week.cell": "{outcome}{late, select, true {, played late} other {}}",
  "week.key": "Lower is better. A cross was not solved, and a number in brackets was played after its day.",
  "week.late": "({score})",
} as const;
