export default {
  "found": "Trouvé par {found, number} sur {count, number}",
  "found.so_far": `
    {found, plural, =0 {Personne n’a encore trouvé} one {# sur {count, number} a trouvé} other {# sur {count, number}
    ont trouvé}}
  `,
  "field.label": "Où en sont les autres",
  "field.others": "{count, plural, one {# autre} other {# autres}}",
  "field.found": "{found, plural, =0 {cherchent} one {# a trouvé} other {# ont trouvé}}",
  "field.row": "Ligne {row, number} : trouvé par {found, number}, cherché par {guessing, number}",
  "wall.label": "Toutes les ardoises",
  "wall.one": "Une ardoise",
  "wall.open": "Voir toutes les ardoises",
  "wall.found": "{who} : trouvé en {rows, number}",
  "wall.last_row": "{who}, ligne {row, number} : {totals}",
  "wall.no_rows": "{who} : aucun essai",
  "tally.title": "Trouvé à chaque ligne",
  "tally.label": "Combien ont trouvé à chaque ligne",
  "tally.row": "Ligne {row, number} : {found, plural, =0 {personne} other {#}}",
  "leaders.title": "{final, select, true {Classement final} other {En tête après la manche {round, number}}}",
  "leaders.label": "Classement",
  "leaders.none": "Le classement arrive après la première manche.",
  "leaders.place": "{place, selectordinal, one {#er} other {#e}}",
  "leaders.rose": "Gagne {places, plural, one {# place} other {# places}}",
  "leaders.gained": "+{points, number} <unseen>à la dernière manche</unseen>",
  "leaders.total": "<unseen>Total :</unseen> {total, number}",
  "leaders.level":
    "{count, plural, one {# autre a} other {# autres ont}} {total, plural, one {# point} other {# points}}",
  "leaders.all": "{open, select, true {Voir moins} other {Voir les {count, number}}}",
} as const;
