"""How a bot of each level guesses."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

import numpy as np

from wordroom.games.game import Level
from wordroom.games.party import solver
from wordroom.games.party.candidates import Candidates, Clue, Floats
from wordroom.games.party.rules import MISS_SCORE
from wordroom.games.party.state import ROWS
from wordroom.games.party.tiles import tiles_for
from wordroom.lexicon import Lexicon

# So that two experts at one table do not play the same board.
EXPERT_OPENERS = 4
# How many words come to an easy bot's mind, by the rows that it has left: it tries harder towards the end.
EASY_IDEAS = {6: 1, 5: 4, 4: 6, 3: 10, 2: 20, 1: 40}
NORMAL_OPENING_IDEAS = 12


@dataclass(frozen=True)
class Guesser:
    level: Level
    secrets: Candidates
    lexicon: Lexicon
    rng: Random

    def guess(self, clues: Sequence[Clue], rows_left: int) -> str:
        match self.level:
            case "easy":
                return self._casual_guess(clues, rows_left)
            case "normal":
                return self._keen_guess(clues)
            case "expert":
                return self._expert_guess(clues, rows_left)

    def play(self, secret: str) -> list[str]:
        """A whole board against true tiles."""
        clues: list[Clue] = []
        for rows_left in range(ROWS, 0, -1):
            word = self.guess(clues, rows_left)
            clues.append((word, tiles_for(word, secret)))
            if word == secret:
                break
        return [word for word, _ in clues]

    def score(self, secret: str) -> int:
        words = self.play(secret)
        return len(words) if words[-1] == secret else MISS_SCORE

    def mean_score(self, secret: str, games: int) -> float:
        return fmean(self.score(secret) for _ in range(games))

    def _casual_guess(self, clues: Sequence[Clue], rows_left: int) -> str:
        """Think of a few words that keep the greens, and play the one that goes against the fewest other tiles."""
        fitting = self.secrets.fitting(clues)
        if fitting.coarse.all():
            return str(fitting.words[0])
        keeps_greens = self.secrets.unplayed(clues) & ~self.secrets.coarse
        for word, tiles in clues:
            for place, letter in enumerate(word):
                if tiles[place] == "G":
                    keeps_greens &= self.secrets.places[ord(letter) - ord("A")] >> place & 1 == 1
        pool = self.secrets.where(keeps_greens) if keeps_greens.any() else fitting.polite()
        ideas = self._think_of(pool, EASY_IDEAS[rows_left])
        return str(pool.words[min(ideas, key=pool.misfits(clues).__getitem__)])

    def _keen_guess(self, clues: Sequence[Clue]) -> str:
        """Open with common letters, and then play whichever word that fits comes to mind."""
        if clues:
            left = self.secrets.fitting(clues).polite()
            return str(left.words[self._think_of(left, 1)[0]])
        holders = np.count_nonzero(self.secrets.places, axis=1)
        ideas = [str(self.secrets.words[index]) for index in self._think_of(self.secrets, NORMAL_OPENING_IDEAS)]
        return max(ideas, key=lambda word: sum(holders[ord(letter) - ord("A")] for letter in set(word)))

    def _expert_guess(self, clues: Sequence[Clue], rows_left: int) -> str:
        if not clues and rows_left > 1:
            return self.rng.choice(solver.openers(self.secrets, self.lexicon)[:EXPERT_OPENERS])
        return solver.best_guess(self.secrets.fitting(clues), rows_left, self.lexicon)

    def _think_of(self, pool: Candidates, count: int) -> list[int]:
        """Indexes of words as they might occur to a person: a rare one hardly ever while a common one is there."""
        recall: Floats = pool.weights**2
        if not pool.coarse.all():
            recall[pool.coarse] = 0
        running = recall.cumsum()
        draws = [self.rng.random() * running[-1] for _ in range(count)]
        indexes: list[int] = running.searchsorted(draws, side="right").tolist()
        return indexes
