export default {
  "round": "Ronda {round}",
  "spares": "Reservas",
  "result.rogues": "Las traidoras eran",
  "result.rogues_spoken": "Las traidoras eran {letters}.",
  "result.stamp": "{won, select, true {As del espionaje} other {Caso cerrado}}",
  "result.you": "Tú",
  "result.won":
    "¡{kind, select, you {Has ganado} yours {Gana tu equipo, {who}} team {Ganan {who}} other {Gana {who}}}!",
  "result.shared": "¡Victoria compartida: {who}!",
  "result.nobody": "No gana nadie",
  "result.winning_score": "con {points, plural, one {# punto} other {# puntos}}",
  "result.cannot_win": `
    {kind, select, team {El equipo {who}} other {{who}}} tiene {points, plural, one {# punto} other {# puntos}}, pero
    {how, select, removed {se le expulsó} other {se fue}} antes del final y no puede ganar.
  `,
  "result.gone": "{how, select, removed {expulsión} other {{kind, select, team {se fueron} other {se fue}}}}",
  "result.member_gone": "{who} ({how, select, removed {expulsión} other {se fue}})",
  "result.answered_by": "de {who}",
  "result.helped": "un bot hizo algunas jugadas",
  "result.scores": "Puntuación final",
  "result.total": "{points, plural, one {# <unseen>punto</unseen>} other {# <unseen>puntos</unseen>}}",
  "result.agents_of": "Agentes {kind, select, team {del equipo} other {de}} {who}",
  "result.none_named": "ninguna señalada",
  "result.deal": "El reparto",
  "column.agency": "Agencia",
  "column.agents": "Agentes",
  "column.total": "Total",
} as const;
