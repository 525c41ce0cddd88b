"""Word Party's `Engine`: what worker processes are asked to think about."""

from functools import lru_cache
from random import Random

from wordroom.games.game import Level, Seat, Suggestion
from wordroom.games.party.ai import bot
from wordroom.games.party.ai.analysis import analyse_part, count_parts, preview, preview_parts, report
from wordroom.games.party.ai.candidates import legal_secrets, secret_words
from wordroom.games.party.moves import PartyMove
from wordroom.games.party.tiles import Clue, tiles_fit
from wordroom.games.party.view import PartyAssist, PartyView
from wordroom.languages import Language

__all__ = ["analyse_part", "assist", "choose_move", "count_parts", "preview", "preview_parts", "report", "suggest"]


def choose_move(view: PartyView, seat: Seat, level: Level, language: Language, rng: Random) -> PartyMove:
    return bot.choose_move(view, level, language, rng)


def assist(view: PartyView, seat: Seat, language: Language) -> PartyAssist:
    assert view.secret is not None
    return PartyAssist(
        tuple(
            None
            if side == view.host
            else _words_left(tuple(bot.clues_on(board)), view.secret, view.options.secrets, language)
            for side, board in enumerate(view.sides)
        )
    )


@lru_cache(maxsize=16_384)  # a guess changes one board, and the Host is shown them all
def _words_left(clues: tuple[Clue, ...], secret: str, kind: str, language: Language) -> int:
    fitting = int(legal_secrets(language, kind).fit(clues).sum())
    if secret in secret_words(language, kind):
        return fitting
    return fitting + all(tiles_fit(word, secret, tiles) for word, tiles in clues)  # it is from the room's list


def suggest(view: PartyView, seat: Seat, language: Language, rng: Random) -> Suggestion:
    return Suggestion(bot.choose_secret(view, "normal", language, rng))
