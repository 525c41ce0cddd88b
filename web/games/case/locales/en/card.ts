export default {
  "title": "The Case",
  "blurb": "WordDe for one. Learn it here.",
  "players": "1 player",
  "duration": "5 min",
  "next.lesson": "lesson {lesson}",
  "next.level": "level {level}",
  "next.case": "a full case",
  "puzzle.title": "Daily case",
  "puzzle.blurb": "Name the three rogue letters, in as few questions as you can.",
  "puzzle.solved": "Solved in {questions}",
} as const;
