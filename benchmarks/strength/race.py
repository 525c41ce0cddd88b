"""What a race of forty costs: the views of a move, the replay and the analysis."""

import gzip
from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

from msgspec.json import encode

from wordroom.games.game import Context, Level
from wordroom.games.party.ai import engine
from wordroom.games.party.events import PartyEvent, SidesDrawn
from wordroom.games.party.game import GAME as PARTY
from wordroom.games.party.moves import NextRound, PartyMove
from wordroom.games.party.options import PartyOptions
from wordroom.games.party.state import PartyState
from wordroom.languages import NO_HOUSE_WORDS, Language
from wordroom.protocol.record import RECORD_FORMAT, GameRecord, RecordedEvent, RecordedPlayer
from wordroom.workers import jobs

Row = tuple[str, str, str]

SEATS = tuple(f"s{number}" for number in range(1, 41))
LEVELS: tuple[Level, ...] = ("easy", "normal")
READERS = SEATS[:8]


def rows(language: Language, seed: int) -> list[Row]:
    record, states = _race(language, Random(seed))
    views = [_seconds(_send_views, state) * 1000 for state in states[::5]]
    previews = [_seconds(_preview, record, seat) for seat in READERS]
    whole = _seconds(_analyse, record)
    replay = jobs.replay(NO_HOUSE_WORDS, record, None, as_patches=True)
    return [
        (
            "Race of 40: CPU time to build and encode a move's 41 views of the game",
            "",
            f"median {median(views):.1f} ms ({len(views)} moves)",
        ),
        (
            "Race of 40: CPU time to analyse one reader's five boards",
            "at most 5 s",
            f"median {median(previews):.1f} s, worst {max(previews):.1f} s ({len(previews)} readers)",
        ),
        ("Race of 40: CPU time to analyse all 200 boards", "", f"{whole:.1f} s (1 run)"),
        (
            "Race of 40: size of the replay in patches",
            "",
            f"{len(replay) / 1000:.0f} kB, {len(gzip.compress(replay, 5)) / 1000:.0f} kB gzipped ({len(states)} moves)",
        ),
    ]


def _race(language: Language, rng: Random) -> tuple[bytes, list[PartyState]]:
    """The record of five rounds between easy and normal bots, and the state after each move."""
    drawn = SidesDrawn(tuple((seat,) for seat in SEATS), PartyOptions(host="computer"))
    context, state = Context(language, 1, rng), PARTY.begin(drawn)
    events: list[PartyEvent] = [drawn]
    states = []
    while (outcome := PARTY.outcome(state)) is None:
        event = PARTY.follow_up(state, context)
        if event is None:
            states.append(state)
            event = PARTY.decide(state, *_any_move(state, language, rng), context)
        events.append(event)
        state = PARTY.apply(state, event, 0)
    players = tuple(RecordedPlayer(seat, seat, None, None) for seat in SEATS)
    steps = tuple(RecordedEvent(0, event) for event in events)
    return encode(
        GameRecord(RECORD_FORMAT, "", "party", {}, 0, 0, players, steps, outcome.scores, outcome.winners)
    ), states


def _any_move(state: PartyState, language: Language, rng: Random) -> tuple[str, PartyMove]:
    if not (waiting := PARTY.waiting(state)):
        return SEATS[0], NextRound()
    (seat,) = rng.choice(waiting)
    level = LEVELS[SEATS.index(seat) % len(LEVELS)]
    return seat, engine.choose_move(PARTY.view(state, seat), seat, level, language, rng)


def _seconds(work: Callable[..., object], *arguments: object) -> float:
    start = process_time()
    work(*arguments)
    return process_time() - start


def _send_views(state: PartyState) -> None:
    for seat in (*SEATS, None):
        encode(PARTY.view(state, seat))


def _preview(record: bytes, seat: str) -> None:
    numbers = jobs.preview_parts(NO_HOUSE_WORDS, record, seat)
    jobs.preview(NO_HOUSE_WORDS, record, [jobs.analyse_part(NO_HOUSE_WORDS, record, number) for number in numbers])


def _analyse(record: bytes) -> None:
    numbers = range(jobs.count_parts(NO_HOUSE_WORDS, record))
    jobs.report(NO_HOUSE_WORDS, record, [jobs.analyse_part(NO_HOUSE_WORDS, record, number) for number in numbers])
