export default {
  "found": "La {found, plural, one {acertó} other {acertaron}} {found, number} de {count, number}",
  "found.so_far": `
    {found, plural, =0 {Nadie la ha acertado aún} one {La ha acertado # de {count, number}} other {La han acertado #
    de {count, number}}}
  `,

  "field.label": "Cómo van los demás",
  "field.others": "{count, plural, one {# rival} other {# rivales}}",
  "field.found": "{found, plural, =0 {todos buscan} one {# la tiene} other {# la tienen}}",
  "field.row": "Fila {row, number}: con acierto, {found, number}; buscando, {guessing, number}",

  "wall.label": "Todas las pizarras",
  "wall.one": "Una pizarra",
  "wall.open": "Ver todas las pizarras",
  "wall.found": "{who}: acertada en {rows, number}",
  "wall.last_row": "{who}, fila {row, number}: {totals}",
  "wall.no_rows": "{who}: sin intentos",

  "tally.title": "Aciertos por fila",
  "tally.label": "Cuántos la acertaron en cada fila",
  "tally.row": "Fila {row, number}: {found, plural, =0 {nadie} other {#}}",

  "leaders.title": "{final, select, true {Clasificación final} other {En cabeza tras la ronda {round, number}}}",
  "leaders.label": "Clasificación",
  "leaders.none": "La clasificación sale tras la primera ronda.",
  "leaders.place": "{place, number}.º",
  "leaders.rose": "Sube {places, plural, one {# puesto} other {# puestos}}",
  "leaders.gained": "+{points, number} <unseen>en la última ronda</unseen>",
  "leaders.total": "<unseen>Total:</unseen> {total, number}",
  "leaders.level":
    "{count, plural, one {# más tiene} other {# más tienen}} {total, plural, one {# punto} other {# puntos}}",
  "leaders.all": "{open, select, true {Ver menos} other {Ver los {count, number}}}",
} as const;
