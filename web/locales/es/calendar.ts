export default {
  "calendar.puzzle": "Reto",
  "calendar.language": "Idioma de las palabras",
  "calendar.language.hint": "Cada idioma tiene sus propios retos, y cualquiera de ellos mantiene tu racha.",
  "calendar.earlier": "Mes anterior",
  "calendar.later": "Mes siguiente",
  "calendar.day": "{date}: {outcome}",
  "calendar.unplayed": "Sin jugar",
  "calendar.noStreak": `
    Los días pasados no cuentan para la racha.{grace, select, true { El de ayer aún sí, hasta que haya terminado en
    todo el mundo.} other {}}
  `,
} as const;
