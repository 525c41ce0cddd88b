"""The daily word: one round against the computer."""

from collections.abc import Sequence

from wordroom.games.game import Puzzle, PuzzleResult
from wordroom.games.party import events as e
from wordroom.games.party.options import PartyOptions


def _result(events: Sequence[e.PartyEvent]) -> PuzzleResult:
    secret = next(event.word for event in events if isinstance(event, e.SecretSet))
    guesses = [event for event in events if isinstance(event, e.Guessed)]
    score = next(event.scores[0] for event in events if isinstance(event, e.RoundEnded))
    solved = any(guess.word == secret for guess in guesses)
    return PuzzleResult(solved, score or 0, "\n".join(guess.tiles or "" for guess in guesses))


DAILY_WORD: Puzzle[PartyOptions, e.PartyEvent] = Puzzle(
    PartyOptions(host="computer", rounds=1),
    _result,
    words=lambda language: language.lexicon.picks or language.lexicon.secrets,
    set_word=lambda word: e.SecretSet(None, word, rare=False),
)
