"""Dealing a case of any kind, with its par."""

from collections.abc import Iterator
from dataclasses import replace as with_changes
from itertools import islice
from random import Random

from msgspec.structs import replace

from wordroom.games.case.ai.expert import best_question
from wordroom.games.case.ai.knowledge import deduce, first_position, is_sure
from wordroom.games.case.ai.training import Puzzle
from wordroom.games.case.events import CaseClue, CaseDealt
from wordroom.games.case.lessons import deal_lesson
from wordroom.games.case.options import CaseOptions
from wordroom.games.case.rules import MOST_QUESTIONS, RIVALS
from wordroom.games.game import LineUp, Seat
from wordroom.games.wordde.ai.vocabulary import vocabulary
from wordroom.games.wordde.deal import draw, in_order, pack_of
from wordroom.games.wordde.scoring import count
from wordroom.languages import Language

GIVEN_FOR_EACH_RIVAL = 2
PAR_ALLOWANCE = 2
MOST_DEALS = 500
"""Far more than a training case takes, unless a house has denied most of the dictionary."""


def deal(players: LineUp, options: CaseOptions, language: Language, rng: Random) -> CaseDealt:
    (seat,) = players
    if options.lesson:
        return deal_lesson(seat, options, options.lesson, language.code)
    if options.level:
        return _training_case(seat, options, options.level, language, rng)
    dealt = _hands(seat, options, language, rng)
    given = islice(_random_clues(dealt, language, rng), GIVEN_FOR_EACH_RIVAL * len(RIVALS))
    dealt = replace(dealt, clues=tuple(given), limit=MOST_QUESTIONS)
    expert = _expert_questions(dealt, language, rng)
    return replace(dealt, expert=expert, par=min(len(expert) + PAR_ALLOWANCE, MOST_QUESTIONS))


def _training_case(seat: Seat, options: CaseOptions, level: int, language: Language, rng: Random) -> CaseDealt:
    for _ in range(MOST_DEALS):
        dealt = _hands(seat, options, language, rng)
        if chosen := Puzzle(dealt, language).choose_clues(_random_clues(dealt, language, rng), level):
            return replace(dealt, clues=tuple(chosen))
    raise ValueError(f"The dictionary has too few words for a training case of level {level}")


def _hands(seat: Seat, options: CaseOptions, language: Language, rng: Random) -> CaseDealt:
    pack = pack_of(language)
    # The player's hand is drawn under a name of its own, since a seat may have a rival's.
    hands, rogues, spares = draw(["", *RIVALS], pack, rng)
    return CaseDealt(seat, options, hands.pop(""), hands, rogues, in_order(spares, pack), clues=())


def _random_clues(dealt: CaseDealt, language: Language, rng: Random) -> Iterator[CaseClue]:
    """For each rival in turn, an everyday word with a new set of letters, which tells the player something."""
    words = vocabulary(language, "everyday").words.tolist()
    rng.shuffle(words)
    telling = (word for word in words if not set(word) <= set(dealt.hand + dealt.spares))
    for turn, word in enumerate(telling):
        rival = RIVALS[turn % len(RIVALS)]
        yield CaseClue(rival, word, count(word, dealt.rivals[rival]))


def _expert_questions(dealt: CaseDealt, language: Language, rng: Random) -> tuple[CaseClue, ...]:
    position = first_position(dealt, language)
    asked: list[CaseClue] = []
    while len(asked) < MOST_QUESTIONS and not is_sure(known := deduce(position)):
        rival, word = best_question(position, known, language, rng)
        asked.append(CaseClue(rival, word, count(word, dealt.rivals[rival])))
        position = with_changes(position, clues=(*dealt.clues, *asked))
    return tuple(asked)
