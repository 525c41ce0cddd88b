"""What one seat, or a watcher, may know of a room."""

from wordroom.games.game import Seat
from wordroom.games.registry import Assist
from wordroom.languages import load_language
from wordroom.protocol.views import ClaimView, LanguageView, Obstacle, OwnView, PlayerView, SharedView, Wait
from wordroom.refusal import Refusal
from wordroom.rooms.model.missed import missed_by
from wordroom.rooms.model.order import order_view
from wordroom.rooms.model.rules.claims import approvals_needed, voters, voters_present
from wordroom.rooms.model.rules.lobby import line_up
from wordroom.rooms.model.state import Player, Room


def shared_view(room: Room, online: frozenset[Seat]) -> SharedView:
    match, playing = room.match, room.playing
    stood_in = playing.stood_in if playing else frozenset()
    players: list[PlayerView] = []
    bench: list[PlayerView] = []
    for seat, player in room.players.items():
        plays = seat in playing.players if playing else not player.sitting_out
        removed = player.left and playing is not None and plays and playing.players[seat].left == "removed"
        (players if plays else bench).append(_player_view(player, seat in online, seat in stood_in, removed))
    finished = match.players if match and not playing else {}
    return SharedView(
        room=room.name,
        owner=room.acting_owner,
        owner_away=room.owner if room.deputy else None,
        caretaker=room.has_caretaker,
        locked=room.locked,
        settings=room.settings,
        game=room.game,
        options=room.options,
        language=LanguageView.of(load_language(room.language)),
        daily=room.daily,
        word_count=len(room.words),
        fewest_teams=room.rules.seating.fewest_teams,
        most_teams=room.rules.seating.most_teams,
        status=room.status,
        game_number=room.game_number,
        players=players,
        bench=bench,
        departed={seat: player.name for seat, player in finished.items() if seat not in room.players},
        line_up=tuple(finished.values()),
        winners=match.winners if match else (),
        cannot_start=None if playing else _obstacle(room),
        game_id=match.game_id if match else None,
    )


def own_view(room: Room, seat: Seat | None, online: frozenset[Seat], assist: Assist | None) -> OwnView:
    play = None
    waiting: tuple[Wait, ...] = ()
    if match := room.match:
        rules = room.rules
        play = rules.view(match.state, seat if seat in match.players else None)
        play = rules.assists.merge(play, assist) if assist else play
        waiting = () if match.game_id else match.waits
    if seat is None:
        return OwnView(None, None, (), None, (), waiting, play, None)
    player, claims = room.players[seat], _claim_views(room, seat, online) if room.claims else ()
    missed, order = missed_by(room, seat), order_view(room, seat)
    return OwnView(seat, player.rejoin_code, player.sign_ins, room.tv_key, claims, waiting, play, assist, missed, order)


def _player_view(player: Player, online: bool, stand_in: bool, removed: bool) -> PlayerView:
    bot = player.bot is not None
    return PlayerView(
        seat=player.seat,
        name=player.name,
        bot=bot,
        online=online or bot,
        team=player.team,
        level=player.bot,
        left=player.left,
        removed=removed,
        stand_in=stand_in,
        sitting_out=player.sitting_out,
        wins=player.wins,
    )


def _claim_views(room: Room, voter: Seat, online: frozenset[Seat]) -> tuple[ClaimView, ...]:
    return tuple(
        ClaimView(
            claim.number,
            seat,
            claim.votes,
            approvals_needed(claim, voters_present(room, seat, online)),
            claim.expires_at,
        )
        for seat, claim in room.claims.items()
        if voter in voters(room, seat)
    )


def _obstacle(room: Room) -> Obstacle | None:
    try:
        line_up(room)
    except Refusal as refusal:
        return Obstacle(refusal.code, refusal.message, refusal.reason.kind, refusal.params)
    return None
