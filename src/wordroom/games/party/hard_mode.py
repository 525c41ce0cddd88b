"""Hard mode: a guess must keep every green in its place, and use every yellow."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from wordroom.games.party.refusals import PartyReason
from wordroom.games.party.tiles import Clue


class Required(NamedTuple):
    """What the tiles on a board ask of its next guess."""

    greens: dict[int, str]  # by place
    copies: Counter[str]  # the most of each letter that one row has shown, green or yellow

    def check(self, word: str) -> None:
        for place, letter in sorted(self.greens.items()):
            if word[place] != letter:
                raise PartyReason.GREEN_MOVED(letter=letter, place=place + 1)
        for letter, copies in self.copies.items():
            if word.count(letter) < copies:
                if copies == 1:
                    raise PartyReason.YELLOW_UNUSED(letter=letter)
                raise PartyReason.COPY_UNUSED(letter=letter, copies=copies)


def required_by(clues: Iterable[Clue]) -> Required:
    greens: dict[int, str] = {}
    copies: Counter[str] = Counter()
    for word, tiles in clues:
        greens |= {place: word[place] for place, tile in enumerate(tiles) if tile == "G"}
        copies |= Counter(letter for letter, tile in zip(word, tiles, strict=True) if tile != "-")
    return Required(greens, copies)
