"""Why Word Party refuses."""

from wordroom.refusal import Reason


class PartyReason(Reason):
    NO_SUCH_SIDE = "bad_request", "This game has no side {side}"
    ALL_GREEN = "bad_request", "That guess is not the secret, so it cannot be all green"
    TILE_COUNT = "bad_request", "A row needs {length} tiles"
    NOT_EVERYDAY = "bad_secret", "{word} is not on the everyday list that this room plays with"
    NOT_AWAITED = "not_allowed", "The game is not waiting for this seat"
    ROUND_NOT_OVER = "not_allowed", "The round is not over yet"
    SECRET_CHOSEN = "not_allowed", "The secret is already chosen"
    ROUND_OVER = "not_allowed", "The round is over"
    NO_TEAMMATE = "not_allowed", "You have no teammate to propose it to"
    NOTHING_TO_PROPOSE = "not_allowed", "Your team has no word to choose just now"
    NO_GUESS_WAITING = "not_allowed", "That board has no guess waiting"
    BOARD_SOLVED = "not_allowed", "A solved board is final"
    ROW_IS_RIGHT = "not_allowed", "That row needs no correction"
    HOST_ONLY = "not_allowed", "Only the Host can do that"
    NOT_GUESSING = "not_allowed", "You are not guessing this round"
    HOST_CHOOSING = "not_allowed", "The Host is still choosing"
    AWAITING_REVIEW = "not_allowed", "The Host has still to review your last guess"
    ALREADY_FOUND = "not_allowed", "You have found it already"
    NO_ROWS_LEFT = "not_allowed", "You have used all six rows"
    ONE_TEAM = "not_enough_players", "Everyone is on one team: someone has to join another"
    BOARD_CHANGED = "stale", "The board changed before that word arrived, so it was not played"
    OTHER_GUESS_WAITING = "stale", "Another guess is waiting there now"
    TEAMS_NEEDED = "teams_needed", "More than {most} players need teams"
