export default {
  "desk.label": "Conferência",
  "desk.idle": "Nada para conferir. O próximo palpite chega aqui.",
  "desk.queue": "Palpites na fila",
  "desk.more": "+{count, number} <unseen>na fila</unseen>",
  "desk.guess": "{word}, de {who}",
  "desk.challenge": "Contestar",
  "desk.send": "Enviar",
  "desk.keys": "{green} verde, {yellow} amarela, {none} sem ficha, <key>Enter</key> envia",
} as const;
