export default {
  "classroom": "Classe",
  "classroom.hint":
    "Pas de gros mots, des réactions mais pas de discussion, et c’est toi qui fais entrer et lances chaque partie.",
  "family": "Salon familial",
  "family.hint": "Refuse les mots et les noms grossiers, et les masque dans la discussion. Aucun filtre n’arrête tout.",
  "start": "Qui peut lancer une partie",
  "start.anyone": "Tout le monde",
  "start.owner": "L’admin",
  "chat": "Discussion",
  "chat.on": "Oui",
  "chat.reactions": "Réactions",
  "chat.off": "Non",
  "door": "Les nouveaux venus",
  "door.open": "Entrent librement",
  "door.waiting": "Attendent à la porte",

  "language": "Langue des mots",
  "language.hint": `
    Fixe le dictionnaire et les touches. Chacun lit toujours la page dans sa langue. {listed, select, true {La liste
    du salon ne change pas.} other {}}
  `,
  "language.playing": "Elle peut être changée entre deux parties.",

  "summary.language": "Mots en {language}",
  "summary.start": "L’admin lance",
  "summary.chat.reactions": "Réactions seulement",
  "summary.chat.off": "Pas de discussion",
  "summary.door": "On attend à la porte",
} as const;
