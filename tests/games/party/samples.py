"""What the harness in `tests/games/random_play.py` needs to know of Word Party."""

from random import Random

from msgspec.structs import replace

from tests.games.sampling import any_word, every_option, words
from wordroom.games.party import moves as party
from wordroom.games.party.events import RoundEnded
from wordroom.games.party.options import PartyOptions
from wordroom.games.party.state import ChallengeResult
from wordroom.games.party.tiles import tiles_for

TABLES = [
    (options, Random(number).randint(2, 7 if options.teams else 4))
    for number, options in enumerate(every_option(PartyOptions))
]
REFUSALS = {"bad_request", "not_allowed", "stale", "bad_word", "unknown_word", "bad_secret"}


def any_move(state, seat, rng):
    side = rng.randrange(4)
    rows = state.sides[side].rows if side < len(state.sides) else ()
    tiles = "".join(rng.choices("GY-", k=5))
    if rows and rows[-1].word and rng.random() < 0.85:
        tiles = tiles_for(rows[-1].word, state.secret)
    guessing = [party.Guess(any_word(rng))] * 5 + [party.Guess(state.secret or "", row=rng.choice([None, 2]))]
    hosting = [party.Review(side, tiles)] * 6 + [party.Challenge(side), party.Correct(side, rng.randrange(3))]
    hosting += [party.SetSecret(any_word(rng))] * 2
    anything = [
        party.Propose(any_word(rng)),
        *guessing,
        *hosting,
        party.SetTimer(rng.choice([None, 60, 90])),
        *[party.NextRound()] * 5,
    ]
    return rng.choice(rng.choice([anything, *[hosting if state.side_of(seat) == state.host else guessing] * 2]))


def redraw(state, seat, rng):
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
        return replace(side, rows=rows, verdict=side.verdict if is_visible else ChallengeResult(word(), coin(), None))

    return replace(state, secret=word(), rare=coin(), sides=tuple(map(redraw_side, state.sides)))


def scores_and_best(state, events):
    """Each seat's total, worked out from the boards as each round left them."""
    totals = [0] * len(state.sides)
    for index, (event, after) in enumerate(events):
        if not isinstance(event, RoundEnded):
            continue
        for number in after.guessers:
            words = [row.word for row in after.sides[number].rows]
            found = after.secret in words
            assert len(words) <= 6
            assert found or len(words) == 6 or state.options.fast, f"the round ended early at event {index}"
            totals[number] += found if state.options.fast else len(words) if found else 7
    scores = {seat: total for side, total in zip(state.sides, totals, strict=True) for seat in side.seats}
    return scores, max(totals) if state.options.fast else min(totals)


def rows(state):
    return [row for side in state.sides for row in side.rows]


SLIPS = {
    "the secret's first letter": lambda state: (state.secret or "")[:1],
    "whether the secret is rare": lambda state: state.rare,
    "a rival's letters": lambda state: [row.word for row in rows(state)],
    "where a rival's tiles lie": lambda state: [row.tiles for row in rows(state)],
    "the Host's slips": lambda state: any(row.wrong for row in rows(state)),
    "a rival's challenged word": lambda state: [side.verdict for side in state.sides],
    "a rival team's proposals": lambda state: [side.proposals for side in state.sides],
}
