export default {
  "lost.title": "Rien derrière cette porte",
  "lost.text": "Wordroom n’a pas de page à cette adresse.",
  "lost.home": "Aller à l’accueil",
  "crash.title": "Cette page a trébuché",
  "crash.text": "Ta place et tous tes coups sont en sécurité sur le serveur.",
  "crash.reload": "Recharger",
  "opening": "Ouverture de la page",
} as const;
