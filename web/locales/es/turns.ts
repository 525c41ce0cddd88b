export default {
  "turns.title": "Te toca",
  "turns.waiting": "<b>{room}</b><small>{title}, en espera: {when}</small>",
  "turns.ended": "<b>{room}</b><small>{title} ha terminado: mira quién ganó</small>",
  "next.text": "{count, plural, one {Te espera otra partida} other {Te esperan otras # partidas}}.",
  "next.go": "Ir a la siguiente",
  "missed.title": "Mientras no estabas",
  "missed.game": "Partida {number}, {title}: {winners, plural, =0 {no ganó nadie} other {victoria de {who}}}",
  "missed.done": "Seguir",
} as const;
