"""What the harness in `tests/games/random_play.py` needs to know of Word Party."""

from itertools import combinations, product
from random import Random

from msgspec.structs import asdict, replace

from tests.games.sampling import SEATS, any_word, words
from wordroom.games.party import moves as party
from wordroom.games.party.events import GaveUp, RoundEnded, RoundStopped
from wordroom.games.party.game import GAME as PARTY
from wordroom.games.party.options import PartyOptions
from wordroom.games.party.state import ChallengeResult
from wordroom.games.party.tiles import tiles_for

CHOICES = {
    "fast": [False, True],
    "timer": [None, 60, 90],
    "review": ["auto", "host"],
    "teams": [False, True],
    "first_host": [None, SEATS[1]],
    "secrets": ["any", "everyday", "list"],
    "host": ["rotate", "computer", "fixed"],
    "rounds": [None, 1, 3],
    "hard": [False, True],
}
assert tuple(CHOICES) == PartyOptions.__struct_fields__, "say which values of the new option to play with"


def covering_options():
    """Under each kind of Host, every pair of the other options' values that can be played together."""
    every = [PartyOptions(*values) for values in product(*CHOICES.values())]
    Random(1).shuffle(every)
    covered = set()
    for options in every:
        if options.review == "host" if options.host == "computer" else options.secrets == "list":
            continue
        pairs = {(options.host, pair) for pair in combinations(asdict(options).items(), 2)}
        if pairs - covered:
            covered |= pairs
            yield options


def table_for(options, rng):
    players = rng.randint(2, 7 if options.teams or options.race else 4)
    return PARTY.seating.settle(options, dict.fromkeys(SEATS[:players]), SEATS[0]), players


TABLES = [
    (PartyOptions(), 4),
    (PartyOptions(host="computer", secrets="list", hard=True), 1),
    (PartyOptions(host="fixed", first_host=SEATS[0], review="host"), 2),
    (PartyOptions(host="computer", rounds=2), 40),
    *(table_for(options, Random(number)) for number, options in enumerate(covering_options())),
]
REFUSALS = {"bad_request", "not_allowed", "stale", "bad_word", "unknown_word", "bad_secret", "hard_mode"}


def any_move(state, seat, rng):
    if rng.random() < 0.02:
        return rng.choice([party.GiveUp(), party.EndRound()])
    side = rng.randrange(len(state.sides) + 1)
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
    return rng.choice(rng.choice([anything, *[hosting if state.is_host(state.side_of(seat)) else guessing] * 2]))


def redraw(state, seat, rng):
    sides = (s if seat in s.seats else replace(s, proposals={s.seats[0]: rng.choice(words()[0])}) for s in state.sides)
    state = replace(state, sides=tuple(sides))
    own = next((side for side in state.sides if seat in side.seats), None)
    host = {"rotate": state.sides[(state.round - 1) % len(state.sides)], "fixed": state.sides[0]}.get(
        state.options.host
    )
    if state.phase != "guessing" or (own and own is host):
        return state
    races_alone = len(state.sides) == {"computer": 1, "fixed": 2}.get(state.options.host)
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
        is_visible = found_it or side is own or races_alone
        rows = tuple(redraw_row(row, is_visible) for row in side.rows)
        return replace(side, rows=rows, verdict=side.verdict if is_visible else ChallengeResult(word(), coin(), None))

    return replace(state, secret=word(), rare=coin(), sides=tuple(map(redraw_side, state.sides)))


def scores_and_best(state, events):
    """Each seat's total, worked out from the boards as each round left them."""
    totals, excused = [0] * len(state.sides), set()
    for index, (event, after) in enumerate(events):
        if isinstance(event, GaveUp | RoundStopped):
            excused |= {event.side} if isinstance(event, GaveUp) else set(after.guessers)
        if not isinstance(event, RoundEnded):
            continue
        for number in after.guessers:
            words = [row.word for row in after.sides[number].rows]
            found = after.secret in words
            assert len(words) <= 6
            assert found or len(words) == 6 or number in excused or state.options.fast, f"ended early at event {index}"
            totals[number] += found if state.options.fast else len(words) if found else 7
        excused = set()
    ranked = list(zip(state.sides, totals, strict=True))[state.options.host == "fixed" :]
    scores = {seat: total for side, total in ranked for seat in side.seats}
    return scores, (max if state.options.fast else min)(scores.values())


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
