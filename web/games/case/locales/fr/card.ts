export default {
  "title": "L’Affaire",
  "blurb": "WordDe en solo. Apprends ici.",
  "players": "1 joueur",
  "duration": "5 min",
  "next.lesson": "leçon {lesson}",
  "next.level": "niveau {level}",
  "next.case": "vraie affaire",
  "puzzle.title": "Affaire du jour",
  "puzzle.blurb": "Démasque les trois taupes en posant le moins de questions possible.",
  "puzzle.solved": "Résolue en {questions}",
} as const;
