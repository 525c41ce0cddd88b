export default {
  "today.title": "Défis",
  "today.play": "Jouer",
  "today.resume": "Reprendre",
  "today.streak": "Série de {streak, plural, one {# jour} other {# jours}}",
  "today.next": "Suite dans {hours, plural, =0 {} other {# h }}{minutes} min",
  "today.past": "Archives",
  "outcome.unsolved": "{finished, select, true {Non résolu} other {En cours}}",
} as const;
