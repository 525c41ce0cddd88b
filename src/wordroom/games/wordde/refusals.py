"""Why WordDe Challenge refuses."""

from wordroom.refusal import Reason


class WordDeReason(Reason):
    THREE_ROGUES = "bad_answer", "Name exactly three different letters as rogue"
    AGENTS_TOO_SOON = "bad_answer", "Opponents' agents are named only with the last answer"
    AGENTS_OF_OPPONENTS = "bad_answer", "Name agents only for your opponents"
    TOO_MANY_AGENTS = "bad_answer", "Name at most {most} agents for each opponent"
    NOT_LETTERS = "bad_answer", "An answer holds only the letters {first} to {last}"
    NOT_AN_AGENT = "bad_request", "The clue board has only the letters {first} to {last}"
    LETTER_TWICE = "bad_answer", "Name each letter only once"
    BAD_TARGET = "bad_target", "Choose another player to question"
    NO_SUCH_ROW = "bad_target", "The clue board has a row for each opponent and one for the rogues"
    CLUE_PLAYED = "clue_used", "{word} has been played: every clue needs a new set of letters"
    SAME_LETTERS = "clue_used", "{word} has the same letters as {earlier}: every clue needs a new set of letters"
    NO_OWN_AGENT = "no_own_agent", "{word} has none of your agents: an opening clue needs at least one"
    ASSIST_OFF = "not_allowed", "Assist is off in this game"
    HINTS_ONLY = "not_allowed", "Assist gives only hints in this game"
    NO_HINTS = "not_allowed", "Assist gives no hints in this game"
    NO_CLUE_DUE = "not_allowed", "It is not your turn to give a clue"
    OPENING_FIRST = "not_allowed", "The opening clues come first"
    TIME_TO_ASK = "not_allowed", "This is the time for questions"
    TIME_TO_ANSWER = "not_allowed", "This is the time to name the rogues"
    GAME_OVER = "not_allowed", "The game is over"
    TEAMMATE_FIRST = "not_allowed", "A teammate has already made this move for your team"
    NO_TEAMMATE = "not_allowed", "You have no teammate to propose it to"
    NOTHING_TO_PROPOSE = "not_allowed", "Your team has no clue to choose just now"
    TOO_FEW_TEAMS = "not_enough_players", "WordDe Challenge needs {missing} more {missing:team|teams}"
    ALREADY_OPENED = "not_allowed", "You have given your opening clue"
    NOT_YOUR_TURN = "not_allowed", "It is not your turn"
    ALREADY_ANSWERED = "not_allowed", "Your answer is in, and it is final"
    REPEATED_LETTER = (
        "repeated_letters",
        "{word} repeats {letter}: an opening clue needs {length:spelt} different letters",
    )
