export default {
  "loading": "Chargement",
  "failed": "Cette partie de Wordroom ne s’est pas chargée",
  "offline": "Le serveur est injoignable. Cette page va continuer d’essayer.",
  "retry": "Réessayer",
  "reload": "Recharger",
  "needsReload": "Recharge la page pour l’obtenir. Ta place et tes coups sont en sécurité.",
} as const;
