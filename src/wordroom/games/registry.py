"""Every game. A new one takes a folder beside this file and a line in each list here."""

from typing import Any, Literal

from wordroom.games.game import Game
from wordroom.games.party.events import PartyEvent
from wordroom.games.party.game import PARTY
from wordroom.games.party.moves import PartyMove
from wordroom.games.party.report import PartyReport
from wordroom.games.party.state import PartyState
from wordroom.games.party.view import PartyAssist, PartyView
from wordroom.games.wordde.events import WordDeEvent
from wordroom.games.wordde.game import WORDDE
from wordroom.games.wordde.moves import WordDeMove
from wordroom.games.wordde.report import WordDeReport
from wordroom.games.wordde.state import WordDeState
from wordroom.games.wordde.view import WordDeAssist, WordDeView

GameName = Literal["party", "wordde"]
AnyGame = Game[Any, Any, Any, Any, Any]
GAMES: dict[GameName, AnyGame] = {"party": PARTY, "wordde": WORDDE}

PlayMove = PartyMove | WordDeMove
PlayEvent = PartyEvent | WordDeEvent
PlayState = PartyState | WordDeState
PlayView = PartyView | WordDeView
Assist = PartyAssist | WordDeAssist
Report = PartyReport | WordDeReport
