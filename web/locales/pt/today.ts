export default {
  "today.title": "Hoje",
  "today.play": "Jogar",
  "today.resume": "Continuar",
  "today.streak": "{streak, plural, =1 {# dia} other {# dias seguidos}}",
  "today.next": "Novo em {hours, plural, =0 {} other {# h }}{minutes} min",
  "today.past": "Outros dias",
  "outcome.unsolved": "{finished, select, true {Não resolvido} other {Em andamento}}",
} as const;
