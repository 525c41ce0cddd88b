"""A finished game's events, sorted into rounds and boards. Guesses that were erased are kept."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from wordroom.games.game import Seat
from wordroom.games.party import events as e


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
    secret: str
    secret_event: int
    boards: dict[int, Board]  # by side, without the Host's
    end_event: int = 0
    scores: tuple[int | None, ...] = ()


def sides_drawn(events: Sequence[e.PartyEvent]) -> e.SidesDrawn:
    return next(event for event in events if isinstance(event, e.SidesDrawn))


def rounds_of(events: Sequence[e.PartyEvent]) -> list[Round]:
    """Side `n` hosts the round at index `n`."""
    sides = range(len(sides_drawn(events).sides))
    rounds: list[Round] = []
    for index, event in enumerate(events):
        match event:
            case e.SecretSet():
                rounds.append(Round(event.word, index, {side: Board() for side in sides if side != len(rounds)}))
            case e.Guessed() | e.Forfeited() | e.Reviewed() | e.Challenged() | e.Corrected():
                rounds[-1].boards[event.side].follow(index, event)
            case e.RoundEnded():
                rounds[-1].end_event, rounds[-1].scores = index, event.scores
    return rounds
