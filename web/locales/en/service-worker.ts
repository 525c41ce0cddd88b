// The build words these, so a parameter can only be put in its place: no `plural` or `select`.
export default {
  "app": "Wordroom",
  "turn": "Your turn",
  "turn.text": "{game} in {room}",
  "reminder": "It’s still your turn",
  "reminder.text": "{game} in {room}. From {when} the others can call a bot to play for you.",
  "ended": "The game is over",
  "ended.text": "See how {game} ended in {room}.",
  "seat": "Someone is asking for a seat",
  "seat.text": "They say they are {who}. Open {room} to let them in or not.",
  "ownSeat": "Someone is asking for your seat",
  "ownSeat.text": "If it isn’t you, open {room} to stop them.",
  "daily": "Today’s puzzles are ready",
  "daily.text": "Tap to play.",
  "offline": "Wordroom is out of reach",
  "offline.text": "Your games are kept. This page will open by itself as soon as the connection is back.",
  "offline.retry": "Try now",
} as const;
