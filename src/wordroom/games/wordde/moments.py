"""The two or three moments that decided a game, told kindly."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from statistics import fmean

from wordroom.games.game import Seat
from wordroom.games.moment import Moment
from wordroom.games.wordde.report import WordDeAnswerReview, WordDeClueReview, WordDePlayerReview

Players = Mapping[Seat, WordDePlayerReview]
Names = Mapping[Seat, str]

MOST_MOMENTS = 3
# Below these, a swing in the odds or the worth of a missed answer is too small to make a story of.
NOTABLE_SWING = 0.1
NOTABLE_POINTS = 2


def find_moments(clues: Sequence[WordDeClueReview], players: Players, names: Names) -> tuple[Moment, ...]:
    winner, runner_up, *_ = sorted(players, key=lambda seat: -players[seat].score)
    by_importance = [
        _deciding_answer(winner, runner_up, players, names),
        _near_miss(winner, players, names),
        _first_to_be_sure(clues, players, names),
        _breakthrough(winner, clues, players, names),
        _sharpest_question(clues, names),
    ]
    by_event: dict[int, Moment] = {}
    for moment in filter(None, by_importance):
        by_event.setdefault(moment.event, moment)
    return tuple(sorted(list(by_event.values())[:MOST_MOMENTS], key=lambda moment: moment.event))


def _deciding_answer(winner: Seat, runner_up: Seat, players: Players, names: Names) -> Moment:
    score = players[winner].score
    margin = score - players[runner_up].score
    if not margin:
        level = [seat for seat in players if players[seat].score == score]
        event = max(players[seat].answers[-1].event for seat in level)
        who = _listed(names[seat] for seat in level)
        return Moment(event, "Nothing between them", f"{who} finished level on {score} points and share the win.")
    pairs = zip(players[winner].answers, players[runner_up].answers, strict=True)
    won, lost = max(pairs, key=lambda pair: _points(pair[0]) - _points(pair[1]))
    return Moment(
        won.event,
        "The winning answer",
        f"{names[winner]}’s answer in round {won.round} earned {_points(won)} points to {names[runner_up]}’s "
        f"{_points(lost)}. The game was won by {margin}.",
    )


def _near_miss(winner: Seat, players: Players, names: Names) -> Moment | None:
    """The costliest answer of a player whom the likeliest letters would have put ahead."""
    top = players[winner].score
    misses = [
        (seat, answer)
        for seat, player in players.items()
        if player.score < top < player.best_score
        for answer in player.answers
        if _forgone(answer) >= NOTABLE_POINTS
    ]
    if not misses:
        return None
    seat, answer = max(misses, key=lambda miss: _forgone(miss[1]))
    if answer.rogues.best_points > answer.rogues.points:
        hint = f"In round {answer.round} the clues pointed to {_listed(answer.rogues.best)} as the rogues."
    else:
        hint = f"In round {answer.round} the clues had more to tell."
    return Moment(
        answer.event,
        "Within reach",
        f"{names[seat]} had the clues to win. {hint} The likeliest letters in every answer would have made "
        f"{players[seat].best_score} points.",
    )


def _first_to_be_sure(clues: Sequence[WordDeClueReview], players: Players, names: Names) -> Moment | None:
    event = min((player.sure_at for player in players.values() if player.sure_at is not None), default=None)
    if event is None:
        return None
    sure = [seat for seat, player in players.items() if player.sure_at == event]
    round_ = next(point.round for point in players[sure[0]].odds if point.event == event)
    cause = next((_told(clue, names) for clue in clues if clue.event == event), "the last spare was revealed")
    who = "everyone" if len(sure) == len(players) else _listed(names[seat] for seat in sure)
    return Moment(
        event,
        "The rogues run out of cover",
        f"In round {round_}, {cause}. From then on, {who} had enough to be sure of all three rogues.",
    )


def _breakthrough(winner: Seat, clues: Sequence[WordDeClueReview], players: Players, names: Names) -> Moment | None:
    """The question that did most for the winner's odds on the true rogues."""
    swings = {
        after.event: (fmean(before.rogues), fmean(after.rogues)) for before, after in pairwise(players[winner].odds)
    }
    clue = max((clue for clue in clues if clue.round), key=lambda clue: swings[clue.event][1] - swings[clue.event][0])
    before, after = swings[clue.event]
    if after - before < NOTABLE_SWING:
        return None
    return Moment(
        clue.event,
        "The breakthrough" if clue.by == winner else "A generous question",
        f"In round {clue.round}, {_told(clue, names)}. That lifted {names[winner]}’s odds on the true rogues from "
        f"{before:.0%} to {after:.0%}, on average.",
    )


def _sharpest_question(clues: Sequence[WordDeClueReview], names: Names) -> Moment:
    clue = max((clue for clue in clues if clue.round), key=lambda clue: clue.taught)
    return Moment(
        clue.event,
        "The sharpest question",
        f"In round {clue.round}, {_told(clue, names)}. That ruled out {min(1 - 2**-clue.taught, 0.99):.0%} of the "
        f"deals that {names[clue.by]} still had to consider.",
    )


def _told(clue: WordDeClueReview, names: Names) -> str:
    return f"{names[clue.by]} asked {names[clue.target]} about {clue.word} and heard {clue.count}"


def _points(answer: WordDeAnswerReview) -> int:
    return sum(naming.points for naming in (answer.rogues, *answer.agents.values()))


def _forgone(answer: WordDeAnswerReview) -> float:
    return sum(naming.best_expected - naming.expected for naming in (answer.rogues, *answer.agents.values()))


def _listed(items: Iterable[str]) -> str:
    *rest, last = items
    return f"{', '.join(rest)} and {last}" if rest else last
