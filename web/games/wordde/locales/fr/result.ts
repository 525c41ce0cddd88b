export default {
  "round": "Manche {round}",
  "spares": "Réserves",
  "result.rogues": "Les taupes étaient",
  "result.rogues_spoken": "Les taupes étaient {letters}.",
  "result.stamp": "{won, select, true {Maître espion} other {Affaire classée}}",
  "result.you": "Toi",
  "result.won": `
    {kind, select, you {Tu as gagné} yours {Ton équipe, les {who}, gagne} team {Les {who} gagnent} other {{who}
    gagne}} !
  `,
  "result.shared": "Victoire partagée : {who} !",
  "result.nobody": "Personne ne gagne",
  "result.winning_score": "avec {points, plural, one {# point} other {# points}}",
  "result.cannot_win": `
    {kind, select, team {Les {who} ont} other {{who} a}} {points, plural, one {# point} other {# points}}, mais
    {how, select, removed {une exclusion} other {un départ}} avant la fin empêche de gagner.
  `,
  "result.gone": "{how, select, removed {{kind, select, team {exclus} other {exclusion}}} other {départ}}",
  "result.member_gone": "{who} ({how, select, removed {exclusion} other {départ}})",
  "result.answered_by": "par {who}",
  "result.helped": "un robot a joué quelques coups",
  "result.scores": "Scores finaux",
  "result.total": "{points, plural, one {# <unseen>point</unseen>} other {# <unseen>points</unseen>}}",
  "result.agents_of": "Agents {kind, select, team {des} other {de}} {who}",
  "result.none_named": "aucun désigné",
  "result.deal": "La donne",
  "column.agency": "Agence",
  "column.agents": "Agents",
  "column.total": "Total",
} as const;
