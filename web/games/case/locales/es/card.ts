export default {
  "title": "El Caso",
  "blurb": "WordDe en solitario. Aprende aquí.",
  "players": "1 jugador",
  "duration": "5 min",
  "next.lesson": "lección {lesson}",
  "next.level": "nivel {level}",
  "next.case": "caso completo",
  "puzzle.title": "Caso del día",
  "puzzle.blurb": "Descubre las tres letras traidoras con el menor número de preguntas.",
  "puzzle.solved": "Resuelto en {questions}",
} as const;
