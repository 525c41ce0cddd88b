export default {
  "turns.title": "Sua vez",
  "turns.waiting": "<b>{room}</b><small>{title}, desde {when}</small>",
  "turns.ended": "<b>{room}</b><small>{title} acabou: veja quem venceu</small>",
  "next.text": "{count, plural, =1 {Outra partida espera} other {Outras # partidas esperam}} por você.",
  "next.go": "Ir para a próxima",
  "missed.title": "Enquanto você esteve fora",
  "missed.game": "Partida {number}, {title}: {winners, plural, =0 {ninguém venceu} other {vitória de {who}}}",
  "missed.done": "Continuar",
} as const;
