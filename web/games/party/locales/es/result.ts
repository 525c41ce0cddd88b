export default {
  "win.everyone": "Empate total: ¡ganan todos!",
  "win.you": "{team, select, true {Tu equipo} other {Tú}}",
  "win.others": "{count, plural, other {# más}}",
  "win.own_place": "Has quedado en el puesto {place, number} de {count, number}.",
  "win.alone": `
    {own, select, true {{rounds, plural, one {Acertaste la palabra} other {Acertaste {found, number} de # palabras}}}
    other {{rounds, plural, one {{who} acertó la palabra} other {{who} acertó {found, number} de # palabras}}}}
  `,
  "win.none_found": "{rounds, plural, one {Esta vez ganó la palabra} other {Esta vez ganaron las palabras}}",
  "win.rows_each": "Cada acierto llevó {rows, plural, one {# fila} other {# filas}} de media.",
  "win.shared": "¡Victoria compartida: {who}!",
  "win.own": "{team, select, true {¡Gana tu equipo!} other {¡Has ganado!}}",
  "win.other": "{several, select, true {¡Ganan {who}!} other {¡Gana {who}!}}",
  "win.points": "{total, plural, one {# punto} other {# puntos}}{shared, select, true { cada cual} other {}}",
  "win.total": "{points}.",
  "win.best": "{fast, select, true {Total más alto: {points}.} other {Total más bajo: {points}.}}",
  "win.margin": `
    {fast, select, true {Total más alto: {points}, {margin, number} más que {who}.} other {Total más bajo: {points},
    {margin, number} menos que {who}.}}
  `,
  "win.barred": `
    {how, select, team {El equipo {who} se quedó sin jugadores antes del final, así que no puede ganar.} removed {A
    {who} se le expulsó antes del final, así que no puede ganar.} other {{who} se fue antes del final, así que no
    puede ganar.}}
  `,
} as const;
