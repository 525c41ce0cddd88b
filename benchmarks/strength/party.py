"""Word Party's bots against every secret, and what their thinking costs. Error bars are one standard error."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, median, stdev
from time import process_time

from benchmarks.strength import race
from wordroom.games.finished import FinishedGame
from wordroom.games.game import Context, Level
from wordroom.games.party.ai import bot, engine, solver
from wordroom.games.party.ai.candidates import legal_secrets
from wordroom.games.party.ai.guessers import Guesser
from wordroom.games.party.events import PartyEvent, SidesDrawn
from wordroom.games.party.game import GAME as PARTY
from wordroom.games.party.moves import Guess, NextRound, PartyMove, SetSecret
from wordroom.games.party.options import PartyOptions
from wordroom.games.party.scoring import MISS_SCORE
from wordroom.games.party.state import ROWS, PartyState
from wordroom.games.party.tiles import Clue
from wordroom.languages import Language, load_language

Row = tuple[str, str, str]

SEED = 1
SEATS = ("s1", "s2", "s3", "s4")
HOSTED_GAMES = 500
TIMED_GAMES = 30
# Each leaves thousands of words in play, which is what makes thinking slow.
FEEBLE_GUESSES = ("FUZZY", "JIFFY", "BUZZY", "FIZZY", "PUPPY", "MUMMY", "YUMMY", "FUZZY")


@dataclass(frozen=True)
class ExpertWithOpener(Guesser):
    """Once it has opened, an expert leaves nothing to chance, so each position need be solved only once."""

    opener: str
    solved: dict[tuple[Clue, ...], str | None] = field(default_factory=dict)

    def guess(self, clues: Sequence[Clue], rows_left: int) -> str | None:
        position = tuple(clues)
        if position not in self.solved:
            self.solved[position] = super().guess(clues, rows_left) if clues else self.opener
        return self.solved[position]


def rows(games: int | None = None) -> list[Row]:
    language = load_language()
    return [
        *guesser_rows(language, games),
        _host_row(games or HOSTED_GAMES, language),
        *_speed_rows(min(games or TIMED_GAMES, TIMED_GAMES), language),
        *race.rows(language, SEED),
    ]


def guesser_rows(language: Language, games: int | None) -> list[Row]:
    everyday, legal = _sample(language.lexicon.everyday, games), _sample(language.lexicon.secrets, games)
    return [
        *_expert_rows(everyday, legal, language),
        _guesser_row("normal", "about 4", everyday, language),
        _guesser_row("easy", "about 5", everyday, language),
    ]


def _sample(words: frozenset[str], count: int | None) -> list[str]:
    return Random(SEED).sample(sorted(words), min(count or len(words), len(words)))


def _mean(values: Sequence[float]) -> str:
    return f"{fmean(values):.2f} ± {stdev(values) / sqrt(len(values)):.2f}"


def _guesser(level: Level, language: Language) -> Guesser:
    return Guesser(level, legal_secrets(language, "any"), language, Random(SEED))


def _expert_rows(everyday: Sequence[str], legal: Sequence[str], language: Language) -> list[Row]:
    secrets = legal_secrets(language, "any")
    openers = solver.openers(language) or [solver.best_guess(secrets, ROWS, language)]
    experts = [ExpertWithOpener("expert", secrets, language, Random(SEED), word) for word in openers]
    scores = [[expert.score(word) for expert in experts] for word in everyday]
    misses = sum(each.count(MISS_SCORE) for each in scores)
    found = [100 * fmean(expert.score(word) < MISS_SCORE for expert in experts) for word in legal]
    each_opener = f"× {len(experts)} openers"
    return [
        (
            "Word Party, expert: mean guesses over the everyday words",
            "at most 3.50, with no miss",
            f"{_mean([fmean(each) for each in scores])}, {misses} missed ({len(everyday):,} words {each_opener})",
        ),
        (
            "Word Party, expert: legal secrets found in six",
            "at least 99%",
            f"{_mean(found)}% ({len(legal):,} words {each_opener})",
        ),
    ]


def _guesser_row(level: Level, goal: str, words: Sequence[str], language: Language) -> Row:
    scores = list(map(_guesser(level, language).score, words))
    measured = f"{_mean(scores)}, {scores.count(MISS_SCORE) / len(scores):.1%} missed ({len(words):,} words)"
    return f"Word Party, {level}: mean guesses over the everyday words", goal, measured


def _host_row(games: int, language: Language) -> Row:
    view = PARTY.view(GameOfFour(language).state, SEATS[0])
    rival, rng = _guesser("normal", language), Random(SEED)
    levels: tuple[Level, ...] = ("easy", "normal", "expert")
    means = [
        _mean([rival.score(bot.choose_secret(view, level, language, rng)) for _ in range(games)]) for level in levels
    ]
    what = "Word Party: a normal bot's mean guesses against an easy / normal / expert Host"
    return what, "rising", f"{' / '.join(means)} ({games} games each)"


class GameOfFour:
    def __init__(self, language: Language) -> None:
        drawn = SidesDrawn(tuple((seat,) for seat in SEATS), PartyOptions())
        self.context = Context(language, 1, Random(SEED))
        self.events: list[PartyEvent] = [drawn]
        self.state: PartyState = PARTY.begin(drawn)

    def play_out(self, choose: Callable[[PartyState, str], PartyMove]) -> None:
        while PARTY.outcome(self.state) is None:
            waiting = PARTY.waiting(self.state)
            seat, move = (waiting[0][0], choose(self.state, waiting[0][0])) if waiting else (SEATS[0], NextRound())
            event: PartyEvent | None = PARTY.decide(self.state, seat, move, self.context)
            while event:
                self.events.append(event)
                self.state = PARTY.apply(self.state, event, 0)
                event = PARTY.follow_up(self.state, self.context)


def _milliseconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return 1000 * (process_time() - start)


def _speed_rows(games: int, language: Language) -> list[Row]:
    rng = Random(SEED)
    moves: list[float] = []
    assists: list[float] = []

    def expert_move(state: PartyState, seat: str) -> PartyMove:
        host = SEATS[state.round - 1]
        if state.secret:
            assists.append(_milliseconds(partial(engine.assist, PARTY.view(state, host), host, language)))
        start = process_time()
        move = engine.choose_move(PARTY.view(state, seat), seat, "expert", language, rng)
        moves.append(1000 * (process_time() - start))
        return move

    def feeble_move(state: PartyState, seat: str) -> PartyMove:
        expert_move(state, seat)
        if state.phase == "secret":
            return SetSecret(("CRANE", "STOLE", "HEART", "BOARD")[state.round - 1])
        side = SEATS.index(seat)
        return Guess(FEEBLE_GUESSES[side % 3 + len(state.sides[side].rows)])

    for _ in range(games):
        GameOfFour(language).play_out(expert_move)
    longest = GameOfFour(language)
    longest.play_out(feeble_move)
    outcome = PARTY.outcome(longest.state)
    assert outcome is not None

    def analyse() -> None:
        parts = [
            engine.analyse_part(longest.events, part, language) for part in range(engine.count_parts(longest.events))
        ]
        engine.report(FinishedGame(longest.events, outcome.winners), parts)

    analyses = [_milliseconds(analyse) / 1000 for _ in range(3)]
    return [
        (
            "Word Party: CPU time of an expert's move",
            "at most 300 ms",
            f"median {median(moves):.1f} ms, worst {max(moves):.0f} ms ({len(moves):,} moves)",
        ),
        (
            "Word Party: CPU time of the Host's count of words left",
            "at most 2 ms",
            f"median {median(assists):.1f} ms, worst {max(assists):.1f} ms ({len(assists):,} counts)",
        ),
        ("Word Party: CPU time to analyse 72 feeble guesses", "at most 5 s", f"{_mean(analyses)} s (3 runs)"),
    ]
