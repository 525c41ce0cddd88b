export default {
  "title": "WordDe Challenge",
  "blurb": "Trois lettres sont des taupes. Interroge tes rivaux avec des mots de cinq lettres pour les démasquer.",
  "players": "3 à 5 joueurs ou équipes",
  "duration": "30 min",
  "wanted": "Recherché",
  "sample.art": "PORTE FORTE FILOU",
} as const;
