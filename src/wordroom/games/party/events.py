"""What can happen in Word Party. These are stored and, but for proposals, are part of the public game record."""

from typing import ClassVar

from wordroom.games.game import Event, Seat
from wordroom.games.party.options import PartyOptions, Timer
from wordroom.languages import WordFault


class SidesDrawn(Event, frozen=True, tag="sides_drawn"):
    sides: tuple[tuple[Seat, ...], ...]  # in the order in which they host; a fixed Host is first
    options: PartyOptions


class SecretSet(Event, frozen=True, tag="secret_set"):
    by: Seat | None  # None if the computer is Host
    word: str
    rare: bool
    by_bot: bool = False

    @property
    def drawn_word(self) -> str | None:
        return self.word if self.by is None else None


class Guessed(Event, frozen=True, tag="guessed"):
    by: Seat
    side: int
    word: str
    tiles: str | None  # None while the Host has still to review it
    by_bot: bool = False


class Proposed(Event, frozen=True, tag="proposed"):
    """A word offered to teammates."""

    private: ClassVar[bool] = True

    by: Seat
    side: int
    word: str


class Reviewed(Event, frozen=True, tag="reviewed"):
    by: Seat
    side: int
    tiles: str
    wrong: bool


class Challenged(Event, frozen=True, tag="challenged"):
    by: Seat
    side: int
    word: str
    fault: str | None  # why the guess is erased, in English; None if it stands
    fault_kind: WordFault | None = None  # the same as a fact, which older records lack


class Corrected(Event, frozen=True, tag="corrected"):
    by: Seat | None  # None if the app did it
    side: int
    row: int
    tiles: str


class Forfeited(Event, frozen=True, tag="forfeited"):
    side: int


class GaveUp(Event, frozen=True, tag="gave_up"):
    """A guess that still awaited review is taken back."""

    by: Seat
    side: int


class RoundStopped(Event, frozen=True, tag="round_stopped"):
    by: Seat  # the owner, who need not be playing


class TimerSet(Event, frozen=True, tag="timer_set"):
    by: Seat
    seconds: Timer


class ClocksHeld(Event, frozen=True, tag="clocks_held"):
    stopped_at: int | None = None  # None if that is not known, and every running clock gets its whole time back


class ClocksRestarted(Event, frozen=True, tag="clocks_restarted"):
    pass


class RoundEnded(Event, frozen=True, tag="round_ended"):
    scores: tuple[int | None, ...]  # for each side; None for the Host's
    winners: tuple[int, ...] | None  # after the last round


class NextRoundBegan(Event, frozen=True, tag="next_round_began"):
    by: Seat | None  # None if a slow room went on by itself


BoardEvent = Guessed | Reviewed | Challenged | Corrected | Forfeited | GaveUp
"""Those that change one side's board."""

PartyEvent = (
    SidesDrawn
    | SecretSet
    | Guessed
    | Proposed
    | Reviewed
    | Challenged
    | Corrected
    | Forfeited
    | GaveUp
    | RoundStopped
    | TimerSet
    | ClocksHeld
    | ClocksRestarted
    | RoundEnded
    | NextRoundBegan
)
