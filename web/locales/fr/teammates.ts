export default {
  "label": "Les mots de ton équipe",
  "none": "Les idées de ton équipe s’affichent ici",
  "typing": "{who} <unseen>tape</unseen> {word}",
  "proposal": "{who} <unseen>propose</unseen> {word}",
  "use": "Utiliser ce mot",
  "propose": "{done, select, true {Proposé} other {Proposer}}",
  "too_late": "Ton équipe a avancé avant l’arrivée de ta proposition",
} as const;
