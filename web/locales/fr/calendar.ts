export default {
  "calendar.puzzle": "Défi",
  "calendar.language": "Langue des mots",
  "calendar.language.hint": "Chaque langue a ses propres défis, et n’importe lequel prolonge ta série.",
  "calendar.earlier": "Mois précédent",
  "calendar.later": "Mois suivant",
  "calendar.day": "{date} : {outcome}",
  "calendar.unplayed": "Pas joué",
  "calendar.noStreak": `
    Les jours passés ne comptent pas pour la série.{grace, select, true { Hier compte encore, tant qu’il n’est pas
    fini partout sur Terre.} other {}}
  `,
} as const;
