"""What the harness in `tests/games/random_play.py` needs to know of WordDe Challenge."""

from itertools import cycle
from string import ascii_uppercase

from msgspec.structs import replace

from tests.games.sampling import SEATS, any_word, every_option
from wordroom.games.wordde import moves as wordde
from wordroom.games.wordde.hint_requests import HintRequest
from wordroom.games.wordde.options import WordDeOptions
from wordroom.games.wordde.state import ClueProposal

# Every combination of options, with the sizes of table taken in turn.
_SIZES = {False: cycle((3, 4, 5)), True: cycle((7, 9, 6))}
TABLES = [(options, next(_SIZES[options.teams])) for options in every_option(WordDeOptions)]
REFUSALS = {"not_allowed", "bad_word", "unknown_word", "repeated_letters", "no_own_agent", "bad_target", "bad_answer"}


def any_move(state, _seat, rng):
    def letters(most):
        return "".join(rng.sample(ascii_uppercase, most))

    other = rng.choice([*state.seats, *SEATS[:5]])
    moves = {
        "opening": wordde.Open(any_word(rng)),
        "asking": wordde.Ask(other, any_word(rng)),
        "answering": wordde.Answer(
            letters(rng.choice([2, 3, 3])), rng.choice([None, {other: letters(rng.randint(0, 7))}])
        ),
        "ahead": wordde.Propose(any_word(rng), rng.choice([None, other])),
        "stuck": wordde.AskHint(rng.random() < 0.5),
        "any": wordde.Mark(rng.choice([other, "rogue"]), letters(1), rng.choice(["no", "yes", "maybe", None])),
    }
    return moves[rng.choice([*moves, *[state.phase] * 8])]


def redraw(state, viewer, rng):
    if state.phase == "finished":
        return state
    deal = state.deal
    seat = next((agency for agency, team in deal.teams.items() if viewer in team.members), viewer)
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
    proposals = {
        agency: state.proposals.get(agency, {}) if agency == seat else {team.members[-1]: ClueProposal(letters(), seat)}
        for agency, team in deal.teams.items()
    }
    hints = state.hints | {other: HintRequest(rng.randint(1, 99), True, marks[other], 0, "") for other in marks}
    return replace(state, deal=deal, answers=answers, marks=marks | own_marks, proposals=proposals, hints=hints)


def scores_and_best(state, _events):
    scores = dict.fromkeys(state.seats, 0)
    for answer in state.answers:
        scores[answer.by] += sum(3 * answer.round - 8 for letter in answer.rogues if letter in state.deal.rogues)
        for opponent, letters in answer.agents.items():
            scores[answer.by] += sum(2 for letter in letters if letter in state.deal.hands[opponent])
    scores |= {member: scores[agency] for agency, team in state.deal.teams.items() for member in team.members}
    return scores, max(scores.values())


SLIPS = {
    "a rogue": lambda state: min(state.deal.rogues),
    "another hand": lambda state: "E" in state.deal.hands["s1"],
    "a spare still to come": lambda state: state.deal.spares[-1],
    "a sealed answer": lambda state: state.answers[-1:],
    "another's marks": lambda state: state.marks.get("s1"),
}
