"""What the answers are worth."""

from wordroom.games.game import Seat
from wordroom.games.wordde.events import Scored, ScoreParts
from wordroom.games.wordde.state import WordDeState

ROGUE_POINTS = {4: 4, 5: 7, 6: 10}
"""For each round that closes with an answer, the points for each rogue named."""
AGENT_POINTS = 2
LAST_ROUND = max(ROGUE_POINTS)


def count(word: str, letters: str) -> int:
    """How many of these letters the word holds. A repeated letter counts once."""
    return len(set(word).intersection(letters))


def score(state: WordDeState, gone: frozenset[Seat]) -> Scored:
    parts = {seat: _parts(state, seat) for seat in state.seats}
    totals = {
        seat: part.total for agency, part in parts.items() for seat in state.members_of(agency) if seat not in gone
    }
    best = max(totals.values())
    return Scored(parts, tuple(seat for seat, total in totals.items() if total == best))


def _parts(state: WordDeState, seat: Seat) -> ScoreParts:
    answers = [answer for answer in state.answers if answer.by == seat]
    rogues = tuple(ROGUE_POINTS[answer.round] * count(answer.rogues, state.deal.rogues) for answer in answers)
    agents = {
        opponent: AGENT_POINTS * count(answers[-1].agents.get(opponent, ""), hand)
        for opponent, hand in state.deal.hands.items()
        if opponent != seat
    }
    return ScoreParts(rogues, agents, total=sum(rogues) + sum(agents.values()))
