export default {
  "desk.label": "Arbitrage",
  "desk.idle": "Rien à arbitrer. Le prochain essai arrivera ici.",
  "desk.queue": "Essais en attente",
  "desk.more": "+{count, number} <unseen>en attente</unseen>",
  "desk.guess": "{word}, de {who}",
  "desk.challenge": "Contester",
  "desk.send": "Envoyer",
  "desk.keys": "{green} vert, {yellow} jaune, {none} sans jeton, <key>Entrée</key> pour envoyer",
} as const;
