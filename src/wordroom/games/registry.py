"""Every game. A new one is a folder beside this file, and its name in `GAMES`."""

from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta

from wordroom.games.engine import Engine
from wordroom.games.game import AnyGame

GAMES: dict[str, AnyGame] = {
    name: import_module(f"{__package__}.{name}.game").GAME for name in ("party", "wordde", "case")
}

if TYPE_CHECKING:
    GameName = str
else:
    GameName = Literal[*GAMES]

# Each is one of a game's `Types`, and which game's is known only from the room or record that holds it.
# The title is the name of the union in the client's types.
PlayEvent = Annotated[Any, Meta(title="PlayEvent")]
PlayView = Annotated[Any, Meta(title="PlayView")]
Assist = Annotated[Any, Meta(title="Assist")]
Report = Annotated[Any, Meta(title="Report")]


def engine_of(name: GameName) -> Engine:
    """For worker processes only, since it loads NumPy."""
    engine: Engine = import_module(f"{__package__}.{name}.ai.engine")
    return engine
