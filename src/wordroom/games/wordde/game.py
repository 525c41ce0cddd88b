"""WordDe Challenge, as a room sees it."""

from typing import get_args

from wordroom.games.game import Game
from wordroom.games.wordde import deal, rules, state, view
from wordroom.games.wordde.events import Marked, WordDeEvent
from wordroom.games.wordde.moves import WordDeMove
from wordroom.games.wordde.options import WordDeOptions

WORDDE: Game[WordDeOptions, state.WordDeState, WordDeMove, WordDeEvent, view.WordDeView] = Game(
    title="WordDe Challenge",
    most_players=deal.MOST_PLAYERS,
    options=WordDeOptions,
    moves=get_args(WordDeMove),
    mind="wordroom.games.wordde.ai.engine",
    line_up=deal.line_up,
    deal=deal.deal,
    begin=state.begin,
    decide=rules.decide,
    apply=state.apply,
    waiting=lambda wordde: tuple([(seat,) for seat in wordde.waiting]),
    outcome=state.outcome,
    view=view.view,
    open_view=view.open_view,
    assist_key=view.assist_key,
    check_may_ask=rules.check_may_ask_for_clue,
    with_assist=view.with_assist,
    is_private=lambda event: isinstance(event, Marked),
)
