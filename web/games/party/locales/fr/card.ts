export default {
  "title": "Word Party",
  "blurb": "L’un de vous, ou l’ordinateur, cache un mot. Les autres ont six essais pour le trouver.",
  "players": "1 à 40 joueurs",
  "duration": "15 min",
  "puzzle.title": "Mot du jour",
  "puzzle.blurb": "Trouve le mot du jour en six essais.",
  "puzzle.solved": "Trouvé en {rows}",
  "sample.art": "ROUGE YGG-Y, JOUER GGGGG",
} as const;
