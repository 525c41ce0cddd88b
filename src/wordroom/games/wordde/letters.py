"""Checks on the letters of a clue, an answer or a mark, which need nothing else of the game."""

import unicodedata
from collections.abc import Iterable

from wordroom.games.wordde.deal import ROGUES, in_order
from wordroom.games.wordde.refusals import WordDeReason


def check_new_letters(word: str, earlier_words: Iterable[str]) -> None:
    letters = set(word)
    for earlier in earlier_words:
        # Comparing one letter first spares most clues the cost of a set.
        if earlier[0] in letters and letters == set(earlier):
            if earlier == word:
                raise WordDeReason.CLUE_PLAYED(word=word)
            raise WordDeReason.SAME_LETTERS(word=word, earlier=earlier)


def three_rogues(text: str, pack: str) -> str:
    rogues = different_agents(text, pack)
    if len(rogues) != ROGUES:
        raise WordDeReason.THREE_ROGUES()
    return rogues


def different_agents(text: str, pack: str) -> str:
    letters = unicodedata.normalize("NFC", text.strip())  # Ñ may come as N and a tilde
    if not _are_agents(letters, pack):
        raise WordDeReason.NOT_LETTERS(first=pack[0], last=pack[-1])
    if len(set(letters.upper())) < len(letters):
        raise WordDeReason.LETTER_TWICE()
    return in_order(letters.upper(), pack)


def one_agent(text: str, pack: str) -> str:
    letter = unicodedata.normalize("NFC", text)
    if len(letter) != 1 or not _are_agents(letter, pack):
        raise WordDeReason.NOT_AN_AGENT(first=pack[0], last=pack[-1])
    return letter.upper()


def _are_agents(letters: str, pack: str) -> bool:
    # Checked before the case is changed, which would turn ß into two agents.
    return set(letters) <= set(pack + pack.lower())
