export default {
  "skipped.heading": "ressemble à un titre",
  "skipped.total": "ressemble à une ligne de totaux",
  "skipped.note": "ressemble à une note sur le mot précédent",
  "skipped.phrase": "est une expression : sépare les mots par des virgules",
  "skipped.not_letters": "contient autre chose que des lettres",
  "skipped.too_short": "a moins de {length, plural, one {# lettre} other {# lettres}}",
  "skipped.too_long": "a plus de {length, plural, one {# lettre} other {# lettres}}",
  "skipped.repeat": "est déjà dans la liste",

  "findings.skipped": "Ignorés",
  "findings.line": "ligne {line, number}",
  "findings.more": "et {unlisted, number} de plus",
  "findings.unknown": "Vérifie l’orthographe",
  "findings.unknown.hint": `
    {count, plural, one {Ce mot est retenu, mais absent} other {Ces mots sont retenus, mais absents}} du dictionnaire.
  `,
  "findings.taken": "Retenus",

  "editor.ownerOnly": "La liste de mots n’est visible que de l’admin du salon.",
  "editor.saved": `
    {count, plural, =0 {Le salon n’a plus de liste} one {Liste de # mot enregistrée} other {Liste de # mots
    enregistrée}}
  `,
  "editor.label": "Colle ta liste telle quelle",
  "editor.hint": "Colonne, virgules, numéros ou titre : tout convient. Personne d’autre ne voit les mots.",
  "editor.tooLong": "Cette liste est trop longue. {reason}.",
  "editor.summary": `
    {taken, plural, =0 {Aucun mot retenu} one {# mot retenu} other {# mots retenus}}{skipped, plural, =0 {} one {, #
    ignoré} other {, # ignorés}}
  `,
  "editor.checking": "Lecture de la liste",
  "editor.playing": "Une partie a commencé. Ton texte est gardé, tu pourras l’enregistrer après.",
  "editor.remove": "Supprimer la liste",
  "editor.save": "Enregistrer la liste",
  "editor.undo": "Annuler les modifications",
} as const;
