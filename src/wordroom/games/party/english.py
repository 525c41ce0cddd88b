"""Word Party's moments in plain and kind English."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from wordroom.games.english import Names, counted, leader_left, listed, mover_name
from wordroom.games.game import Seat
from wordroom.games.party import moment_kinds as k
from wordroom.games.teams import TEAM_NAMES

# Beyond these, a sentence gives the count and not the names.
MOST_TIED_NAMED = 4
MOST_FINDERS_NAMED = 3


def side_name(seats: Sequence[Seat], team: int | None, names: Names) -> str:
    return names[seats[0]] if team is None else TEAM_NAMES[team]


def worded(moment: k.PartyMoment, names: Names, sides: Sequence[str]) -> k.PartyMoment:
    title, text = _title_and_text(moment, names, sides)
    return replace(moment, title=title, text=text)


def _title_and_text(moment: k.PartyMoment, names: Names, sides: Sequence[str]) -> tuple[str, str]:
    if isinstance(moment, k.PartyTied):
        few = len(moment.sides) <= MOST_TIED_NAMED
        level = listed(sides[side] for side in moment.sides) if few else counted(len(moment.sides), "side")
        return "Honours even", f"{level} finished level on {counted(moment.total, 'point')}, and share the win."
    if isinstance(moment, k.PartySolo):
        found = f"{moment.found} of {counted(moment.rounds, 'word')}" if moment.rounds > 1 else "the word"
        if not moment.found:
            return "The words won", f"{sides[moment.side]} will find one next time."
        return "Against the words", f"{sides[moment.side]} found {found}, for {counted(moment.total, 'point')}."
    if isinstance(moment, k.PartyToughestWord):
        host = mover_name(moment.by, names) if moment.by else "The computer"
        hides = f" It hides among {listed(moment.neighbours)}." if moment.neighbours else ""
        return "The toughest word", f"{host} chose {moment.word}, {_how_it_went(moment, names)}.{hides}"
    if isinstance(moment, k.PartyLeaderLeft):
        return leader_left([sides[side] for side in moment.gone], [sides[side] for side in moment.winners])

    who, word = mover_name(moment.by, names), moment.word
    match moment:
        case k.PartyWon():
            how = "first" if moment.row is None else f"on row {moment.row}"
            won = "won" if moment.alone else f"{sides[moment.side]} won"
            margin = counted(moment.margin, "point")
            return "Where it was won", f"In round {moment.round}, {who} found {word} {how}, and {won} by {margin}."
        case k.PartyFirstRow():
            return "First time!", f"{who} found {word} on the very first row."
        case k.PartyLastRow():
            return "In the nick of time", f"{who} found {word} on the very last row."
        case k.PartyLongShot():
            return "Out of the blue", f"{who} picked {word} when {counted(moment.words_before, 'word')} still fitted."
        case k.PartyNearMiss():
            fitted = f"It fitted every tile, but the word was {moment.secret}."
            return "So close", f"{who} tried {word} on the last row. {fitted}"
        case k.PartySharpGuess():
            before = counted(moment.words_before, "word")
            return "A sharp guess", f"{who} played {word}, and cut {before} down to {moment.words_after}."
        case k.PartyLuckyGuess():
            before = counted(moment.words_before, "word")
            return "A lucky break", f"{who} tried {word}, and {before} fell to just {moment.words_after}."
        case k.PartySecondChance():
            return "A second chance", f"Once the tiles on {moment.corrected} were put right, {who} found {word}."
        case _:
            assert_never(moment)


def _how_it_went(moment: k.PartyToughestWord, names: Names) -> str:
    if moment.last_row is None:
        return "and nobody found it"
    if moment.missed and len(moment.finders) > MOST_FINDERS_NAMED:
        return f"and {len(moment.finders)} of {moment.boards} sides found it"
    if moment.missed:
        return f"and only {listed(mover_name(finder, names) for finder in moment.finders)} found it"
    return f"which took {'up to ' * (len(moment.finders) > 1)}{counted(moment.last_row, 'row')} to find"
