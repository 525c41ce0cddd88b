export default {
  "calendar.puzzle": "Desafio",
  "calendar.language": "Idioma das palavras",
  "calendar.language.hint": "Cada idioma tem seus desafios, e qualquer um deles mantém sua sequência.",
  "calendar.earlier": "Mês anterior",
  "calendar.later": "Próximo mês",
  "calendar.day": "{date}: {outcome}",
  "calendar.unplayed": "Não jogado",
  "calendar.noStreak": `
    Dias anteriores não contam para a sequência.{grace, select, true { Ontem ainda conta, até o dia acabar no mundo
    todo.} other {}}
  `,
} as const;
