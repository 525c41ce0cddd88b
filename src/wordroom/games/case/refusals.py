"""Why the Case refuses, where WordDe has no reason that fits."""

from wordroom.refusal import Reason


class CaseReason(Reason):
    NO_SUCH_RIVAL = "bad_target", "Choose one of the two rivals to question"
    NO_QUESTIONS = "not_allowed", "This case has all the clues that it needs, and allows no questions"
    OUT_OF_QUESTIONS = "not_allowed", "All {limit} questions are used: accuse three letters, or give up"
    NO_ACCUSING = "not_allowed", "A lesson is solved by marking its letters"
    CELL_GIVEN = "not_allowed", "That mark came with the lesson"
    NO_HELP = "not_allowed", "Hints and proofs are for lessons and training cases"
    NO_SUGGESTIONS = "not_allowed", "The questions in a case are yours to choose"
