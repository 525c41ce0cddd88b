export default {
  "headline": "{solved, select, true {{who} a résolu l’affaire !} other {Les taupes ont filé}}",
  "score.questions": "{score, plural, one {# question} other {# questions}}",
  "score.hints": "{score, plural, one {# aide} other {# aides}}",
  "terms.par": "Moins il y a de questions, mieux c’est. Le par est de {par}.",
  "terms.training": "Tous les indices étaient donnés.",
  "chapter": "{used, plural, =0 {La donne} other {Question #}}",

  "caption.dealt": "L’affaire s’ouvre {count, plural, =0 {sans indice} one {avec # indice} other {avec # indices}}.",
  "caption.asked": "{who} {count, plural, =0 {n’a aucune lettre} one {a # lettre} other {a # lettres}} de {word}.",
  "caption.accused": "{who} accuse {letters} : {right, select, true {c’est juste !} other {c’est faux.}}",
  "caption.gave_up": "{who} abandonne.",
  "caption.closed": "Affaire classée. Les taupes étaient {letters}.",
  "scene.rogues": "Taupes",
  "scene.spares": "Réserves",

  "moment.sharpest.title": "La question la plus fine",
  "moment.sharpest": "{word} a écarté {percent} % des donnes encore possibles.",
  "moment.settled.title": "Plus aucun doute",
  "moment.settled": "Après {word}, la question {questions}, seules les vraies taupes collaient aux indices.",
  "moment.ended.title": "{solved, select, true {Résolue} other {Non résolue}}",
  "moment.ended": `
    L’affaire {asked, select, true {a demandé {used, plural, one {# question} other {# questions}}} other
    {{hints, plural, =0 {n’a demandé aucune aide} one {a demandé # aide} other {a demandé # aides}}}}.
  `,

  "questions.title": "Question par question",
  "questions.lead": `
    {sure, select, true {Les indices désignaient les trois taupes après {after, plural, one {# question} other {#
    questions}}.} other {Les indices n’ont jamais désigné les trois taupes.}}
  `,
  "questions.of": "Les questions de {who}",
  "questions.experts": "Celles de l’expert",
  "proofs.title": "Comment le prouver",
  "proofs.rogue": "Pourquoi {letter} est une taupe",
  "proofs.none": "Les indices ne prouvaient pas que {letter} est une taupe.",

  "method.suspects.name": "Suspectes",
  "method.suspects": "Les lettres qui sont des taupes dans au moins une donne compatible avec tous les indices connus.",
  "method.par.name": "Par",
  "method.par": `
    Le nombre de questions qu’il a fallu à l’expert pour être sûr sur cette donne, avec des mots connus, plus deux. Il
    vaut 15 au plus.
  `,
} as const;
