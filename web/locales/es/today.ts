export default {
  "today.title": "Hoy",
  "today.play": "Jugar",
  "today.resume": "Seguir",
  "today.streak": "Racha de {streak, plural, one {# día} other {# días}}",
  "today.next": "Otro en {hours, plural, =0 {} other {# h }}{minutes} min",
  "today.past": "Otros días",
  "outcome.unsolved": "{finished, select, true {Sin resolver} other {En curso}}",
} as const;
