export default {
  "title": "Word Party",
  "blurb": "Alguien, o la máquina, esconde una palabra. Los demás compiten por hallarla en seis intentos.",
  "players": "1–40 jugadores",
  "duration": "15 min",
  "puzzle.title": "Palabra del día",
  "puzzle.blurb": "Adivina la palabra del día en seis intentos.",
  "puzzle.solved": "Acertada en {rows}",
  "sample.art": "JUGAR GGY--, JUEGO GGGGG",
} as const;
