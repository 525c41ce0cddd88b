export default {
  "case.no_such_rival": "Elige a cuál de los dos rivales preguntar",
  "case.no_questions": "Este caso ya tiene todas las pistas necesarias y no admite preguntas",
  "case.out_of_questions": "Has usado las {limit} preguntas: acusa a tres letras o ríndete",
  "case.no_accusing": "Una lección se resuelve marcando sus letras",
  "case.cell_given": "Esa marca venía con la lección",
  "case.no_help": "Las ayudas y las pruebas son para las lecciones y las prácticas",
  "case.no_suggestions": "En un caso, las preguntas las eliges tú",
} as const;
