"""The Case, as a room sees it."""

from wordroom.games.case import rules, state, view
from wordroom.games.case.events import CaseEvent
from wordroom.games.case.moves import CaseMove
from wordroom.games.case.options import CaseOptions
from wordroom.games.case.puzzle import DAILY_CASE
from wordroom.games.case.report import CaseReport
from wordroom.games.game import Assists, Game, Seating, Types
from wordroom.games.wordde.proofs.steps import Proof

GAME: Game[CaseOptions, state.CaseState, CaseMove, CaseEvent, view.CaseView] = Game(
    title=rules.TITLE,
    types=Types(
        CaseOptions, CaseMove, CaseEvent, state.CaseState, view.CaseView, view.CaseAssist, CaseReport, (Proof,)
    ),
    seating=Seating(lambda _options: 1, rules.line_up),
    deal=None,
    begin=state.begin,
    decide=rules.decide,
    follow_up=rules.follow_up,
    apply=state.apply,
    waiting=lambda case: () if case.closed else ((case.deal.seat,),),
    outcome=state.outcome,
    view=view.view,
    open_view=view.open_view,
    assists=Assists(view.assist_key, rules.check_may_suggest, check_may_prove=rules.check_may_prove),
    puzzle=DAILY_CASE,
)
