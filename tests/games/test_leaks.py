"""Redraw all that a seat or a watcher cannot know, and what it is sent does not change by a byte."""

from random import Random
from string import ascii_uppercase

import pytest
from msgspec import json
from msgspec.structs import replace

from tests.games.random_play import CASES, played, words
from wordroom.games.registry import GAMES
from wordroom.games.party.state import Verdict

STATES_PER_GAME = 25


def redraw_party(state, seat, rng):
    sides = (s if seat in s.seats else replace(s, proposals={s.seats[0]: rng.choice(words()[0])}) for s in state.sides)
    state = replace(state, sides=tuple(sides))
    own = next((side for side in state.sides if seat in side.seats), None)
    if state.phase != "guessing" or own is state.sides[state.round - 1]:
        return state
    found_it = own is not None and any(row.word == state.secret for row in own.rows)

    def word():
        return rng.choice(words()[0])

    def coin():
        return rng.random() < 0.5

    def redraw_row(row, is_visible):
        row = replace(row, wrong=coin())
        if is_visible or row.word is None:
            return row
        return replace(row, word=word(), tiles=row.tiles and "".join(rng.sample(row.tiles, 5)), corrected=coin())

    def redraw_side(side):
        is_visible = found_it or side is own
        rows = tuple(redraw_row(row, is_visible) for row in side.rows)
        return replace(side, rows=rows, verdict=side.verdict if is_visible else Verdict(word(), coin(), None))

    return replace(state, secret=word(), rare=coin(), sides=tuple(map(redraw_side, state.sides)))


def redraw_wordde(state, seat, rng):
    if state.phase == "finished":
        return state
    deal = state.deal
    unseen = [letter for letter in ascii_uppercase if letter not in deal.hands.get(seat, "") + state.revealed]
    rng.shuffle(unseen)

    def draw(pile):
        return "".join(unseen.pop() for _ in pile)

    def letters():
        return "".join(rng.sample(ascii_uppercase, 3))

    hands = {holder: hand if holder == seat else draw(hand) for holder, hand in deal.hands.items()}
    shown = len(state.revealed)
    deal = replace(deal, hands=hands, rogues=draw(deal.rogues), spares=deal.spares[:shown] + draw(deal.spares[shown:]))
    answers = tuple(
        answer if answer.by == seat else replace(answer, rogues=letters(), agents={state.seats[0]: letters()})
        for answer in state.answers
    )
    marks = {other: {"rogue": dict.fromkeys(letters(), "yes")} for other in state.seats if other != seat}
    own_marks = {holder: board for holder, board in state.marks.items() if holder == seat}
    return replace(state, deal=deal, answers=answers, marks=marks | own_marks)


REDRAW = {"party": redraw_party, "wordde": redraw_wordde}


def leaks(case, sent):
    """Each (state, viewer) for which `sent` depends on something hidden."""
    table, states, _ = played(case)
    rng = Random(str(case))
    for state in rng.sample(states, min(len(states), STATES_PER_GAME)):
        for viewer in (None, *table.outcome.scores):
            if json.encode(sent(state, viewer)) != json.encode(sent(REDRAW[case.name](state, viewer, rng), viewer)):
                yield state, viewer


@pytest.mark.parametrize("case", CASES, ids=str)
def test_no_view_depends_on_what_its_viewer_cannot_know(case):
    game = GAMES[case.name]

    def sent(state, viewer):
        # Even the moment at which an assist is worked out afresh could tell its viewer something.
        return game.view(state, viewer), viewer and game.assist_key(state, viewer), game.waiting(state)

    assert next(leaks(case, sent), None) is None


def rows(state):
    return [row for side in state.sides for row in side.rows]


SLIPS = {
    "the secret's first letter": ("party", lambda state: (state.secret or "")[:1]),
    "whether the secret is rare": ("party", lambda state: state.rare),
    "a rival's letters": ("party", lambda state: [row.word for row in rows(state)]),
    "where a rival's tiles lie": ("party", lambda state: [row.tiles for row in rows(state)]),
    "the Host's slips": ("party", lambda state: any(row.wrong for row in rows(state))),
    "a rival's challenged word": ("party", lambda state: [side.verdict for side in state.sides]),
    "a rival team's proposals": ("party", lambda state: [side.proposals for side in state.sides]),
    "a rogue": ("wordde", lambda state: min(state.deal.rogues)),
    "another hand": ("wordde", lambda state: "E" in state.deal.hands["s1"]),
    "a spare still to come": ("wordde", lambda state: state.deal.spares[-1]),
    "a sealed answer": ("wordde", lambda state: state.answers[-1:]),
    "another's marks": ("wordde", lambda state: state.marks.get("s1")),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_the_check_catches_a_view_that_gives_away(slip):
    name, given_away = SLIPS[slip]
    case = next(case for case in CASES if case.name == name and case.players == 4)

    def sent(state, viewer):
        return GAMES[name].view(state, viewer), given_away(state)

    caught = {viewer for _, viewer in leaks(case, sent)}
    assert None in caught
    assert len(caught) > 1
