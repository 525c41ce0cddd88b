export default {
  "title": "WordDe Challenge",
  "blurb": "Hay tres letras traidoras. Interroga a tus rivales con palabras de cinco letras para desenmascararlas.",
  "players": "3–5 jugadores o equipos",
  "duration": "30 min",
  "wanted": "Se busca",
  "sample.art": "CORTE NORTE NADIE",
} as const;
