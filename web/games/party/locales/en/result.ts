export default {
  "win.everyone": "A dead heat: everyone wins!",
  "win.you": "{team, select, true {Your team} other {You}}",
  "win.others": "{count, plural, one {# other} other {# others}}",
  "win.own_place": "You came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count, number}.",
  "win.alone": `
    {own, select,
      true {{rounds, plural, one {You found the word} other {You found {found, number} of # words}}}
      other {{rounds, plural, one {{who} found the word} other {{who} found {found, number} of # words}}}}
  `,
  "win.none_found": "{rounds, plural, one {The word won this time} other {The words won this time}}",
  "win.rows_each": "A find took {rows, plural, one {# row} other {# rows}} on average.",
  "win.shared": "{who} share the win!",
  "win.own": "{team, select, true {Your team wins!} other {You win!}}",
  "win.other": "{several, select, true {{who} win!} other {{who} wins!}}",
  "win.points": `
    {shared, select,
      true {{total, plural, one {# point each} other {# points each}}}
      other {{total, plural, one {# point} other {# points}}}}
  `,
  "win.total": "{points}.",
  "win.best": "{fast, select, true {Highest total: {points}.} other {Lowest total: {points}.}}",
  "win.margin": `
    {fast, select,
      true {Highest total: {points}, {margin, number} more than {who}.}
      other {Lowest total: {points}, {margin, number} fewer than {who}.}}
  `,
  "win.barred": `
    {how, select,
      team {{who} lost all their players before the end, and so cannot win.}
      removed {{who} was removed before the end, and so cannot win.}
      other {{who} left before the end, and so cannot win.}}
  `,
} as const;
