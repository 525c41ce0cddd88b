"""Word Party, as a room sees it."""

from wordroom.games.game import Assists, Clocks, Game, News, Seating, Types
from wordroom.games.party import rules, sides, state, view
from wordroom.games.party.events import ClocksHeld, ClocksRestarted, NextRoundBegan, PartyEvent
from wordroom.games.party.moves import PartyMove
from wordroom.games.party.options import PartyOptions
from wordroom.games.party.puzzle import DAILY_WORD
from wordroom.games.party.report import PartyReport

GAME: Game[PartyOptions, state.PartyState, PartyMove, PartyEvent, view.PartyView] = Game(
    title=sides.TITLE,
    types=Types(PartyOptions, PartyMove, PartyEvent, state.PartyState, view.PartyView, view.PartyAssist, PartyReport),
    seating=Seating(
        sides.most_players,
        sides.line_up,
        has_teams=lambda options: options.teams,
        most_teams=sides.MOST_TEAMS,
        needs_list=lambda options: options.secrets == "list" and options.host == "computer",
        seats_named=lambda options: set() if options.first_host is None else {options.first_host},
        settle=sides.settle,
        begin_with=sides.begin_with,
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
    puzzle=DAILY_WORD,
    news=News(lambda party: len(party.past_secrets), lambda party: party.phase == "round_over"),
    go_on=NextRoundBegan(None),
    is_racing=lambda party, seat: not party.is_host(party.side_of(seat)),
)
