"""A finished game's events, sorted into rounds and boards. Guesses that were erased are kept."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from wordroom.games.game import Seat
from wordroom.games.party import events as e
from wordroom.games.party.report import Ending
from wordroom.games.party.state import ROWS


@dataclass
class Play:
    """A guess or a forfeit, and what became of it."""

    event: int
    above: tuple["Play", ...]  # the board when it was made
    by: Seat | None = None
    word: str | None = None
    tiles: str | None = None
    fate: Literal["stood", "challenged", "erased", "unreviewed"] = "stood"
    wrong: bool = False
    corrected: bool = False
    misled: bool = False


@dataclass
class Board:
    plays: list[Play] = field(default_factory=list)
    standing: list[Play] = field(default_factory=list)
    gave_up: bool = False

    def add(self, play: Play) -> None:
        play.misled = any(row.wrong for row in self.standing)
        self.plays.append(play)
        self.standing.append(play)

    def follow(self, index: int, event: e.PartyEvent) -> None:
        match event:
            case e.Guessed():
                fate: Literal["stood", "unreviewed"] = "stood" if event.tiles else "unreviewed"
                self.add(Play(index, tuple(self.standing), event.by, event.word, event.tiles, fate))
            case e.Forfeited():
                self.add(Play(index, tuple(self.standing)))
            case e.GaveUp():
                self.gave_up = True
                if self.standing and self.standing[-1].fate == "unreviewed":
                    self.standing.pop()
            case e.Reviewed():
                play = self.standing[-1]
                play.tiles, play.wrong, play.fate = event.tiles, event.wrong, "stood"
            case e.Challenged() if event.fault is not None:
                self.standing.pop().fate = "challenged"
            case e.Corrected():
                play = self.standing[event.row]
                play.tiles, play.wrong, play.corrected = event.tiles, False, True
                while self.standing[-1] is not play:
                    self.standing.pop().fate = "erased"


@dataclass
class Round:
    number: int  # from 1
    host: int | None
    secret: str
    secret_event: int
    boards: dict[int, Board]  # by side, without the Host's
    stopped: bool = False
    end_event: int = 0
    scores: tuple[int | None, ...] = ()

    def ending(self, side: int) -> Ending:
        board = self.boards[side]
        if any(play.word == self.secret for play in board.standing):
            return "solved"
        if board.gave_up:
            return "gave_up"
        return "missed" if len(board.standing) == ROWS and board.standing[-1].fate == "stood" else "cut_short"


def sides_drawn(events: Sequence[e.PartyEvent]) -> e.SidesDrawn:
    return next(event for event in events if isinstance(event, e.SidesDrawn))


def round_of(events: Sequence[e.PartyEvent], number: int) -> Round:
    drawn = sides_drawn(events)
    start, chosen = [(index, event) for index, event in enumerate(events) if isinstance(event, e.SecretSet)][number - 1]
    host = drawn.options.host_in(number, len(drawn.sides))
    played = Round(
        number, host, chosen.word, start, {side: Board() for side in range(len(drawn.sides)) if side != host}
    )
    for index, event in enumerate(events[start:], start):
        if isinstance(event, e.BoardEvent):
            played.boards[event.side].follow(index, event)
        elif isinstance(event, e.RoundStopped):
            played.stopped = True
        elif isinstance(event, e.RoundEnded):
            played.end_event, played.scores = index, event.scores
            break
    return played
