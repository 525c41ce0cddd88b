export default {
  "case.no_such_rival": "Choose one of the two rivals to question",
  "case.no_questions": "This case has all the clues that it needs, and allows no questions",
  "case.out_of_questions": "All {limit} questions are used: accuse three letters, or give up",
  "case.no_accusing": "A lesson is solved by marking its letters",
  "case.cell_given": "That mark came with the lesson",
  "case.no_help": "Hints and proofs are for lessons and training cases",
  "case.no_suggestions": "The questions in a case are yours to choose",
} as const;
