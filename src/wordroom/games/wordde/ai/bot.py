"""The computer as a player, at three levels, and as an adviser."""

from random import Random
from typing import NamedTuple

import numpy as np

from wordroom.games.game import Level, Seat, Suggestion
from wordroom.games.wordde.ai.deduction import Chances, Deduction
from wordroom.games.wordde.ai.evidence import Evidence
from wordroom.games.wordde.ai.last_answer import answer_to_win
from wordroom.games.wordde.ai.lead import leading_question, sly_opening
from wordroom.games.wordde.ai.questions import most_telling, quiet_opening
from wordroom.games.wordde.ai.vocabulary import Reach, legal_clues
from wordroom.games.wordde.deal import ROGUES, pack_of
from wordroom.games.wordde.moves import ROGUE_ROW, Answer, Ask, Open
from wordroom.games.wordde.scoring import LAST_ROUND
from wordroom.games.wordde.view import WordDeView
from wordroom.languages import Language


class Limits(NamedTuple):
    """How a lesser bot falls short of the expert."""

    memory: int  # how many of the latest clues about each opponent it reasons from
    ideas: int  # how many everyday words come to mind when it must give a clue


LIMITS: dict[Level, Limits] = {"easy": Limits(memory=3, ideas=1), "normal": Limits(memory=6, ideas=20)}


def choose_move(view: WordDeView, seat: Seat, level: Level, language: Language, rng: Random) -> Open | Ask | Answer:
    limits = LIMITS.get(level)
    if view.phase == "answering":
        known = Deduction(_remembered(view, seat, language, limits))
        answer = likeliest_answer(view, known, rng)
        return answer if limits or view.round < LAST_ROUND else answer_to_win(view, known, answer, rng)
    clue = _limited_clue(view, seat, language, limits, rng) if limits else expert_clue(view, seat, language, rng)
    if clue.target is None:
        return Open(clue.word, round=view.round)
    return Ask(clue.target, clue.word, round=view.round)


def suggest(view: WordDeView, seat: Seat, language: Language, rng: Random) -> Suggestion:
    return expert_clue(view, seat, language, rng)


def expert_clue(view: WordDeView, seat: Seat, language: Language, rng: Random, reach: Reach = "familiar") -> Suggestion:
    if view.phase == "opening":
        return Suggestion(sly_opening(view, legal_clues(view, seat, language, "everyday"), rng))
    words = legal_clues(view, seat, language, reach)
    target, word = leading_question(view, seat, Deduction(Evidence.of(view, seat, words.pack)), words, rng)
    return Suggestion(word, target)


def _limited_clue(view: WordDeView, seat: Seat, language: Language, limits: Limits, rng: Random) -> Suggestion:
    words = legal_clues(view, seat, language, "everyday")
    ideas = words.pick(np.array(rng.sample(range(len(words.words)), min(limits.ideas, len(words.words)))))
    if view.phase == "opening":
        return Suggestion(quiet_opening(view, ideas, rng))
    target, word = most_telling(Deduction(_remembered(view, seat, language, limits)), ideas, rng)
    return Suggestion(word, target)


def _remembered(view: WordDeView, seat: Seat, language: Language, limits: Limits | None) -> Evidence:
    evidence = Evidence.of(view, seat, pack_of(language))
    if limits is None:
        return evidence
    return evidence._replace(tallies={other: some[-limits.memory :] for other, some in evidence.tallies.items()})


def likeliest_answer(view: WordDeView, known: Deduction, rng: Random) -> Answer:
    evidence, chances = known.evidence, known.chances
    agents = {other: _likeliest(chances[other], view.hand_size, evidence.pack, rng) for other in evidence.tallies}
    rogues = _likeliest(chances[ROGUE_ROW], ROGUES, evidence.pack, rng)
    return Answer(rogues, agents if view.round == LAST_ROUND else None, round=view.round)


def _likeliest(chances: Chances, how_many: int, pack: str, rng: Random) -> str:
    places = sorted(rng.sample(range(len(pack)), len(pack)), key=lambda place: -chances[place])
    return "".join(pack[place] for place in sorted(places[:how_many]))
