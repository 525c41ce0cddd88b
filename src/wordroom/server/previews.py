"""What a chat app shows for a link. Anyone may fetch it, so it is made from the address alone."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from wordroom.games.registry import GAMES


class Preview(NamedTuple):
    title: str
    description: str


_INVITATION = Preview(
    "Come and play on Wordroom", "Two five-letter word games for friends. No account and nothing to install."
)
_ONE_TRY = "The same puzzle for everyone, and one try each. No spoilers here, no account and nothing to install."


def preview_of(path: str) -> Preview:
    """`path` is below the app's root, as in `daily/party/2026-12-25`."""
    section, name, day, *_ = [*path.split("/"), "", ""]
    game = GAMES.get(name)
    if section != "daily" or game is None or game.puzzle is None:
        return _INVITATION
    title = f"{game.title}: Wordroom’s daily puzzle"
    with suppress(ValueError):
        when = date.fromisoformat(day)
        title += f" for {when.day} {when:%B %Y}"
    return Preview(title, _ONE_TRY)
