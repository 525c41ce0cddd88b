export default {
  "app": "Wordroom",
  "turn": "Te toca",
  "turn.text": "{game} en {room}",
  "reminder": "Aún te toca",
  "reminder.text":
    "{game} en {room}. Los demás podrán llamar a un bot para que juegue por ti a partir de este momento: {when}.",
  "ended": "La partida ha terminado",
  "ended.text": "Mira cómo acabó {game} en {room}.",
  "seat": "Alguien pide un asiento",
  "seat.text": "Dice ser {who}. Abre {room} para decidir si entra.",
  "ownSeat": "Alguien pide tu asiento",
  "ownSeat.text": "Si no eres tú, abre {room} para impedirlo.",
  "daily": "Ya están los retos de hoy",
  "daily.text": "Toca para jugar.",
  "offline": "No hay conexión con Wordroom",
  "offline.text": "Tus partidas están guardadas. Esta página se abrirá sola en cuanto vuelva la conexión.",
  "offline.retry": "Probar ahora",
} as const;
