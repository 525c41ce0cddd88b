"""The two or three moments that decided a game."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import fmean

from wordroom.games.finished import FinishedGame
from wordroom.games.game import Seat
from wordroom.games.wordde import moment_kinds as k
from wordroom.games.wordde.events import WordDeEvent
from wordroom.games.wordde.report import WordDeAnswerReview, WordDeClueReview, WordDePlayerReview

Game = FinishedGame[WordDeEvent]
Clues = Sequence[WordDeClueReview]
Players = Mapping[Seat, WordDePlayerReview]

MOST_MOMENTS = 3
# Below these, a swing in the odds or the worth of a missed answer is too small to make a story of.
NOTABLE_SWING = 0.1
NOTABLE_POINTS = 2


def find_moments(game: Game, clues: Clues, players: Players) -> tuple[k.WordDeMoment, ...]:
    leader, runner_up, *_ = sorted(players, key=lambda seat: (seat not in game.winners, -players[seat].score))
    by_importance = [
        _result(game, leader, runner_up, players),
        _near_miss(game, leader, players),
        _first_to_be_sure(game, clues, players),
        _breakthrough(game, leader, clues, players),
        _sharpest_question(game, clues),
    ]
    by_event: dict[int, k.WordDeMoment] = {}
    for moment in filter(None, by_importance):
        by_event.setdefault(moment.event, moment)
    return tuple(sorted(list(by_event.values())[:MOST_MOMENTS], key=lambda moment: moment.event))


def _result(game: Game, leader: Seat, runner_up: Seat, players: Players) -> k.WordDeMoment:
    top = max(player.score for player in players.values())
    winners = tuple(seat for seat in players if seat in game.winners)
    if gone := tuple(seat for seat in players if players[seat].score == top and seat not in winners):
        return k.WordDeLeaderLeft(gone, winners, event=len(game.events) - 1)
    if len(winners) > 1:
        return k.WordDeTied(winners, top, event=max(players[seat].answers[-1].event for seat in winners))
    pairs = zip(players[leader].answers, players[runner_up].answers, strict=True)
    won, lost = max(pairs, key=lambda pair: _points(pair[0]) - _points(pair[1]))
    return k.WordDeWon(
        round=won.round,
        by=game.mover(won.event, won.player or leader),
        points=_points(won),
        rival=game.mover(lost.event, lost.player or runner_up),
        rival_points=_points(lost),
        margin=top - players[runner_up].score,
        event=won.event,
    )


def _near_miss(game: Game, leader: Seat, players: Players) -> k.WordDeWithinReach | None:
    top = players[leader].score
    misses = [
        (seat, answer)
        for seat, player in players.items()
        if player.score < top < player.best_score and seat not in game.left
        for answer in player.answers
        if _forgone(answer) >= NOTABLE_POINTS
    ]
    if not misses:
        return None
    seat, answer = max(misses, key=lambda miss: _forgone(miss[1]))
    rogues = answer.rogues.best if answer.rogues.best_points > answer.rogues.points else None
    by = game.mover(answer.event, answer.player or seat)
    return k.WordDeWithinReach(answer.round, by, rogues, players[seat].best_score, event=answer.event)


def _first_to_be_sure(game: Game, clues: Clues, players: Players) -> k.WordDeFirstSure | None:
    event = min((player.sure_at for player in players.values() if player.sure_at is not None), default=None)
    if event is None:
        return None
    sure = tuple(seat for seat, player in players.items() if player.sure_at == event)
    round_ = next(point.round for point in players[sure[0]].odds if point.event == event)
    question = next((_question(game, clue) for clue in clues if clue.event == event), None)
    return k.WordDeFirstSure(round_, question, sure, len(sure) == len(players), event=event)


def _breakthrough(game: Game, leader: Seat, clues: Clues, players: Players) -> k.WordDeBreakthrough | None:
    swings = {
        after.event: (fmean(before.rogues), fmean(after.rogues)) for before, after in pairwise(players[leader].odds)
    }
    clue = max((clue for clue in clues if clue.round), key=lambda clue: swings[clue.event][1] - swings[clue.event][0])
    before, after = swings[clue.event]
    if after - before < NOTABLE_SWING:
        return None
    return k.WordDeBreakthrough(clue.round, _question(game, clue), leader, before, after, event=clue.event)


def _sharpest_question(game: Game, clues: Clues) -> k.WordDeSharpestQuestion:
    clue = max((clue for clue in clues if clue.round), key=lambda clue: clue.taught)
    return k.WordDeSharpestQuestion(clue.round, _question(game, clue), 1 - 2**-clue.taught, event=clue.event)


def _question(game: Game, clue: WordDeClueReview) -> k.WordDeQuestion:
    return k.WordDeQuestion(game.mover(clue.event, clue.player or clue.by), clue.target, clue.word, clue.count)


def _points(answer: WordDeAnswerReview) -> int:
    return sum(naming.points for naming in (answer.rogues, *answer.agents.values()))


def _forgone(answer: WordDeAnswerReview) -> float:
    return sum(naming.best_expected - naming.expected for naming in (answer.rogues, *answer.agents.values()))
