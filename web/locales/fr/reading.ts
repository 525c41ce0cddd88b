export default {
  "credits.title": "Crédits",
  "credits.licence": "Wordroom {version} est un logiciel libre, sous licence MIT.",
  "credits.tradeMarks": `
    Word Party suit les règles de Wordle The Party Game, de Hasbro. Wordroom n’est ni affilié à Hasbro ou au New York
    Times, titulaires de ces marques, ni approuvé par eux.
  `,
  "credits.words": "Mots",
  "credits.libraries": "Bibliothèques et polices",
  "credits.licences": "Les licences de tout ce qui compose cette page",

  "rules.seat": "Ta place",
  "rules.seat.text": `
    Un nom ne suffit jamais à ouvrir une place : personne ne peut t’espionner en tapant le tien. Sur un autre
    appareil, donne ton code de retour, qui est dans le menu du salon, ou demande à la table de te laisser revenir.
  `,
  "rules.title": "{title} : comment jouer",
} as const;
