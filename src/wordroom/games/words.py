"""Turning what a player typed into a word, or into the reason why it is none."""

from wordroom.games.refusals import GameReason
from wordroom.languages import Lexicon, five_letters


def spelled(text: str) -> str:
    word = five_letters(text)
    if word is None:
        raise GameReason.NOT_A_WORD()
    return word


def guess_word(text: str, lexicon: Lexicon) -> str:
    word = spelled(text)
    if reason := lexicon.why_not_guess(word):
        raise GameReason.NOT_A_GUESS(reason=reason)
    return word
