"""Word Party, as a room sees it."""

from wordroom.games.game import Assists, Clocks, Game, Seating, Types
from wordroom.games.party import rules, sides, state, view
from wordroom.games.party.events import ClocksHeld, ClocksRestarted, PartyEvent
from wordroom.games.party.moves import PartyMove
from wordroom.games.party.options import PartyOptions
from wordroom.games.party.report import PartyReport

GAME: Game[PartyOptions, state.PartyState, PartyMove, PartyEvent, view.PartyView] = Game(
    title=sides.TITLE,
    types=Types(PartyOptions, PartyMove, PartyEvent, state.PartyState, view.PartyView, view.PartyAssist, PartyReport),
    seating=Seating(
        lambda _options: sides.MOST_PLAYERS,
        sides.line_up,
        most_teams=sides.MOST_SIDES,
        has_teams=lambda options: options.teams,
        seats_named=lambda options: set() if options.first_host is None else {options.first_host},
    ),
    deal=sides.draw_sides,
    begin=state.begin,
    decide=rules.decide,
    follow_up=rules.follow_up,
    apply=state.apply,
    waiting=state.waiting,
    outcome=state.outcome,
    view=view.view,
    open_view=view.open_view,
    assists=Assists(view.assist_key, rules.check_choosing_secret),
    clocks=Clocks(rules.deadline, rules.expire, lambda party: party.clocks_held, ClocksHeld, ClocksRestarted()),
    is_racing=lambda party, seat: party.side_of(seat) != party.host,
)
