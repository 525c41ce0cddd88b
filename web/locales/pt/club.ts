export default {
  "club.title": "Desafios de hoje",
  "club.nobody": "Ninguém daqui jogou hoje.",
  "club.play": "{begun, select, true {Continuar} other {Jogar}}",
  "club.playLabel": "{begun, select, true {Continuar} other {Jogar}}: {title}",
  "club.locked": "Termine o seu para ver os quadros dos outros.",
  "club.boards": "Ver quadros",
  "club.boardsLabel": "Ver quadros: {title}",
  "club.boardsTitle": "{title}, {date}",
  "club.more": "e mais {count, number}",
  "club.replay": "Replay",
  "week.title": "Esta semana",
  "week.player": "Jogador",
  "week.solved": "Acertos",
  "week.cell": "{outcome}{late, select, true {, jogado com atraso} other {}}",
  "week.key":
    "Quanto menos, melhor. O xis é um desafio não resolvido, e o número entre parênteses, um jogado depois do dia.",
  "week.late": "({score})",
} as const;
