"""What the player of a case can ask for. Questions, marks and hints are WordDe's own."""

from wordroom.games.game import GameMove
from wordroom.games.wordde.moves import Ask, AskHint, Mark


class Accuse(GameMove, frozen=True, tag="accuse"):
    rogues: str


class GiveUpCase(GameMove, frozen=True, tag="give_up"):
    pass


CaseMove = Ask | Mark | AskHint | Accuse | GiveUpCase
