"""A bot's move in any role, from its own view alone."""

from random import Random

from wordroom.games.game import Level
from wordroom.games.party import moves as m
from wordroom.games.party.ai.candidates import legal_secrets
from wordroom.games.party.ai.guessers import Guesser
from wordroom.games.party.refusals import PartyReason
from wordroom.games.party.state import ROWS
from wordroom.games.party.tiles import Clue, tiles_for
from wordroom.games.party.view import PartyView, SideView
from wordroom.languages import Language

# A Host tries this many words on an imagined normal guesser, for so many games each.
SECRETS_TRIED = 10
TRIAL_GAMES = 8


def choose_move(view: PartyView, level: Level, language: Language, rng: Random) -> m.PartyMove:
    if view.side is not None and view.side == view.host:
        if view.phase == "secret":
            return m.SetSecret(choose_secret(view, level, language, rng), round=view.round)
        if view.phase == "guessing" and (move := _correction(view) or _review(view, language)):
            return move
    elif view.side is not None and (board := view.sides[view.side]).may_guess:
        guesser = Guesser(level, legal_secrets(language, view.options.secrets), language, rng, hard=view.options.hard)
        row = len(board.rows)
        word = guesser.guess(clues_on(board), ROWS - row) or _word_to_repeat(view, board, language)
        return m.Guess(word, row=row, round=view.round) if word else m.GiveUp(round=view.round)
    raise PartyReason.NOT_AWAITED()


def _word_to_repeat(view: PartyView, board: SideView, language: Language) -> str | None:
    """With no new word to play, the Host's tiles may be wrong. Using up the rows gets them corrected."""
    last = [word for word, _ in clues_on(board)][-1:]
    return last[0] if view.options.review == "host" and last and last[0] in language.lexicon.guesses else None


def clues_on(board: SideView) -> list[Clue]:
    return [(row.word, row.tiles) for row in board.rows if row.word and row.tiles]


def choose_secret(view: PartyView, level: Level, language: Language, rng: Random) -> str:
    """A word that is new to this game: a gentle one if easy, any if normal, a hard one if expert."""
    lexicon = language.lexicon
    unused = sorted(lexicon.picks.difference(view.past_secrets) or lexicon.picks or lexicon.everyday)
    if level == "normal":
        return rng.choice(unused)
    rival = Guesser("normal", legal_secrets(language, "everyday"), language, rng)
    pick = min if level == "easy" else max
    return pick(rng.choices(unused, k=SECRETS_TRIED), key=lambda word: rival.mean_score(word, TRIAL_GAMES))


def _correction(view: PartyView) -> m.Correct | None:
    """Correct the first wrong row left by the person whose place the bot took."""
    for side, board in enumerate(view.sides):
        for number, row in enumerate(board.rows):
            if row.wrong and board.status == "guessing":
                return m.Correct(side, number, round=view.round)
    return None


def _review(view: PartyView, language: Language) -> m.Review | m.Challenge | None:
    """Serve the shortest board first, so that no side is kept waiting while another races ahead."""
    assert view.secret is not None
    waiting = [
        (number, side, row.word)
        for side, board in enumerate(view.sides)
        for number, row in enumerate(board.rows)
        if row.state == "pending" and row.word
    ]
    if not waiting:
        return None
    number, side, word = min(waiting)
    verdict = view.sides[side].verdict
    if word not in language.lexicon.guesses and not (verdict and verdict.stands):
        return m.Challenge(side, row=number, word=word, round=view.round)
    return m.Review(side, tiles_for(word, view.secret), row=number, word=word, round=view.round)
