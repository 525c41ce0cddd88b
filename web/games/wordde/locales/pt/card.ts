export default {
  "title": "WordDe Challenge",
  "blurb": "Três letras viraram traidoras. Para descobrir quais, interrogue os rivais com palavras de cinco letras.",
  "players": "3–5 jogadores ou equipes",
  "duration": "30 min",
  "wanted": "Procura-se",
  "sample.art": "CORTE NORTE PIANO",
} as const;
