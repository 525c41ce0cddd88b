"""The expert's last answer, chosen to win rather than to score.

A deal settles what every rival knew at each answer, and so what they scored if they named their likeliest letters.
Some deals are then won or lost whatever the expert says, and it answers for the others.
"""

from collections.abc import Iterable
from random import Random

import numpy as np
from numpy.typing import NDArray

from wordroom.games.game import Seat
from wordroom.games.wordde.ai.deduction import Deduction, Masks
from wordroom.games.wordde.ai.evidence import Evidence, mask_of, places_in
from wordroom.games.wordde.ai.rivals import SUPPOSED_DEALS, cells_of, deal_out, fitting_hands, flags, public_evidence
from wordroom.games.wordde.deal import ROGUES
from wordroom.games.wordde.moves import ROGUE_ROW, Answer
from wordroom.games.wordde.scoring import AGENT_POINTS, LAST_ROUND, ROGUE_POINTS
from wordroom.games.wordde.view import WordDeView

Rows = dict[str, Masks]
"""For each hand and for the rogues, its letters in each of some deals."""
Points = NDArray[np.float64]

DEALS = 160  # to judge the answers on
TRIALS = 480  # those deals over again, with the rivals' ties broken afresh
IDEAS = 48  # the deals whose rogues and whose hands are tried as answers
WINS_PER_POINT = 0.01
"""Real rivals slip, and then points win. So a gamble must gain this much chance for each point that it gives up."""
TIE = 0.01
"""Odds this close together are a tie to a rival."""


def answer_to_win(view: WordDeView, known: Deduction, likeliest: Answer, rng: Random) -> Answer:
    if known.deals == 1:
        return likeliest
    pack = known.evidence.pack
    deals = {row: np.tile(masks, TRIALS // len(masks)) for row, masks in _rows(known, DEALS, rng).items()}
    rivals = _rivals_scores(view, known, deals, rng)
    banked = sum(
        ROGUE_POINTS[answer.round] * _matches(np.uint32(mask_of(answer.rogues, pack)), deals[ROGUE_ROW])
        for answer in view.answers
    )
    best = rivals.max(axis=0)
    needed, tie_share = best - banked, 1 / (1 + (rivals == best).sum(axis=0))

    # The likeliest letters come first, so that they stand unless others do better.
    named = {ROGUE_ROW: likeliest.rogues, **(likeliest.agents or {})}
    ideas = {row: np.insert(masks, 0, mask_of(named[row], pack)) for row, masks in _rows(known, IDEAS, rng).items()}
    points, means = {}, {}
    for row, (_, each) in called_for(view, LAST_ROUND, known.evidence.tallies).items():
        points[row] = each * _matches(ideas[row][:, None], deals[row])
        means[row] = each * flags(ideas[row], len(pack)) @ known.chances[row]
    scores = points.pop(ROGUE_ROW)[:, None] + sum(points.values())
    wins = ((scores > needed) + (scores == needed) * tie_share).mean(axis=2)
    worth = wins + WINS_PER_POINT * (means.pop(ROGUE_ROW)[:, None] + sum(means.values()))
    rogues, agents = np.unravel_index(worth.round(9).argmax(), worth.shape)

    def letters(row: str, idea: np.intp) -> str:
        return "".join(pack[place] for place in places_in(int(ideas[row][idea])))

    hands = {other: letters(other, agents) for other in known.evidence.tallies}
    return Answer(letters(ROGUE_ROW, rogues), hands, round=view.round)


def called_for(view: WordDeView, this_round: int, opponents: Iterable[Seat]) -> dict[str, tuple[int, int]]:
    """For each row of the answer that closes a round, how many letters are named and the points for each."""
    rogues = {ROGUE_ROW: (ROGUES, ROGUE_POINTS[this_round])} if this_round in ROGUE_POINTS else {}
    return rogues | dict.fromkeys(opponents if this_round == LAST_ROUND else (), (view.hand_size, AGENT_POINTS))


def _rows(known: Deduction, size: int, rng: Random) -> Rows:
    hands = known.sample(size, rng)
    return {**hands, ROGUE_ROW: known.evidence.unseen & ~np.bitwise_or.reduce(list(hands.values()))}


def _matches(named: Masks | np.uint32, held: Masks) -> Points:
    matches: Points = np.bitwise_count(named & held).astype(np.float64)
    return matches


def _rivals_scores(view: WordDeView, known: Deduction, deals: Rows, rng: Random) -> Points:
    """By rival and deal, their final score."""
    pack, draws = known.evidence.pack, np.random.default_rng(rng.getrandbits(64))
    own = np.full_like(deals[ROGUE_ROW], mask_of(view.hand or "", pack))
    deals = dict.fromkeys(view.seats, own) | deals
    scores = np.zeros((len(known.evidence.tallies), len(own)))
    for this_round in ROGUE_POINTS:
        public = public_evidence(view, this_round, pack)
        choices = fitting_hands(public, rng, draws)
        for score, rival in zip(scores, known.evidence.tallies, strict=True):
            others = [seat for seat in view.seats if seat != rival]
            odds = _odds(public, choices, rival, deals[rival], draws)
            for row, (named, each) in called_for(view, this_round, others).items():
                ranked = np.argsort(-odds[row] - TIE * draws.random(odds[row].shape))
                score += each * (deals[row][:, None] >> ranked[:, :named] & 1).sum(axis=1)
    return scores


def _odds(
    public: Evidence, choices: dict[Seat, Masks], rival: Seat, hands: Masks, draws: np.random.Generator
) -> dict[str, Points]:
    """For each row of a rival's clue board, the odds of each letter if they hold each of these hands."""
    others = [seat for seat in choices if seat != rival]
    distinct, which = np.unique(hands, return_inverse=True)
    odds = np.zeros((len(distinct), len(choices), len(public.pack)))
    for board, hand in zip(odds, distinct, strict=True):
        supposed = deal_out([choices[seat] for seat in others], hand, SUPPOSED_DEALS, draws)
        if supposed is not None:
            board.flat[:] = cells_of(supposed, public.unseen & ~hand, len(public.pack)).mean(axis=0)
    return dict(zip([*others, ROGUE_ROW], odds[which].swapaxes(0, 1), strict=True))
