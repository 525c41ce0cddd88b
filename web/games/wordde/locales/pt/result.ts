export default {
  "round": "Rodada {round}",
  "spares": "Reserva",
  "result.rogues": "As traidoras eram",
  "result.rogues_spoken": "As traidoras eram {letters}.",
  "result.stamp": "{won, select, true {Ás da espionagem} other {Caso encerrado}}",
  "result.you": "Você",
  "result.won":
    "{kind, select, you {Você venceu} yours {Sua equipe, {who}, venceu} team {{who} venceram} other {{who} venceu}}!",
  "result.shared": "{who} dividem a vitória!",
  "result.nobody": "Ninguém venceu",
  "result.winning_score": "com {points, plural, =1 {# ponto} other {# pontos}}",
  "result.cannot_win": `
    {kind, select, team {A equipe {who}} other {{who}}} tem {points, plural, =1 {# ponto} other {# pontos}}, mas
    {how, select, removed {saiu por remoção} other {saiu}} antes do fim e não pode vencer.
  `,
  "result.gone": "{kind, select, team {saíram} other {saiu}}{how, select, removed { por remoção} other {}}",
  "result.member_gone": "{who} ({how, select, removed {saiu por remoção} other {saiu}})",
  "result.answered_by": "por {who}",
  "result.helped": "um robô fez algumas jogadas",
  "result.scores": "Placar final",
  "result.total": "{points, plural, =1 {# <unseen>ponto</unseen>} other {# <unseen>pontos</unseen>}}",
  "result.agents_of": "Agentes de {kind, select, other {{who}}}",
  "result.none_named": "não apontou nenhuma",
  "result.deal": "A distribuição",
  "column.agency": "Agência",
  "column.agents": "Agentes",
  "column.total": "Total",
} as const;
