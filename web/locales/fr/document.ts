export default {
  "description": "Des jeux de lettres entre amis, autour de mots de cinq lettres, chacun sur son téléphone.",
  "noscript": "Wordroom a besoin de JavaScript. Active-le pour ce site, puis recharge la page.",
} as const;
