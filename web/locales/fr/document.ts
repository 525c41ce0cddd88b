export default {
  "description": "Des jeux de mots de cinq lettres entre amis, chacun sur son téléphone.",
  "noscript": "Wordroom a besoin de JavaScript. Active-le pour ce site, puis recharge la page.",
} as const;
