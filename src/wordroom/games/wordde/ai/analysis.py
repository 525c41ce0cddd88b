"""Looking back on a finished game: one part for each agency, worked out from what it knew at the time."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from math import log2
from typing import NamedTuple

from wordroom.games.finished import FinishedGame
from wordroom.games.game import Seat
from wordroom.games.wordde import events as e
from wordroom.games.wordde.ai.deduction import Deduction
from wordroom.games.wordde.ai.evidence import Evidence
from wordroom.games.wordde.ai.hindsight import ClueJudgement, judge_clue
from wordroom.games.wordde.ai.missed import missed_facts
from wordroom.games.wordde.ai.moments import find_moments
from wordroom.games.wordde.deal import ROGUES, in_order, pack_of
from wordroom.games.wordde.moves import ROGUE_ROW
from wordroom.games.wordde.report import (
    WordDeAnswerReview,
    WordDeClueReview,
    WordDeMissedFact,
    WordDeNaming,
    WordDeOddsPoint,
    WordDePlayerReview,
    WordDeReport,
)
from wordroom.games.wordde.scoring import AGENT_POINTS, LAST_ROUND, ROGUE_POINTS, count
from wordroom.games.wordde.state import SealedAnswer, WordDeState, apply, begin
from wordroom.games.wordde.view import view
from wordroom.languages import Language


class Part(NamedTuple):
    seat: Seat
    review: WordDePlayerReview
    judgements: dict[int, ClueJudgement]  # on the player's own clues, by event
    missed: tuple[WordDeMissedFact, ...]


def count_parts(events: Sequence[e.WordDeEvent]) -> int:
    return len(_dealt(events).hands)


def analyse_part(events: Sequence[e.WordDeEvent], part: int, language: Language) -> Part:
    states = _states(events)
    seat, pack = states[0].seats[part], pack_of(language)
    odds: list[WordDeOddsPoint] = []
    answers: list[WordDeAnswerReview] = []
    judgements: dict[int, ClueJudgement] = {}
    missed: dict[tuple[str, str], WordDeMissedFact] = {}
    sure_at = None
    known = Deduction(Evidence.of(view(states[0], seat), seat, pack))
    for at, (event, state) in enumerate(zip(events, states, strict=True)):
        if isinstance(event, e.ClueGiven) and state.clues[-1].by == seat:
            judgements[at] = judge_clue(states[at - 1], state.clues[-1], known, language)
        if isinstance(event, e.Answered) and state.answers[-1].by == seat:
            answers.append(_review_answer(at, state.answers[-1], state, known))
            for fact in missed_facts(at, state, known):
                missed.setdefault((fact.row, fact.letter), fact)
        if isinstance(event, e.Dealt | e.ClueGiven) or (isinstance(event, e.RoundBegan) and event.revealed):
            if (evidence := Evidence.of(view(state, seat), seat, pack)) != known.evidence:
                known = Deduction(evidence)
            chances = known.chances[ROGUE_ROW][[pack.index(rogue) for rogue in state.deal.rogues]]
            odds.append(WordDeOddsPoint(at, state.round, tuple(chances.tolist()), known.deals))
            if sure_at is None and (known.holdings[ROGUE_ROW] > 0).sum() == ROGUES:
                sure_at = at
    namings = [naming for answer in answers for naming in (answer.rogues, *answer.agents.values())]
    score, best_score = sum(naming.points for naming in namings), sum(naming.best_points for naming in namings)
    review = WordDePlayerReview(tuple(odds), sure_at, tuple(answers), score, best_score)
    return Part(seat, review, judgements, tuple(missed.values()))


def report(game: FinishedGame[e.WordDeEvent], parts: Sequence[Part]) -> WordDeReport:
    deal, states = _dealt(game.events), _states(game.events)
    by_seat = {part.seat: part for part in parts}
    players = {seat: by_seat[seat].review for seat in deal.hands}
    clues = []
    for at, (event, state) in enumerate(zip(game.events, states, strict=True)):
        if isinstance(event, e.ClueGiven):
            clue = state.clues[-1]
            gave = {seat: _learnt_at(player, at) for seat, player in players.items()}
            taught = gave.pop(clue.by)
            expected, better = by_seat[clue.by].judgements[at]
            given = clue.round, clue.by, clue.target, clue.word, clue.count
            clues.append(WordDeClueReview(at, *given, expected, taught, gave, better, clue.player))
    moments = find_moments(_by_agency(game, states[-1]), clues, players)
    missed = sorted((fact for part in parts for fact in part.missed), key=lambda fact: fact.event)
    return WordDeReport(moments, deal.rogues, tuple(clues), players, tuple(missed), WordDeReport.VERSION, deal.teams)


def _by_agency(game: FinishedGame[e.WordDeEvent], state: WordDeState) -> FinishedGame[e.WordDeEvent]:
    """An agency has won if any member has, and has left only if all have."""
    left = {agency for agency in state.seats if all(seat in game.left for seat in state.members_of(agency))}
    return replace(game, winners=set(map(state.agency_of, game.winners)), left=left)


def _dealt(events: Sequence[e.WordDeEvent]) -> e.Dealt:
    if not events or not isinstance(events[0], e.Dealt) or not isinstance(events[-1], e.Scored):
        raise ValueError("Only a whole game can be analysed, from its deal to its scores")
    return events[0]


def _states(events: Sequence[e.WordDeEvent]) -> list[WordDeState]:
    """The state after each event."""
    return list(accumulate(events[1:], apply, initial=begin(_dealt(events))))


def _learnt_at(player: WordDePlayerReview, event: int) -> float:
    at = [point.event for point in player.odds].index(event)
    return log2(player.odds[at - 1].deals / player.odds[at].deals)


def _review_answer(at: int, answer: SealedAnswer, state: WordDeState, known: Deduction) -> WordDeAnswerReview:
    rogues = _review_naming(answer.rogues, state.deal.rogues, known, ROGUE_ROW, ROGUE_POINTS[state.round])
    agents = {
        other: _review_naming(answer.agents.get(other, ""), state.deal.hands[other], known, other, AGENT_POINTS)
        for other in known.evidence.tallies
        if state.round == LAST_ROUND
    }
    return WordDeAnswerReview(at, state.round, rogues, agents, answer.player)


def _review_naming(named: str, truth: str, known: Deduction, row: str, points: int) -> WordDeNaming:
    pack = known.evidence.pack
    chance: dict[str, float] = dict(zip(pack, known.chances[row].tolist(), strict=True))
    likeliest = sorted(chance, key=lambda letter: (-chance[letter], letter not in named))
    best = in_order(likeliest[: len(truth)], pack)
    return WordDeNaming(
        named=named,
        points=points * count(named, truth),
        expected=points * sum(chance[letter] for letter in named),
        best=best,
        best_points=points * count(best, truth),
        best_expected=points * sum(chance[letter] for letter in best),
    )
