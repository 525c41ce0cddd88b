"""The expert, who sets par. It knows only what the player does, and asks only familiar words."""

from random import Random

import numpy as np

from wordroom.games.case.ai.knowledge import deduce, is_sure, position_of
from wordroom.games.case.moves import Accuse, CaseMove, GiveUpCase
from wordroom.games.case.view import CaseView
from wordroom.games.game import Level, Seat, Suggestion
from wordroom.games.wordde.ai.deduction import Deduction
from wordroom.games.wordde.ai.forecast import Forecast
from wordroom.games.wordde.ai.vocabulary import vocabulary
from wordroom.games.wordde.deal import ROGUES
from wordroom.games.wordde.moves import ROGUE_ROW, Ask, Mark
from wordroom.games.wordde.proofs.board import Position
from wordroom.games.wordde.proofs.prover import Prover
from wordroom.languages import Language

# Every word is tried on a rough spread of deals, and the most promising for each rival on a fine one.
ROUGH_SPREAD = 256
FINE_SPREAD = 1024
SHORTLIST = 128

# In bits, found by playing seeded cases.
SUSPECT_BONUS = 0.5
"""Draws to the shortlist the letters that may be either rogue or the rival's."""
SHARPENING_WORTH = 2.0
"""What it is worth to move the rogues' chances, beside learning about the hands."""


def best_question(position: Position, known: Deduction, language: Language, rng: Random) -> tuple[str, str]:
    """The rival and the word that do most to make the asker sure of the rogues."""
    words = vocabulary(language, "familiar").without(clue.word for clue in position.clues)
    rough, fine = Forecast(known, ROUGH_SPREAD, rng), Forecast(known, FINE_SPREAD, rng)
    spellings = words.spellings()
    worths = {}
    for rival in position.sizes:
        doubts = np.append(np.minimum(known.chances[ROGUE_ROW], known.chances[rival]), 0)[spellings].sum(axis=0)
        promise = rough.bits(rough.split(rival, spellings)) + SUSPECT_BONUS * doubts
        shortlist = np.argsort(-promise, kind="stable")[:SHORTLIST]
        split = fine.split(rival, spellings[:, shortlist])
        worth = fine.bits(split) + SHARPENING_WORTH * fine.sharpening(split, ROGUE_ROW)
        worths[rival, str(words.words[shortlist[worth.argmax()]])] = worth.max()
    return max(worths, key=worths.__getitem__)


def suggest(view: CaseView, _seat: Seat, language: Language, rng: Random) -> Suggestion:
    position = position_of(view, language)
    rival, word = best_question(position, deduce(position), language, rng)
    return Suggestion(word, rival)


def choose_move(view: CaseView, _seat: Seat, _level: Level, language: Language, rng: Random) -> CaseMove:
    """No room seats a bot at a case, so there is one way of playing for all levels."""
    position = position_of(view, language)
    if view.lesson:
        return _next_mark(view, view.lesson.goal, Prover(position))
    known = deduce(position)
    if view.used < view.limit and not is_sure(known):
        return Ask(*best_question(position, known, language, rng), round=view.round)
    likeliest = np.argsort(-known.chances[ROGUE_ROW], kind="stable")[:ROGUES]
    return Accuse("".join(position.alphabet[place] for place in likeliest), round=view.round)


def _next_mark(view: CaseView, goal: dict[str, str], prover: Prover) -> Mark | GiveUpCase:
    for row, letters in goal.items():
        for letter in letters:
            if steps := prover.prove(row, letter):
                move = Mark(row, letter, "yes" if steps[-1].holds else "no")
                if view.marks.get(row, {}).get(letter) != move.mark:
                    return move
    return GiveUpCase(round=view.round)
