"""Why any game may refuse."""

from wordroom.refusal import Reason


class GameReason(Reason):
    NOT_A_WORD = "bad_word", "A word needs exactly {length:spelt} letters, {first} to {last}"
    COARSE_WORD = "coarse_word", "That word is not played in a family room"
    TOO_FEW_PLAYERS = "not_enough_players", "{game} needs {missing} more {missing:player|players}"
    TOO_MANY_PLAYERS = "room_full", "{game} seats {most}: {extra} must sit out"
    NO_PROOFS = "not_allowed", "This game gives no proofs"
    OTHER_GAME = "stale", "That move was meant for another game"
    OTHER_ROUND = "stale", "That move was meant for another round"


class WordReason(Reason):
    """One for each `WordFault`."""

    UNKNOWN = "unknown_word", "{word} is not in the dictionary"
    DENIED = "unknown_word", "{word} is not played on this server"
    PROPER_NOUN = "unknown_word", "{word} is a proper noun"
    ABBREVIATION = "unknown_word", "{word} is an abbreviation"
    ROMAN_NUMERAL = "unknown_word", "{word} is a Roman numeral"
    FOREIGN = "unknown_word", "{word} is a foreign word"
    FRAGMENT = "unknown_word", "{word} is only part of a word or phrase"
    HYPHEN = "unknown_word", "{word} is spelt with a hyphen"
    APOSTROPHE = "unknown_word", "{word} is spelt with an apostrophe"
    PLURAL = "bad_secret", "{word} is a plural"
