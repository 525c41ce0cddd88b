"""The analysis of a finished game of WordDe Challenge, as it is stored and sent.

Information is in bits: one bit halves the number of deals that fit what a player knows.
An `event` is an index in the record's events. Chances run from 0 to 1.
With teams, a seat stands for its agency, and `player` is the member who moved.
"""

from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from wordroom.games.english import Names
from wordroom.games.game import Seat
from wordroom.games.wordde.english import worded
from wordroom.games.wordde.events import WordDeTeam
from wordroom.games.wordde.moment_kinds import WordDeMoment
from wordroom.games.wordde.proofs.steps import ProofStep


class WordDeBetterClue(Struct, frozen=True):
    """A familiar word that promised the asker clearly more or, in the opening, gave clearly less away."""

    word: str
    target: Seat  # in the opening, the author
    count: int  # the count that it would have had
    expected: float  # the bits that the asker could expect of it; 0 in the opening
    gave: float  # the bits that it would have given the other players, on average


class WordDeClueReview(Struct, frozen=True, omit_defaults=True):
    event: int
    round: int  # 0 in the opening
    by: Seat
    target: Seat  # in the opening, the author
    word: str
    count: int
    expected: float  # the bits that the asker could expect before hearing the count; 0 in the opening
    taught: float  # the bits that the count gave the asker; the gap from `expected` is luck
    gave: dict[Seat, float]  # the bits that it gave each other player; a target learns nothing
    better: WordDeBetterClue | None  # None if nothing clearly better was found
    player: Seat | None = None


class WordDeOddsPoint(Struct, frozen=True):
    """What one player could know just after the deal, a clue or the reveal of a spare."""

    event: int
    round: int
    rogues: tuple[float, ...]  # the chance that they could give each true rogue, in the order of the report's `rogues`
    deals: int  # how many ways of placing the opponents' hands still fitted


class WordDeNaming(Struct, frozen=True):
    """The letters named for the rogues or for one opponent, beside the likeliest letters at that time."""

    named: str
    points: int  # what the named letters scored
    expected: float  # what they were worth on average, over the deals that fitted
    best: str  # the likeliest letters; among equally likely ones, those that the player named
    best_points: int  # what those would have scored
    best_expected: float  # what those were worth on average; equal to `expected` if the answer was as good as any


class WordDeAnswerReview(Struct, frozen=True, omit_defaults=True):
    event: int
    round: int  # 4, 5 or 6
    rogues: WordDeNaming
    agents: dict[Seat, WordDeNaming]  # for each opponent; empty before the last round
    player: Seat | None = None


class WordDeMissedFact(Struct, frozen=True):
    """A cell that could be proved when an answer was given, and that the answer went against.

    Marks are private and in no record, so only answers show what a player had not worked out.
    """

    seat: Seat
    round: int
    event: int  # the first answer that missed it
    row: str
    letter: str
    holds: bool  # if so it was not named; if not, it was named as rogue
    steps: tuple[ProofStep, ...]  # these cite the report's clues by index


class WordDePlayerReview(Struct, frozen=True):
    odds: tuple[WordDeOddsPoint, ...]  # in order of play, at the same events for every player
    sure_at: int | None  # the event from which only the true rogues fitted; None if that never came
    answers: tuple[WordDeAnswerReview, ...]
    score: int
    best_score: int  # what the best answers would have scored


class WordDeReport(Struct, frozen=True, omit_defaults=True, tag_field="game", tag="wordde"):
    VERSION: ClassVar[int] = 3
    """Raise this when any figure or moment changes, and stored analyses are worked out again."""

    moments: tuple[WordDeMoment, ...]  # two or three, in order of play
    rogues: str  # the true rogues, in alphabetical order
    clues: tuple[WordDeClueReview, ...]  # in order of play
    players: dict[Seat, WordDePlayerReview]  # in seat order
    missed: tuple[WordDeMissedFact, ...]  # in order of play
    version: int
    teams: dict[Seat, WordDeTeam] = {}

    def in_english(self, names: Names) -> Self:
        return replace(self, moments=tuple(worded(moment, names, self.teams) for moment in self.moments))
