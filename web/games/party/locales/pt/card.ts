export default {
  "title": "Word Party",
  "blurb": "Um de vocês, ou o computador, esconde uma palavra. Os outros têm seis palpites para acertar.",
  "players": "1–40 jogadores",
  "duration": "15 min",
  "puzzle.title": "Palavra do dia",
  "puzzle.blurb": "Ache a palavra do dia em seis palpites.",
  "puzzle.solved": "Acertou em {rows}",
  "sample.art": "FRASE G-YYY, FESTA GGGGG",
} as const;
