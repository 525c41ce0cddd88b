export default {
  "club.title": "Los retos de hoy",
  "club.nobody": "Nadie de aquí ha jugado hoy.",
  "club.play": "{begun, select, true {Seguir} other {Jugar}}",
  "club.playLabel": "{begun, select, true {Seguir} other {Jugar}}: {title}",
  "club.locked": "Termínalo tú para ver sus tableros.",
  "club.boards": "Ver tableros",
  "club.boardsLabel": "Ver tableros: {title}",
  "club.boardsTitle": "{title}, {date}",
  "club.more": "y {count, number} más",
  "club.replay": "Repetición",

  "week.title": "Esta semana",
  "week.player": "Jugador",
  "week.solved": "Resueltos",
  "week.cell": "{outcome}{late, select, true {, jugado otro día} other {}}",
  "week.key": `
    Cuanto menos, mejor. Una cruz es un reto sin resolver; un número entre paréntesis, uno jugado después de su día.
  `,
  "week.late": "({score})",
} as const;
