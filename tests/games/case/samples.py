"""What the harness in `tests/games/random_play.py` needs to know of the Case."""

from string import ascii_uppercase

from msgspec.structs import replace

from tests.games.sampling import NON_WORDS, any_word, every_option
from wordroom.games.case.events import CaseAccused, CaseAsked, CaseClue
from wordroom.games.case.moves import Accuse, GiveUpCase
from wordroom.games.case.options import CaseOptions
from wordroom.games.wordde.hint_requests import HintRequest
from wordroom.games.wordde.moves import Ask, AskHint, Mark

# A lesson is the same whatever the level.
TABLES = [(options, 1) for options in every_option(CaseOptions) if not (options.level and options.lesson)]
REFUSALS = {"not_allowed", "bad_word", "unknown_word", "bad_target", "bad_answer"}


def any_move(state, _seat, rng):
    row = rng.choice(["a", "b", "rogue"])
    if state.hints > 1 and state.deal.options.lesson == 1:
        return GiveUpCase()
    moves = [
        Ask(row, any_word(rng)),
        Ask(row, rng.choice(NON_WORDS)),
        Accuse("".join(rng.sample(ascii_uppercase, rng.choice([2, 3])))),
        Mark(rng.choice([row, "s1"]), rng.choice(ascii_uppercase), rng.choice(["no", "yes", "maybe", None])),
        AskHint(rng.random() < 0.5),
    ]
    return rng.choices(moves, [6, 6, 1, 4, 4])[0]


def redraw(state, seat, rng):
    if state.phase == "finished":
        return state
    deal, playing = state.deal, seat == state.deal.seat
    unseen = [letter for letter in ascii_uppercase if letter not in deal.spares + deal.hand * playing]
    rng.shuffle(unseen)

    def draw(pile):
        return "".join(unseen.pop() for _ in pile)

    deal = replace(
        deal,
        hand=deal.hand if playing else draw(deal.hand),
        rivals={rival: draw(hand) for rival, hand in deal.rivals.items()},
        rogues=draw(deal.rogues),
        par=rng.randint(2, 15),
        expert=(CaseClue("a", any_word(rng), 1),),
    )
    if playing:
        return replace(state, deal=deal)
    marks = {"rogue": {rng.choice(ascii_uppercase): "yes"}}
    return replace(state, deal=deal, marks=marks, hint=HintRequest(rng.randint(1, 99), False, marks, 0, ""))


def scores_and_best(state, history):
    used, solved = 0, state.deal.lesson and not state.gave_up
    for event, _ in history:
        if isinstance(event, CaseAccused):
            solved = event.rogues == state.deal.rogues
            used += 0 if solved else 2
        used += isinstance(event, CaseAsked)
    used = min(used, 0 if state.deal.options.level else 15)
    return {state.deal.seat: used}, used if solved else None


SLIPS = {
    "a rogue": lambda state: min(state.deal.rogues),
    "a rival's hand": lambda state: state.deal.rivals["a"],
    "par": lambda state: state.deal.par,
    "the expert's questions": lambda state: state.deal.expert,
}
