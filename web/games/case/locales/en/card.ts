export default {
  "title": "The Case",
  "blurb": "WordDe for one. Learn it here.",
  "players": "1 player",
  "duration": "5 min",
  "next.lesson": "lesson {lesson}",
  "next.level": "level {level}",
  "next.case": "a full case",
} as const;
