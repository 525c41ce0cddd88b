export default {
  "loading": "Chargement",
  "failed": "Cet élément de Wordroom ne s’est pas chargé",
  "offline": "Le serveur est injoignable. Cette page va continuer d’essayer.",
  "retry": "Réessayer",
  "reload": "Recharger",
  "needsReload": "Recharge la page pour l’obtenir. Ta place et tes coups sont en sécurité.",
} as const;
