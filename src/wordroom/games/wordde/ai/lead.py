"""The expert's clues, which play for its lead: they tell it much and its rivals little."""

from random import Random

import numpy as np

from wordroom.games.game import Seat
from wordroom.games.wordde.ai.deduction import Deduction
from wordroom.games.wordde.ai.evidence import mask_of
from wordroom.games.wordde.ai.forecast import Forecast
from wordroom.games.wordde.ai.last_answer import called_for
from wordroom.games.wordde.ai.questions import Question, shuffled_targets
from wordroom.games.wordde.ai.rivals import NOISE, Lesson, Reals, Rivals, bits_in, cells_of, covariance, flags
from wordroom.games.wordde.ai.vocabulary import Vocabulary
from wordroom.games.wordde.deal import ROGUES
from wordroom.games.wordde.moves import ROGUE_ROW
from wordroom.games.wordde.scoring import ROGUE_POINTS
from wordroom.games.wordde.view import WordDeView

OPENINGS = 6  # the best few, to choose among
SPREAD = 1024  # the deals that stand for what the asker believes
LONG_LIST = 400  # for each target, the words that are tried on the rivals
FINALISTS = 256  # over all targets, the questions whose worth to the asker is counted out

# The weights were found by playing seeded games.
OWN_LETTER_WEIGHT = -2
"""In an opening, a common letter is worth having unless it is the opener's own."""
POINTS_PER_BIT = {1: 4.5, 2: 4.5, 3: 4.5, 4: 3.5, 5: 2.25, 6: 0.5}
"""By round. Early on any knowledge will come in useful; by the end only what changes an answer does."""
SECRECY = {1: 0.0, 2: 0.4, 3: 1.0, 4: 1.0, 5: 1.0, 6: 1.0}
"""By round, what a point for the rivals costs. What is kept from them early they mostly find out anyway."""
AGENT_STAKE = 1.5
"""What placing a letter in a hand counts for, beside the points still to be had for a rogue."""
NEXT_ANSWER = 1.5
"""The weight of the points that a question adds to the answer which closes its round."""
RIVALS_BITS = 0.3
"""What a bit is worth to a rival, who does not choose how to follow it up, against its worth to the asker."""


def sly_opening(view: WordDeView, words: Vocabulary, rng: Random) -> str:
    """A rare letter of one's own among common ones that one lacks, which then draw the suspicion."""
    letters = flags(words.masks, len(words.pack))
    own = flags(np.array([mask_of(view.hand or "", words.pack)], np.uint32), len(words.pack))[0]
    worth = letters @ (letters.sum(axis=0) * np.where(own, OWN_LETTER_WEIGHT, 1))
    held = letters @ own
    fewest = np.flatnonzero(held == held.min())
    return str(rng.choice(words.words[fewest[np.argsort(-worth[fewest], kind="stable")[:OPENINGS]]].tolist()))


def leading_question(view: WordDeView, seat: Seat, known: Deduction, words: Vocabulary, rng: Random) -> Question:
    """The question worth most to the asker, less what it is worth to their rivals."""
    by_row, per_bit = _stakes_by_row(view.round, known), POINTS_PER_BIT[view.round]
    stakes = stakes_by_cell(view.round, known)
    rivals = Rivals(view, seat, known, stakes, rng) if SECRECY[view.round] else None
    promises = _promises(known, words, stakes, per_bit, rng)
    forecast = Forecast(known, SPREAD, rng)
    worths = {}
    for target in shuffled_targets(known, rng):
        listed = np.argsort(-promises[target], kind="stable")[:LONG_LIST]
        cost = cost_of(rivals.lesson(target, words.masks[listed]), view.round) if rivals else np.zeros(len(listed))
        kept = np.argsort(cost - promises[target][listed], kind="stable")[: FINALISTS // len(promises)]
        finalists = words.pick(listed[kept])
        split = forecast.split(target, finalists.spellings())
        points = sum(stake * forecast.sharpening(split, row) for row, stake in by_row.items())
        for row, (named, each) in called_for(view, view.round, promises).items():
            points += NEXT_ANSWER * each * forecast.hits(split, row, named)
        worth = points + per_bit * forecast.bits(split) - cost[kept]
        worths[Question(target, str(finalists.words[worth.argmax()]))] = worth.max()
    return max(worths, key=worths.__getitem__)


def cost_of(lesson: Lesson, this_round: int) -> Reals:
    """What it costs the asker that the rivals learn this."""
    return SECRECY[this_round] * (lesson.points + RIVALS_BITS * POINTS_PER_BIT[this_round] * lesson.bits)


def _stakes_by_row(this_round: int, known: Deduction) -> dict[str, float]:
    """For each row, the points still to be had for placing a letter in it."""
    for_a_rogue = sum(points for round_, points in ROGUE_POINTS.items() if round_ >= this_round)
    return {ROGUE_ROW: for_a_rogue * ROGUES / known.left_over, **dict.fromkeys(known.evidence.tallies, AGENT_STAKE)}


def stakes_by_cell(this_round: int, known: Deduction) -> Reals:
    by_row = _stakes_by_row(this_round, known)
    in_order = [by_row[row] for row in [*known.evidence.tallies, ROGUE_ROW]]
    return np.repeat(np.array(in_order, np.float32), len(known.evidence.pack))


def _promises(known: Deduction, words: Vocabulary, stakes: Reals, per_bit: float, rng: Random) -> dict[Seat, Reals]:
    """For each target, a quick estimate of every word's worth to the asker, made as the rivals' is."""
    agents = len(words.pack)
    letters = flags(words.masks, agents)
    cells = cells_of(np.array(list(known.sample(SPREAD, rng).values())), known.evidence.unseen, agents)
    doubts = cells - cells.mean(axis=0)
    promises = {}
    for number, target in enumerate(known.evidence.tallies):
        row = slice(number * agents, (number + 1) * agents)
        together = covariance(doubts, row)
        variance, reach = (
            np.einsum("wl,wl->w", letters @ form, letters)
            for form in (together[:, row], together * stakes @ together.T)
        )
        promises[target] = reach / (variance + NOISE) + per_bit * bits_in(variance)
    return promises
