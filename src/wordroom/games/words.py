"""Turning what a player typed into a word, or into the reason why it is none."""

from wordroom.refusal import Refusal
from wordroom.languages import Lexicon, five_letters


def spelled(text: str) -> str:
    word = five_letters(text)
    if word is None:
        raise Refusal("bad_word", "A word needs exactly five letters, A to Z")
    return word


def guess_word(text: str, lexicon: Lexicon) -> str:
    word = spelled(text)
    if reason := lexicon.why_not_guess(word):
        raise Refusal("unknown_word", reason)
    return word
