export default {
  "headline": "{solved, select, true {{who} solved the case!} other {The rogues got away}}",
  "score.questions": "{score, plural, one {# question} other {# questions}}",
  "score.hints": "{score, plural, one {# hint} other {# hints}}",
  "terms.par": "Fewest questions is best. Par is {par}.",
  "terms.training": "Every clue was given.",
  "chapter": "{used, plural, =0 {The deal} other {Question #}}",

  "caption.dealt": "The case opens with {count, plural, =0 {no clues} one {# clue} other {# clues}}.",
  "caption.asked": "{who} holds {count, plural, =0 {none} other {#}} of {word}.",
  "caption.accused": "{who} accuses {letters}: {right, select, true {right!} other {wrong.}}",
  "caption.gave_up": "{who} gives up.",
  "caption.closed": "The case is closed. The rogues were {letters}.",
  "scene.rogues": "Rogues",
  "scene.spares": "Spares",

  "moment.sharpest.title": "The sharpest question",
  "moment.sharpest": "{word} ruled out {percent}% of the deals that were still possible.",
  "moment.settled.title": "Enough to be sure",
  "moment.settled": "After {word}, question {questions}, only the true rogues fitted the clues.",
  "moment.ended.title": "{solved, select, true {Solved} other {Unsolved}}",
  "moment.ended": `
    The case took {asked, select,
      true {{used, plural, one {# question} other {# questions}}}
      other {{hints, plural, =0 {no hints} one {# hint} other {# hints}}}
    }.
  `,

  "questions.title": "Question by question",
  "questions.lead": `
    {sure, select,
      true {The clues settled all three rogues after {after, plural, one {# question} other {# questions}}.}
      other {The clues never settled all three rogues.}
    }
  `,
  "questions.of": "{who}’s questions",
  "questions.experts": "The expert’s",
  "proofs.title": "How to prove it",
  "proofs.rogue": "Why {letter} is rogue",
  "proofs.none": "The clues gave no proof that {letter} is rogue.",

  "method.suspects.name": "Suspects",
  "method.suspects": "The letters that are rogue in at least one deal that fits every clue so far.",
  "method.par.name": "Par",
  "method.par":
    "The questions that the expert needed to be sure on this deal, using familiar words, plus two. It is 15 at most.",
} as const;
