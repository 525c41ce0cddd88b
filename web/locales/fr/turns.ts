export default {
  "turns.title": "À toi de jouer",
  "turns.waiting": "<b>{room}</b><small>{title}, depuis {when}</small>",
  "turns.ended": "<b>{room}</b><small>{title}, c’est fini : découvre qui a gagné</small>",
  "next.text": "{count, plural, one {Une autre partie t’attend} other {# autres parties t’attendent}}.",
  "next.go": "Partie suivante",
  "missed.title": "Pendant ton absence",
  "missed.game": "Partie {number}, {title} : {winners, plural, =0 {personne n’a gagné} other {gagnée par {who}}}",
  "missed.done": "Continuer",
} as const;
