export default {
  "headline": "{solved, select, true {¡{who} resolvió el caso!} other {Las traidoras escaparon}}",
  "score.questions": "{score, plural, one {# pregunta} other {# preguntas}}",
  "score.hints": "{score, plural, one {# ayuda} other {# ayudas}}",
  "terms.par": "Cuantas menos preguntas, mejor. El par es {par}.",
  "terms.training": "Todas las pistas venían dadas.",
  "chapter": "{used, plural, =0 {El reparto} other {Pregunta #}}",
  "caption.dealt": "El caso se abre {count, plural, =0 {sin pistas} one {con # pista} other {con # pistas}}.",
  "caption.asked": "{who} {count, plural, =0 {no tiene ninguna} other {tiene #}} de {word}.",
  "caption.accused": "{who} acusa a {letters}: {right, select, true {¡acierta!} other {falla.}}",
  "caption.gave_up": "{who} se rinde.",
  "caption.closed": "Caso cerrado. Las traidoras eran {letters}.",
  "scene.rogues": "Traidoras",
  "scene.spares": "Reservas",
  "moment.sharpest.title": "La pregunta más aguda",
  "moment.sharpest": "{word} descartó el {percent} % de los repartos aún posibles.",
  "moment.settled.title": "Ya no había duda",
  "moment.settled": "Tras {word}, la pregunta {questions}, solo las verdaderas traidoras encajaban con las pistas.",
  "moment.ended.title": "{solved, select, true {Resuelto} other {Sin resolver}}",
  "moment.ended": `
    El caso {asked, select, true {llevó {used, plural, one {# pregunta} other {# preguntas}}} other {{hints, plural,
    =0 {no necesitó ayudas} one {necesitó # ayuda} other {necesitó # ayudas}}}}.
  `,
  "questions.title": "Pregunta a pregunta",
  "questions.lead": `
    {sure, select, true {Las pistas delataron a las tres traidoras tras {after, plural, one {# pregunta} other {#
    preguntas}}.} other {Las pistas nunca llegaron a delatar a las tres traidoras.}}
  `,
  "questions.of": "Preguntas de {who}",
  "questions.experts": "Las del experto",
  "proofs.title": "Cómo probarlo",
  "proofs.rogue": "Por qué la {letter} es traidora",
  "proofs.none": "Las pistas no probaban que la {letter} fuera traidora.",
  "method.suspects.name": "Sospechosas",
  "method.suspects":
    "Las letras que son traidoras en al menos un reparto compatible con todas las pistas hasta el momento.",
  "method.par.name": "Par",
  "method.par": `
    Las preguntas que necesitó el experto para estar seguro en este reparto, con palabras conocidas, más dos. Como
    máximo es 15.
  `,
} as const;
