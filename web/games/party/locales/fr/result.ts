export default {
  "win.everyone": "Égalité parfaite : tout le monde gagne !",
  "win.you": "{team, select, true {Ton équipe} other {Toi}}",
  "win.others": "{count, plural, one {# autre} other {# autres}}",
  "win.own_place": "Tu finis à la {place, selectordinal, one {#re} other {#e}} place sur {count, number}.",
  "win.alone": `
    {own, select, true {Tu as} other {{who} a}} trouvé {rounds, plural, one {le mot} other {{found, plural, one {#
    mot} other {# mots}} sur #}}
  `,
  "win.none_found": "{rounds, plural, one {Cette fois, le mot a gagné} other {Cette fois, les mots ont gagné}}",
  "win.rows_each": "En moyenne, il a fallu {rows, plural, one {# ligne} other {# lignes}} pour trouver.",
  "win.shared": "Victoire partagée : {who} !",
  "win.own": "{team, select, true {Ton équipe gagne !} other {Tu as gagné !}}",
  "win.other": "{several, select, true {{who} gagnent !} other {{who} gagne !}}",
  "win.points": "{total, plural, one {# point} other {# points}}{shared, select, true { chacun} other {}}",
  "win.total": "{points}.",
  "win.best": "{fast, select, true {Plus haut total : {points}.} other {Plus petit total : {points}.}}",
  "win.margin": `
    {fast, select, true {Plus haut total : {points}, soit {margin, number} de plus que {who}.} other {Plus petit
    total : {points}, soit {margin, number} de moins que {who}.}}
  `,
  "win.barred": `
    {how, select, team {Les {who} ont perdu tous leurs joueurs avant la fin, et ne peuvent donc pas gagner.} removed
    {On a exclu {who} avant la fin : pas de victoire possible.} other {{who} a quitté la partie avant la fin, et ne
    peut donc pas gagner.}}
  `,
} as const;
