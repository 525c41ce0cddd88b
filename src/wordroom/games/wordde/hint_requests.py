"""Asking for a hint. The rules only note the request: the hint itself is worked out as an assist."""

from msgspec import Struct
from msgspec.structs import replace

from wordroom.games.wordde.events import HintAsked
from wordroom.games.wordde.moves import Pencil


class HintRequest(Struct, frozen=True):
    """The last request, with the position that it was made in, so that its hint stays still while the game goes on."""

    number: int  # how many hints have been taken, where pointing and explaining count one each
    explain: bool
    marks: dict[str, dict[str, Pencil]]
    clues: int
    revealed: str


def after_asking(
    last: HintRequest | None, event: HintAsked, marks: dict[str, dict[str, Pencil]], clues: int, revealed: str
) -> HintRequest:
    """A request that would tell nothing new changes nothing, so a double tap is not counted."""
    if last and event.explain:
        return last if last.explain else replace(last, number=last.number + 1, explain=True)
    if last and (last.marks, last.clues, last.revealed) == (marks, clues, revealed):
        return last
    return HintRequest(last.number + 1 if last else 1, False, marks, clues, revealed)
