"""Word Party, as a room sees it."""

from typing import get_args

from wordroom.games.game import Clocks, Game
from wordroom.games.party import rules, sides, state, view
from wordroom.games.party.events import ClocksHeld, ClocksRestarted, PartyEvent, Proposed
from wordroom.games.party.moves import PartyMove
from wordroom.games.party.options import PartyOptions

PARTY: Game[PartyOptions, state.PartyState, PartyMove, PartyEvent, view.PartyView] = Game(
    title="Word Party",
    most_players=sides.MOST_PLAYERS,
    options=PartyOptions,
    moves=get_args(PartyMove),
    mind="wordroom.games.party.ai.engine",
    line_up=sides.line_up,
    deal=sides.draw_sides,
    begin=state.begin,
    decide=rules.decide,
    apply=state.apply,
    waiting=state.waiting,
    outcome=state.outcome,
    view=view.view,
    open_view=view.open_view,
    assist_key=view.assist_key,
    check_may_ask=rules.check_choosing_secret,
    has_teams=lambda options: options.teams,
    seats_named=lambda options: set() if options.first_host is None else {options.first_host},
    is_private=lambda event: isinstance(event, Proposed),
    is_racing=lambda party, seat: party.side_of(seat) != party.host,
    clocks=Clocks(rules.deadline, rules.expire, lambda party: party.clocks_held, ClocksHeld, ClocksRestarted()),
)
