"""How a bot of each level guesses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from statistics import fmean

import numpy as np

from wordroom.games.game import Level
from wordroom.games.party.ai import solver
from wordroom.games.party.ai.candidates import Candidates, legal_secrets
from wordroom.games.party.ai.patterns import Flags, Floats
from wordroom.games.party.hard_mode import required_by
from wordroom.games.party.scoring import MISS_SCORE
from wordroom.games.party.state import ROWS
from wordroom.games.party.tiles import Clue, tiles_for
from wordroom.languages import Language

# How many words come to an easy bot's mind, by the rows that it has left: it tries harder towards the end.
EASY_IDEAS = {5: 1, 4: 1, 3: 3, 2: 10, 1: 30}
EASY_OPENING_IDEAS = 2
NORMAL_OPENING_IDEAS = 12


@dataclass(frozen=True)
class Guesser:
    level: Level
    secrets: Candidates
    language: Language
    rng: Random
    hard: bool = field(default=False, kw_only=True)

    def guess(self, clues: Sequence[Clue], rows_left: int) -> str | None:
        """None if no word is left to play, as in hard mode when the secret is not in the dictionary."""
        for words in self._vocabularies():
            allowed = words.where(words.meeting(required_by(clues))) if self.hard and clues else words
            played = {word for word, _ in clues}
            if len(allowed) > len(played) or not played.issuperset(allowed.words.tolist()):
                return replace(self, secrets=allowed)._by_level(clues, rows_left)
        return None

    def _vocabularies(self) -> Iterator[Candidates]:
        yield self.secrets
        yield legal_secrets(self.language, "list")  # every guess, once no secret will do

    def _by_level(self, clues: Sequence[Clue], rows_left: int) -> str:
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
            if word is None:
                break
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
        """Think of a few words that use the letters found, and play the one that goes against the fewest tiles."""
        if not clues:
            return self._opener(EASY_OPENING_IDEAS)
        fitting = self.secrets.fitting(clues)
        usable = self.secrets.where(self._using_letters_found(clues) & self.secrets.unplayed(clues))
        usable = usable.where(usable.well_known | np.isin(usable.words, fitting.playable.words))
        pool = usable if len(usable) and not fitting.coarse.all() else fitting.playable
        ideas = self._think_of(pool, EASY_IDEAS[rows_left])
        return str(pool.words[min(ideas, key=pool.misfits(clues).__getitem__)])

    def _using_letters_found(self, clues: Sequence[Clue]) -> Flags:
        """The secrets with each green in its place and each yellow anywhere, even where it has been tried."""
        using = np.ones(len(self.secrets), dtype=np.bool_)
        for word, tiles in clues:
            for place, (letter, tile) in enumerate(zip(word, tiles, strict=True)):
                if tile != "-":
                    places = self.secrets.places_of(letter)
                    using &= (places & (1 << place) if tile == "G" else places) > 0
        return using

    def _keen_guess(self, clues: Sequence[Clue]) -> str:
        """Play whichever word that fits comes to mind."""
        if not clues:
            return self._opener(NORMAL_OPENING_IDEAS)
        left = self.secrets.fitting(clues).playable
        return str(left.words[self._think_of(left, 1)[0]])

    def _opener(self, ideas: int) -> str:
        """Of so many words, the one with the commonest letters."""
        holders = np.count_nonzero(self.secrets.places, axis=1)
        numbers = self.secrets.encoding.letter_numbers
        pool = self.secrets.playable
        words = [str(pool.words[index]) for index in self._think_of(pool, ideas)]
        return max(words, key=lambda word: sum(holders[numbers[letter]] for letter in set(word)))

    def _expert_guess(self, clues: Sequence[Clue], rows_left: int) -> str:
        # A choice of openers keeps two experts at one table from playing the same board.
        if not clues and rows_left > 1 and (openers := solver.openers(self.language)):
            return self.rng.choice(openers)
        required = required_by(clues) if self.hard else None
        return solver.best_guess(self.secrets.fitting(clues), rows_left, self.language, required)

    def _think_of(self, pool: Candidates, count: int) -> list[int]:
        """Indexes of words as they might occur to a person: a rare one hardly ever while a common one is there."""
        recall: Floats = pool.weights**2
        running = recall.cumsum()
        draws = [self.rng.random() * running[-1] for _ in range(count)]
        indexes: list[int] = running.searchsorted(draws, side="right").tolist()
        return indexes
