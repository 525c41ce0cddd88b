export default {
  "title": "O Caso",
  "blurb": "WordDe para um. Aprenda aqui.",
  "players": "1 jogador",
  "duration": "5 min",
  "next.lesson": "lição {lesson}",
  "next.level": "nível {level}",
  "next.case": "caso completo",
  "puzzle.title": "Caso do dia",
  "puzzle.blurb": "Aponte as três letras traidoras com o mínimo de perguntas.",
  "puzzle.solved": "Resolvido em {questions}",
} as const;
