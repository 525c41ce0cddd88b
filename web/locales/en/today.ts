export default {
  "today.title": "Today",
  "today.play": "Play",
  "today.resume": "Carry on",
  "today.streak": "{streak}-day streak",
  "today.next": "Next in {hours, plural, =0 {} other {# h }}{minutes} min",
  "today.past": "Past days",
  "outcome.unsolved": "{finished, select, true {Not solved} other {Under way}}",
} as const;
