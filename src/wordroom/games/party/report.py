"""The analysis of a finished game of Word Party, as it is stored and sent.

Every `event` is an index into the record's events. Sides are indexes into those that were drawn.
"Words" are legal secrets, each weighted by how likely a Host is to choose it.
"""

from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from wordroom.games.english import Names
from wordroom.games.finished import Mover
from wordroom.games.party.english import side_name, worded
from wordroom.games.party.moment_kinds import PartyMoment

# missed: used every row. cut_short: the round ended first, in fast mode or by the owner.
Ending = Literal["solved", "missed", "gave_up", "cut_short"]


class PartyGuessFigures(Struct, frozen=True):
    """What a guess was worth, judged by the true tiles of the rows above it."""

    words_before: int  # secrets that fitted before the guess; at least 1
    words_after: int  # secrets that fitted after it; 1 if it was the secret
    likely_after: tuple[str, ...]  # up to five of those, likeliest first; none if it was the secret
    could_win: bool  # whether the guess itself still fitted
    chance: float  # 0-1: how likely the guess was to be the secret, by weight
    expected: float  # guesses that it should take to finish from here, this one included
    best: str  # the solver's guess then, within hard mode if that was on; the guess itself if that was as good
    best_expected: float  # `expected` for the best guess; never above `expected`
    best_words_after: int  # secrets that the best guess would have left against this secret
    skill: int  # 0-100: 100 for the best guess, 0 for one that could teach nothing. Blind to the secret
    luck: int | None  # 0-100: the chance of a secret that would have gone worse, ties halved. None if one word fitted


class PartyRowReport(Struct, frozen=True):
    """A guess or a forfeit. Erased ones are listed too, so several may share a `row`."""

    event: int  # the `guessed` or `forfeited` event
    row: int  # its place on the board, 0-5
    by: str | None  # the seat that guessed; None for a forfeit
    word: str | None  # None for a forfeit
    tiles: str | None  # as they last stood; None for a forfeit or a guess that never got any
    true_tiles: str | None  # what the secret gives; None for a forfeit
    # stood: on the final board. challenged: erased as no word. erased: lay below a corrected row.
    # unreviewed: still waited for the Host when the round ended or its side gave up.
    fate: Literal["stood", "challenged", "erased", "unreviewed"]
    wrong: bool  # the Host's tiles were wrong, and were never corrected
    corrected: bool  # the Host's tiles were wrong, and were corrected
    misled: bool  # played below a row whose tiles were wrong at the time, so left out of the averages
    in_dictionary: bool  # False for a non-word; True for a forfeit
    figures: PartyGuessFigures | None  # None for a forfeit or a challenged guess


class PartyBoardReport(Struct, frozen=True):
    side: int
    solved: bool
    ending: Ending
    rows_used: int  # on the final board
    score: int  # as the game scored it
    rows: tuple[PartyRowReport, ...]  # in the order played
    skill: int | None  # the mean over guesses that stood and were not misled; None if there are none
    luck: int | None  # likewise


class PartySecretReport(Struct, frozen=True):
    """How hard the Host's word proved."""

    event: int  # the `secret_set` event
    word: str
    familiarity: Literal["everyday", "familiar", "rare", "unlisted"]  # unlisted: not a secret in the dictionary
    difficulty: Literal["gentle", "fair", "tough", "fiendish"]  # `par` in a word
    par: float  # the mean rows that the normal bot takes over seeded games, a miss counting 7
    table_mean: float | None  # the guessers' mean rows, a miss counting 7; without boards that fast mode cut short
    found_by: int  # how many sides found it
    solver_path: tuple[str, ...]  # the expert bot's guesses; the last is the secret unless it missed
    neighbours: tuple[str, ...]  # up to eight well-known secrets that differ in one letter, likeliest first


class PartyRoundReport(Struct, frozen=True):
    round: int  # from 1
    host: int | None  # the Host's side; None for the computer
    end_event: int  # the `round_ended` event
    secret: PartySecretReport
    boards: tuple[PartyBoardReport, ...]  # one for each guessing side, in side order


class PartyGuesserReport(Struct, frozen=True):
    """The guesses of one player, or of their stand-in."""

    by: Mover
    guesses: int  # those that stood and were not misled; at least 1
    skill: int  # the mean over those
    luck: int | None  # likewise


class PartySideReport(Struct, frozen=True):
    """One side's whole game."""

    seats: tuple[str, ...]
    team: int | None
    total: int
    won: bool  # never if all its people left
    ranked: bool  # False for a fixed Host
    place: int | None  # from 1, shared by equal totals; None for a fixed Host, and for a leader who left
    skill: int | None  # the mean over all its guesses that stood and were not misled, whoever made them
    luck: int | None  # likewise; 50 is even
    guessers: tuple[PartyGuesserReport, ...]  # in seat order, each player before their stand-in
    name: str = ""  # "Ana" or "Foxes"; stored empty, and filled in when served


class PartyReport(Struct, frozen=True, tag_field="game", tag="party"):
    VERSION: ClassVar[int] = 3
    """Raise this when any figure or moment changes, and stored analyses are worked out again."""

    moments: tuple[PartyMoment, ...]  # two or three, in the order in which they happened; none in a preview
    fast: bool  # whether the highest total won
    hard: bool
    sides: tuple[PartySideReport, ...]
    rounds: tuple[PartyRoundReport, ...]
    version: int

    def in_english(self, names: Names) -> Self:
        sides = [side_name(side.seats, side.team, names) for side in self.sides]
        return replace(
            self,
            moments=tuple(worded(moment, names, sides) for moment in self.moments),
            sides=tuple(replace(side, name=name) for side, name in zip(self.sides, sides, strict=True)),
        )
