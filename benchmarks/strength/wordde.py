"""WordDe's bots in whole games, and what their thinking costs. Error bars are one standard error."""

import tracemalloc
from collections.abc import Callable, Iterator, Sequence, Sized
from functools import partial
from itertools import chain
from math import sqrt
from random import Random
from statistics import fmean, median, stdev
from time import process_time
from typing import Literal, NamedTuple

from benchmarks.strength.wordde_askers import random_clue, seers_question
from wordroom.games.finished import FinishedGame
from wordroom.games.game import Context, Level, Seat
from wordroom.games.wordde.ai import engine
from wordroom.games.wordde.ai.bot import expert_clue, likeliest_answer
from wordroom.games.wordde.ai.deduction import Deduction
from wordroom.games.wordde.ai.evidence import Evidence
from wordroom.games.wordde.deal import deal, pack_of
from wordroom.games.wordde.events import Answered, Scored, WordDeEvent
from wordroom.games.wordde.game import GAME as WORDDE
from wordroom.games.wordde.moves import Ask, Open, WordDeMove
from wordroom.games.wordde.options import WordDeOptions
from wordroom.games.wordde.scoring import score
from wordroom.games.wordde.view import WordDeView
from wordroom.languages import load_language

Row = tuple[str, str, str]
Player = Level | Literal["random", "scholar", "seer"]
"""A random player gives any everyday word to any opponent, but deduces exactly. A scholar is an expert who may ask
any word in the dictionary. A seer is an expert who is shown the deal while picking a question, and at no other time."""

TABLES = (3, 4, 5)
HERO = "s1"
# How many games at each size of table.
EXPERT_GAMES = (450, 135, 135)
SCHOLAR_GAMES = (360, 54, 54)
SEER_GAMES = (36, 18, 18)
EXPERT_TABLES = (9, 9, 9)
LESSER_GAMES = (100, 100, 100)
TIMED_GAMES = 5
WEIGHED_POSITIONS = 20


class Played(NamedTuple):
    events: list[WordDeEvent]
    scored: Scored
    positions: list[tuple[WordDeView, Seat]]  # as each mover saw them
    slowest_move: float


def rows(games: int | None = None) -> list[Row]:
    def play(hero: Player, others: Player, counts: Sequence[int]) -> list[list[Played]]:
        return [
            [_play([hero, *[others] * (size - 1)], seed) for seed in range(games or count)]
            for size, count in zip(TABLES, counts, strict=True)
        ]

    against_random = play("expert", "random", EXPERT_GAMES)
    experts = play("expert", "expert", EXPERT_TABLES)
    seers = play("seer", "random", SEER_GAMES)
    return [
        *_level_rows("expert", "at least 65% / 45% / 38%", against_random),
        _row("share of wins that its last answer adds to the likeliest", "", against_random, _gamble),
        _row("share of wins if it is shown the deal when it asks", "", seers, _win_share, unit="%"),
        *_cost_rows(against_random, play("scholar", "random", SCHOLAR_GAMES)),
        _row("mean score at a table of experts", "at least 84 / 86 / 91", experts, _table_score),
        *_level_rows("normal", "", play("normal", "random", LESSER_GAMES)),
        *_level_rows("easy", "", play("easy", "random", LESSER_GAMES)),
        *_speed_rows([game for table in [*against_random, *experts] for game in table[:TIMED_GAMES]]),
        (
            "WordDe: slowest move in all the expert's games",
            "under 1 s",
            f"{1000 * max(game.slowest_move for table in [*against_random, *experts] for game in table):.0f} ms",
        ),
    ]


def _play(line_up: Sequence[Player], seed: int) -> Played:
    name = f"wordde {len(line_up)} {seed}"
    players = {f"s{number}": player for number, player in enumerate(line_up, 1)}
    events: list[WordDeEvent] = [
        deal(dict.fromkeys(players), WordDeOptions(assist="odds"), load_language(), Random(name))
    ]
    state = WORDDE.begin(events[0])
    positions, slowest, context = [], 0.0, Context(load_language(), 1, Random(name))
    while state.scored is None:
        seat = state.waiting[0]
        view = WORDDE.view(state, seat)
        positions.append((view, seat))
        started = process_time()
        # Each move has its own seed, so that two heroes on one deal meet the same questions.
        move = _move(players[seat], view, seat, state.deal.hands, Random(f"{name} {len(positions)}"))
        slowest = max(slowest, process_time() - started)
        event: WordDeEvent | None = WORDDE.decide(state, seat, move, context)
        while event:
            events.append(event)
            state = WORDDE.apply(state, event, 0)
            event = WORDDE.follow_up(state, context)
    return Played(events, state.scored, positions, slowest)


def _move(player: Player, view: WordDeView, seat: Seat, hands: dict[Seat, str], rng: Random) -> WordDeMove:
    language = load_language()
    if player == "easy" or player == "normal":
        return engine.choose_move(view, seat, player, language, rng)
    if player == "random" and view.phase == "answering":
        return likeliest_answer(view, Deduction(Evidence.of(view, seat, pack_of(language))), rng)
    if player == "expert" or view.phase == "answering" or (player == "seer" and view.phase == "opening"):
        return engine.choose_move(view, seat, "expert", language, rng)
    if player == "seer":
        clue = seers_question(view, seat, hands, rng)
    else:
        clue = expert_clue(view, seat, language, rng, "any") if player == "scholar" else random_clue(view, seat, rng)
    return Open(clue.word) if clue.target is None else Ask(clue.target, clue.word)


def _cost_rows(experts: list[list[Played]], scholars: list[list[Played]]) -> Iterator[Row]:
    """What keeping to well-known words costs, deal by deal."""
    for what, goal, measure in [("share of wins", "under 2 in 100", _win_share), ("mean score", "", _hero_score)]:
        costs = [
            [measure(scholar) - measure(expert) for scholar, expert in zip(*tables, strict=False)]
            for tables in zip(scholars, experts, strict=True)
        ]
        pooled = list(chain(*costs))
        yield (
            f"WordDe: what well-known words cost the expert's {what}, all / 3 / 4 / 5 players ({_sizes(costs)} pairs)",
            goal,
            " / ".join(map(_mean, [pooled, *costs])),
        )


def _level_rows(level: Level, goal: str, tables: list[list[Played]]) -> Iterator[Row]:
    yield _row(f"{level}'s share of wins against random askers, ties split", goal, tables, _win_share, unit="%")
    yield _row(f"{level}'s games won, outright or shared", "", tables, _won, unit="%")
    yield _row(f"{level}'s mean score in those games", "", tables, _hero_score)


def _won(game: Played) -> float:
    return 100 * (HERO in game.scored.winners)


def _win_share(game: Played) -> float:
    return _won(game) / len(game.scored.winners)


def _gamble(game: Played) -> float:
    """The hero's share of the win, less what it would have been had the last answer been the likeliest letters."""
    view = next(view for view, seat in reversed(game.positions) if seat == HERO)
    plain = _move("random", view, HERO, {}, Random(view.hand))
    last = max(at for at, event in enumerate(game.events) if isinstance(event, Answered) and event.by == HERO)
    state, context = WORDDE.begin(game.events[0]), Context(load_language(), 1, Random(0))
    for at, event in enumerate(game.events[1:-1], 1):
        state = WORDDE.apply(state, WORDDE.decide(state, HERO, plain, context) if at == last else event, 0)
    return _win_share(game) - _win_share(game._replace(scored=score(state, frozenset())))


def _hero_score(game: Played) -> float:
    return game.scored.parts[HERO].total


def _table_score(game: Played) -> float:
    return fmean(parts.total for parts in game.scored.parts.values())


def _sizes(tables: Sequence[Sized]) -> str:
    return " / ".join(str(len(table)) for table in tables)


def _row(what: str, goal: str, tables: list[list[Played]], measure: Callable[[Played], float], unit: str = "") -> Row:
    samples = [[measure(game) for game in table] for table in tables]
    figures = [_mean(values, unit) for values in samples]
    return f"WordDe: {what}, 3 / 4 / 5 players ({_sizes(tables)} games)", goal, " / ".join(figures)


def _mean(values: Sequence[float], unit: str = "") -> str:
    return f"{fmean(values):.1f}{unit} ± {stdev(values) / sqrt(len(values)):.1f}"


def _speed_rows(games: list[Played]) -> Iterator[Row]:
    assists = [partial(engine.assist, view, seat, load_language()) for game in games for view, seat in game.positions]
    seconds = {assist: _seconds(assist) for assist in assists}
    slowest = sorted(assists, key=seconds.__getitem__)[-WEIGHED_POSITIONS:]
    yield (
        f"WordDe: CPU time for exact facts and odds, median / worst ({len(assists)} positions)",
        "at most 25 ms / 300 ms",
        f"{1000 * median(seconds.values()):.1f} ms / {1000 * max(seconds.values()):.1f} ms",
    )
    yield (
        f"WordDe: most memory that they allocate (the {WEIGHED_POSITIONS} slowest positions)",
        "under 200 MB",
        f"{max(map(_peak_bytes, slowest)) / 1e6:.1f} MB",
    )
    longest = [game for game in games if len(game.scored.parts) == max(TABLES)]
    yield (
        f"WordDe: CPU time to analyse a five-player game, worst ({len(longest)} games)",
        "at most 5 s",
        f"{max(_seconds(partial(_analyse, game)) for game in longest):.1f} s",
    )


def _analyse(game: Played) -> None:
    parts = [engine.analyse_part(game.events, part, load_language()) for part in range(engine.count_parts(game.events))]
    engine.report(FinishedGame(game.events, game.scored.winners), parts)


def _seconds(work: Callable[[], object]) -> float:
    started = process_time()
    work()
    return process_time() - started


def _peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak
