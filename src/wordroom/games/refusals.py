"""Why any game may refuse."""

from wordroom.refusal import Reason


class GameReason(Reason):
    NOT_A_WORD = "bad_word", "A word needs exactly five letters, A to Z"
    TOO_FEW_PLAYERS = "not_enough_players", "{game} needs {missing} more {missing:player|players}"
    TOO_MANY_PLAYERS = "room_full", "{game} seats {most}: {extra} must sit out"
    OTHER_GAME = "stale", "That move was meant for another game"
    OTHER_ROUND = "stale", "That move was meant for another round"
    NOT_A_GUESS = "unknown_word", "{reason}"
