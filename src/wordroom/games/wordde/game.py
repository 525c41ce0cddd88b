"""WordDe Challenge, as a room sees it."""

from wordroom.games.game import Assists, Game, News, Seating, Types
from wordroom.games.wordde import deal, rules, state, view
from wordroom.games.wordde.events import WordDeEvent
from wordroom.games.wordde.moves import WordDeMove
from wordroom.games.wordde.options import WordDeOptions
from wordroom.games.wordde.proofs.steps import Proof
from wordroom.games.wordde.report import WordDeReport

GAME: Game[WordDeOptions, state.WordDeState, WordDeMove, WordDeEvent, view.WordDeView] = Game(
    title=deal.TITLE,
    types=Types(
        WordDeOptions,
        WordDeMove,
        WordDeEvent,
        state.WordDeState,
        view.WordDeView,
        view.WordDeAssist,
        WordDeReport,
        (Proof,),
    ),
    seating=Seating(
        deal.most_players,
        deal.line_up,
        has_teams=lambda options: options.teams,
        fewest_teams=deal.FEWEST_AGENCIES,
        most_teams=deal.MOST_AGENCIES,
    ),
    deal=deal.deal,
    begin=state.begin,
    decide=rules.decide,
    follow_up=rules.follow_up,
    apply=state.apply,
    waiting=lambda wordde: tuple([wordde.members_of(agency) for agency in wordde.waiting]),
    outcome=state.outcome,
    view=view.view,
    open_view=view.open_view,
    assists=Assists(view.assist_key, rules.check_may_ask_for_clue, view.with_assist, rules.check_may_prove),
    news=News(lambda wordde: len(wordde.clues) + len(wordde.revealed) + (wordde.scored is not None)),
)
