export default {
  "app": "Wordroom",
  "turn": "À toi de jouer",
  "turn.text": "{game} dans {room}",
  "reminder": "C’est toujours à toi",
  "reminder.text":
    "{game} dans {room}. À partir de {when}, les autres pourront appeler un robot pour jouer à ta place.",
  "ended": "La partie est finie",
  "ended.text": "Découvre la fin de {game} dans {room}.",
  "seat": "Quelqu’un demande une place",
  "seat.text": "Cette personne dit être {who}. Ouvre {room} pour la laisser entrer ou non.",
  "ownSeat": "Quelqu’un demande ta place",
  "ownSeat.text": "Si ce n’est pas toi, ouvre {room} pour l’en empêcher.",
  "daily": "Les défis du jour sont prêts",
  "daily.text": "Touche pour jouer.",
  "offline": "Wordroom est injoignable",
  "offline.text": "Tes parties sont conservées. Cette page s’ouvrira toute seule dès le retour de la connexion.",
  "offline.retry": "Essayer maintenant",
} as const;
