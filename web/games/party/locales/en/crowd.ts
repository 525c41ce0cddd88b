export default {
  "found": "{found, number} of {count, number} found it",
  "found.so_far": `
    {found, plural, =0 {Nobody has found it yet} one {# of {count, number} has found it}
      other {# of {count, number} have found it}}
  `,

  "field.label": "How the others are doing",
  "field.others": "{count, plural, one {# other} other {# others}}",
  "field.found": "{found, plural, =0 {all hunting} other {# found it}}",
  "field.row": "Row {row, number}: {found, number} found it, {guessing, number} guessing",

  "wall.label": "Every board",
  "wall.one": "One board",
  "wall.open": "See every board",
  "wall.found": "{who}: found in {rows, number}",
  "wall.last_row": "{who}, row {row, number}: {totals}",
  "wall.no_rows": "{who}: no guesses",

  "tally.title": "Found in each row",
  "tally.label": "How many found it in each row",
  "tally.row": "Row {row, number}: {found, plural, =0 {nobody} other {#}}",

  "leaders.title": "{final, select, true {Final standings} other {Leading after round {round, number}}}",
  "leaders.label": "Standings",
  "leaders.none": "The standings come after the first round.",
  "leaders.place": "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
  "leaders.rose": "Up {places, plural, one {# place} other {# places}}",
  "leaders.gained": "+{points, number} <unseen>in the last round</unseen>",
  "leaders.total": "<unseen>Total:</unseen> {total, number}",
  "leaders.level":
    "{count, plural, one {# more has} other {# more have}} {total, plural, one {# point} other {# points}}",
  "leaders.all": "{open, select, true {Show fewer} other {Show all {count, number}}}",
} as const;
