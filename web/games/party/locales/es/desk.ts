export default {
  "desk.label": "Revisión",
  "desk.idle": "Nada que revisar. El próximo intento llegará aquí.",
  "desk.queue": "Intentos en espera",
  "desk.more": "+{count, number} <unseen>más en espera</unseen>",
  "desk.guess": "{word}, de {who}",
  "desk.challenge": "Impugnar",
  "desk.send": "Enviar",
  "desk.keys": "{green} verde, {yellow} amarilla, {none} sin ficha, <key>Enter</key> para enviar",
} as const;
