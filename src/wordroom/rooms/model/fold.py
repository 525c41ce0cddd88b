"""How each event changes a room. A restart, a replay and a second node all go through here."""

from collections.abc import Iterable
from typing import Any, assert_never

from msgspec.structs import replace

from wordroom.games.game import Seat
from wordroom.protocol.lines import ChatFrame
from wordroom.protocol.settings import RoomSettings
from wordroom.protocol.views import SignIn
from wordroom.rooms.model import erasure, matches, missed, order, room_list
from wordroom.rooms.model import events as e
from wordroom.rooms.model.names import name_key
from wordroom.rooms.model.notices import notice_of
from wordroom.rooms.model.pace import is_slow, patience_ms
from wordroom.rooms.model.state import CLAIM_LASTS_MS, Claim, Line, Player, Room

RECENT_LINES = 100
MOST_DEVICES = 32
MOST_WINS_KEPT = 100

UNFOUNDED = Room(name="", game="party", options={}, tv_key="")


def advance(room: Room, events: Iterable[e.RoomEvent], at: int) -> Room:
    """The room after one entry of its log."""
    return end_entry(apply_all(room, events, at), at)


def apply_all(room: Room, events: Iterable[e.RoomEvent], at: int) -> Room:
    for event in events:
        if notice := notice_of(room, event, at):
            room = _with_line(room, Line(notice))
        room = _apply(room, event, at)
    return room


def end_entry(room: Room, at: int) -> Room:
    return replace(room, seq=room.seq + 1, changed_at=at)


def _apply(room: Room, event: e.RoomEvent, at: int) -> Room:
    match event:
        case e.Played():
            room = matches.played(room, event, at)
            return room_list.drawn_from(room, event) if room.words else room
        case e.Started():
            return missed.counted_from_now(matches.started(_with_teams(room, event.players), event, at))
        case e.Finished():
            return missed.game_ended(matches.finished(room, event, at))
        case e.Abandoned():
            return replace(room, match=None)
        case e.StandInCalled() | e.StandInBegan() | e.StandInDismissed():
            return matches.stand_in_changed(room, event, at)
        case e.CaughtUp():
            return missed.caught_up(room, event)
        case e.Knocked() | e.KnockClosed() | e.AllowedBack() | e.Muted() | e.LineDeleted() | e.NeutralNameGiven():
            return order.changed(room, event)
        case e.Founded():
            settings = RoomSettings(language=event.language)
            return Room(event.name, event.game, event.options, event.tv_key, settings, event.daily)
        case e.Seated():
            return _seated(room, event)
        case e.CameBack():
            for seat in event.seats:
                room = _with_player(room, seat, unmet=frozenset())
            return room
        case e.Renamed():
            return _with_player(room, event.seat, name=event.name)
        case e.BotAdded():
            return _with_newcomer(room, Player(event.seat, event.name, event.level))
        case e.Rejoined():
            return _rejoined(room, event, at)
        case e.OthersSignedOut():
            return _others_signed_out(room, event)
        case e.Tied():
            return _tied(room, event)
        case e.Erased():
            return erasure.forgotten(room, event.seat)
        case e.GameDeleted():
            return erasure.without_game(room, event.game_id)
        case e.Left():
            return _left(order.before_leaving(room, event), event)
        case e.OwnerChanged():
            back_at = at if is_slow(room) else room.owner_back_at
            return replace(room, owner=event.seat, deputy=None, owner_back_at=back_at, muted=room.muted - {event.seat})
        case e.OwnershipLent():
            return replace(room, deputy=event.to, owner_back_at=room.owner_back_at if event.to else at)
        case e.OwnerLookedIn():
            return replace(room, owner_back_at=at)
        case e.Configured():
            if event.game != room.game:
                room = replace(_with_teams(room, dict.fromkeys(room.players)), match=None)
            return replace(room, game=event.game, options=event.options)
        case e.SettingsChanged():
            if "language" in event.changes:  # the last game would be shown in the wrong alphabet
                room = replace(room, match=None)
            return _paced(replace(room, settings=room.settings.with_changes(event.changes)), room.settings, at)
        case e.WordsSet():
            return room_list.replaced(room, event.words)
        case e.TeamsSet():
            return _with_teams(room, event.teams)
        case e.SatOut():
            return _with_player(room, event.seat, sitting_out=event.out)
        case e.Locked():
            return replace(room, locked=event.locked)
        case e.TvKeyChanged():
            return replace(room, tv_key=event.key)
        case e.Said():
            return _said(room, event, at)
        case e.Claimed():
            claim = Claim(event.number, event.credential, event.expires_at, event.needed, event.asleep)
            return replace(room, claims={**room.claims, event.seat: claim})
        case e.ClaimExtended():
            return _with_claim(room, event.seat, expires_at=event.expires_at, needed=event.needed, asleep=event.asleep)
        case e.Voted():
            return _with_claim(room, event.seat, votes={**room.claims[event.seat].votes, event.by: event.approve})
        case e.ClaimClosed():
            return _without_claim(room, event.seat)
        case e.TimersRestarted():
            return _timers_restarted(room, at)
        case _:
            assert_never(event)


def _seated(room: Room, event: e.Seated) -> Room:
    seats, players = frozenset(room.players), dict(room.players)
    for seat in event.absent:
        players[seat] = replace(players[seat], unmet=(players[seat].unmet & seats) | {event.seat})
    wins_kept = dict(room.wins_kept)
    person = Player(
        event.seat,
        event.name,
        credentials=(event.credential,),
        rejoin_code=event.rejoin_code,
        sitting_out=event.sitting_out,
        wins=wins_kept.pop(name_key(event.name), (event.seat, 0))[1],
    )
    return _with_newcomer(replace(room, players=players, wins_kept=wins_kept), person)


def _rejoined(room: Room, event: e.Rejoined, at: int) -> Room:
    player = room.players[event.seat]
    credentials = (*player.credentials, event.credential)[-MOST_DEVICES:]
    sign_ins = (*player.sign_ins, SignIn(at, event.approved))[-MOST_DEVICES:]
    return _without_claim(_with_player(room, event.seat, credentials=credentials, sign_ins=sign_ins), event.seat)


def _others_signed_out(room: Room, event: e.OthersSignedOut) -> Room:
    """A person who tied the seat from one of the other devices may be the very intruder, and loses it."""
    seat, player = event.seat, room.players[event.seat]
    kept = tuple(each for each in player.credentials if each.digest == event.device)
    room = _with_player(room, seat, credentials=kept, rejoin_code=event.rejoin_code, sign_ins=())
    if player.person is None or event.device in player.person_devices:
        return room
    return replace(_with_player(room, seat, person=None, person_devices=frozenset()), untied=room.untied | {seat})


def _tied(room: Room, event: e.Tied) -> Room:
    seat, player = event.seat, room.players[event.seat]
    others = [each for each in player.credentials if each != event.credential]
    credentials = (*others, event.credential)[-MOST_DEVICES:]
    known = player.person_devices | {event.credential.digest, event.device}
    devices = frozenset(each.digest for each in credentials if each.digest in known)
    room = _with_player(room, seat, person=event.person, credentials=credentials, person_devices=devices)
    return replace(room, untied=room.untied - {seat})


def _paced(room: Room, before: RoomSettings, at: int) -> Room:
    """What follows from a change of pace or patience, if there has been one."""
    if room.playing and (before.pace, patience_ms(before)) != (room.settings.pace, patience_ms(room.settings)):
        room = matches.waits_retimed(room, before, at)
    if room.settings.pace == before.pace:
        return room
    return replace(missed.counted_from_now(room), owner_back_at=at)


def _timers_restarted(room: Room, at: int) -> Room:
    for seat in [seat for seat, claim in room.claims.items() if not claim.asleep]:
        room = _with_claim(room, seat, expires_at=at + CLAIM_LASTS_MS)
    room = replace(room, owner_back_at=min(room.owner_back_at, at))
    return matches.waits_restarted(room, at) if room.playing else room


def _with_newcomer(room: Room, player: Player) -> Room:
    room = replace(room, players={**room.players, player.seat: player})
    if player.seat in room.knocks:  # its number was given at the door
        return order.without_knock(room, player.seat)
    return replace(room, seats_given=room.seats_given + 1)


def _with_player(room: Room, seat: Seat, **changes: Any) -> Room:
    return replace(room, players={**room.players, seat: replace(room.players[seat], **changes)})


def _with_teams(room: Room, teams: dict[Seat, int | None]) -> Room:
    players = {seat: replace(player, team=teams.get(seat, player.team)) for seat, player in room.players.items()}
    return replace(room, players=players)


def _with_claim(room: Room, seat: Seat, **changes: Any) -> Room:
    return replace(room, claims={**room.claims, seat: replace(room.claims[seat], **changes)})


def _without_claim(room: Room, seat: Seat) -> Room:
    return replace(room, claims={other: claim for other, claim in room.claims.items() if other != seat})


def _with_line(room: Room, line: Line) -> Room:
    return replace(room, lines=(*room.lines, line)[-RECENT_LINES:])


def _said(room: Room, event: e.Said, at: int) -> Room:
    frame = ChatFrame(
        line=room.last_line + 1,
        seat=event.seat,
        name=room.players[event.seat].name,
        text=event.text,
        channel="room" if event.team is None else "team",
        call_owner=event.call_owner,
        at=at,
    )
    return _with_line(room, Line(frame, event.team))


def _left(room: Room, event: e.Left) -> Room:
    room = _without_claim(room, event.seat)
    if (leaver := room.players[event.seat]).wins and not leaver.bot:
        kept = [*room.wins_kept.items(), (name_key(leaver.name), (leaver.seat, leaver.wins))]
        room = replace(room, wins_kept=dict(kept[-MOST_WINS_KEPT:]))
    if room.deputy == event.seat:
        room = replace(room, deputy=None)
    if event.replaced_by is None:
        return replace(room, players={seat: player for seat, player in room.players.items() if seat != event.seat})
    room = _with_player(
        room, event.seat, bot=event.replaced_by, credentials=(), rejoin_code=None, person=None, left=True
    )
    return matches.taken_over(room, event.seat, "removed" if event.removed else "left")
