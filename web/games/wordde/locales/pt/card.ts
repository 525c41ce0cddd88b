export default {
  "title": "WordDe Challenge",
  "blurb": "Três letras viraram traidoras. Interrogue os rivais com palavras de cinco letras para desmascará-las.",
  "players": "3–5 jogadores ou equipes",
  "duration": "30 min",
  "wanted": "Procura-se",
  "sample.art": "CORTE NORTE PIANO",
} as const;
