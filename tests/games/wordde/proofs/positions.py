"""Positions from games in which everyone asks at random, and what exact counting says of them."""

from functools import cache

from wordroom.games.wordde.ai.deduction import Deduction
from wordroom.games.wordde.ai.evidence import Evidence
from wordroom.games.wordde.proofs.board import Position
from wordroom.games.wordde.state import Clue
from wordroom.languages import load_language

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
HAND_SIZES = {3: 7, 4: 5, 5: 4}


@cache
def _words():
    return sorted(load_language().lexicon.picks)


def random_position(players, rng):
    """What the first seat knows at the end of one of the six rounds, and the truth: who holds which letters."""
    pack, size, rounds = rng.sample(ALPHABET, len(ALPHABET)), HAND_SIZES[players], rng.randint(1, 6)
    seats = [f"s{number}" for number in range(players)]
    hands = {seat: "".join(sorted(pack.pop() for _ in range(size))) for seat in seats}
    revealed = "".join(pack[3:][: rounds - 1])
    clues = []
    for round_ in range(rounds + 1):
        for seat in seats:
            target = rng.choice([other for other in seats if other != seat]) if round_ else seat
            while True:
                word = rng.choice(_words())
                count = len(set(word) & set(hands[target]))
                may_open = count and len(set(word)) == len(word)
                if (round_ or may_open) and all(set(word) != set(clue.word) for clue in clues):
                    break
            clues.append(Clue(round_, seat, target, word, count))
    own = hands.pop(seats[0])
    return Position(ALPHABET, dict.fromkeys(hands, size), own, revealed, clues), {**hands, "rogue": "".join(pack[:3])}


def exact_facts(position):
    """Whether the row holds the letter, for each unseen cell that is the same in every deal that fits."""
    clues = [clue for clue in position.clues if clue.target in position.sizes]
    seats = ["me", *position.sizes]
    known = Deduction(Evidence.from_table(seats, "me", position.own, position.revealed, clues, position.alphabet))
    return {
        (row, letter): bool(chance)
        for row, chances in known.chances.items()
        for letter, chance in zip(position.alphabet, chances.tolist(), strict=True)
        if chance in (0, 1) and letter not in position.own + position.revealed
    }
