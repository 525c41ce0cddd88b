"""Tiles: one for each letter of a guess, `G` (green), `Y` (yellow) or `-` (none)."""

from collections.abc import Iterable
from typing import Literal

Clue = tuple[str, str]
"""A guess and its tiles."""

LetterState = Literal["green", "yellow", "absent"]


def all_green(word_length: int) -> str:
    return "G" * word_length


def tiles_for(guess: str, secret: str) -> str:
    """Greens first, then yellows from the left while the secret has copies to spare."""
    spare = [wanted for letter, wanted in zip(guess, secret, strict=True) if letter != wanted]
    tiles = ""
    for letter, wanted in zip(guess, secret, strict=True):
        if letter == wanted:
            tiles += "G"
        elif letter in spare:
            spare.remove(letter)
            tiles += "Y"
        else:
            tiles += "-"
    return tiles


def yellows_leftmost(guess: str, placed: str) -> str:
    """The same tiles as the app would lay them: a Host may put a yellow on either copy of a doubled letter."""
    yellows = [letter for letter, tile in zip(guess, placed, strict=True) if tile == "Y"]
    tiles = ""
    for letter, tile in zip(guess, placed, strict=True):
        if tile == "G":
            tiles += "G"
        elif letter in yellows:
            yellows.remove(letter)
            tiles += "Y"
        else:
            tiles += "-"
    return tiles


def tiles_fit(guess: str, secret: str, placed: str) -> bool:
    """Whether a Host placed these tiles correctly."""
    return yellows_leftmost(guess, placed) == tiles_for(guess, secret)


def alphabet(rows: Iterable[Clue]) -> dict[str, LetterState]:
    """The best tile that each guessed letter has had."""
    letters: dict[str, LetterState] = {}
    for word, tiles in rows:
        for letter, tile in zip(word, tiles, strict=True):
            if tile == "G":
                letters[letter] = "green"
            elif letters.get(letter, "absent") == "absent":
                letters[letter] = "yellow" if tile == "Y" else "absent"
    return letters
