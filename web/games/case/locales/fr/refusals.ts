export default {
  "case.no_such_rival": "Choisis lequel des deux rivaux interroger",
  "case.no_questions": "Cette affaire a déjà tous ses indices, et n’admet pas de question",
  "case.out_of_questions": "Les {limit} questions sont posées : accuse trois lettres, ou abandonne",
  "case.no_accusing": "Une leçon se résout en marquant ses lettres",
  "case.cell_given": "Cette marque était fournie avec la leçon",
  "case.no_help": "Les aides et les preuves sont pour les leçons et l’entraînement",
  "case.no_suggestions": "Dans une affaire, c’est à toi de choisir les questions",
} as const;
