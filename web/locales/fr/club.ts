export default {
  "club.title": "Les défis du jour",
  "club.nobody": "Personne ici n’a joué aujourd’hui.",
  "club.play": "{begun, select, true {Reprendre} other {Jouer}}",
  "club.playLabel": "{begun, select, true {Reprendre} other {Jouer}} : {title}",
  "club.locked": "Termine-le pour voir leurs grilles.",
  "club.boards": "Voir les grilles",
  "club.boardsLabel": "Voir les grilles : {title}",
  "club.boardsTitle": "{title}, {date}",
  "club.more": "et {count, number} de plus",
  "club.replay": "Revoir",

  "week.title": "Cette semaine",
  "week.player": "Joueur",
  "week.solved": "Résolus",
  "week.cell": "{outcome}{late, select, true {, joué en retard} other {}}",
  "week.key": `
    Plus c’est bas, mieux c’est. Une croix est un défi non résolu, et un nombre entre parenthèses un défi joué après
    son jour.
  `,
  "week.late": "({score})",
} as const;
