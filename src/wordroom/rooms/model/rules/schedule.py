"""What a room has to do by itself, and when, as time passes and people come and go."""

from collections.abc import Callable, Iterator, Mapping
from typing import Literal, NamedTuple

from wordroom.games.game import Seat
from wordroom.rooms.model import events as e
from wordroom.rooms.model.pace import DAY_MS, is_slow, name_kept_until
from wordroom.rooms.model.rules import claims
from wordroom.rooms.model.rules.play import bots_to_move, people_awaited, someone_at_the_table
from wordroom.rooms.model.state import Match, Room, RoomContext

OWNER_AWAY_MS = 60_000
STARTING_OWNER_AWAY_MS = 900_000  # one who keeps Start should not lose it because their phone sleeps
SLOW_OWNER_AWAY_MS = 7 * DAY_MS
OWNER_NOTED_EVERY_MS = DAY_MS // 2
SLOW_PAUSE_MS = 300_000
BOTS_GRACE_MS = 3000  # for the node that has the room open, before any other is asked
AT_ONCE = 0


class Interruption(NamedTuple):
    """The table has been empty, or could not move, since the game's clocks last started."""

    began: int | None  # None if this node cannot know


class Attendance(NamedTuple):
    """Presence, which is not in the log. Only its consequences are."""

    online: frozenset[Seat]
    last_seen: Mapping[Seat, int]  # for seats that are offline
    known_since: int  # stands in for `last_seen` where this node has not seen a seat
    interruption: Interruption | None
    after_gap: bool  # the server slept, or its clock was set, since the room's timers last started


class Scheduled(NamedTuple):
    due: int
    decide: Callable[[Room, RoomContext], list[e.RoomEvent]]
    settles: Literal["interruption", "gap"] | None = None


_NOBODY = Attendance(frozenset(), {}, 0, None, after_gap=False)


def due_unattended(room: Room, now: int) -> int | None:
    """When a room next needs a node, if nobody comes. This is what the agenda holds.

    A slow game is on the agenda for as long as it keeps its name, which is also how home pages find it.
    """
    if not is_slow(room):
        return None
    scheduled = next_scheduled(room, _NOBODY)
    times = [scheduled.due] if scheduled else []
    if bots_to_move(room, _NOBODY.online):
        times.append(room.changed_at + BOTS_GRACE_MS)
    if (kept := name_kept_until(room)) > now:
        times.append(kept)
    return min(times, default=None)


def next_scheduled(room: Room, attendance: Attendance) -> Scheduled | None:
    if is_slow(room):
        return min(_slow_work(room, attendance), key=lambda each: each.due, default=None)
    if attendance.after_gap and (room.playing or room.claims or room.owner_back_at):
        return Scheduled(AT_ONCE, lambda _room, _context: [e.TimersRestarted()], settles="gap")
    online = attendance.online
    work = [*_returns(room, online), *_ownership(room, attendance)]
    if room.claims or room.knocks:
        work += [*(_claim(room, seat, online) for seat in room.claims), *_knocks(room)]
    if match := room.playing:
        work += [*_clocks(room, match, attendance), *_stand_ins(room, match)]
    return min(work, key=lambda each: each.due) if work else None


def _at(due: int, *events: e.RoomEvent) -> Scheduled:
    return Scheduled(due, lambda _room, _context: list(events))


def _slow_work(room: Room, attendance: Attendance) -> Iterator[Scheduled]:
    """No clock runs, and time passes whether or not anyone, or the server, is there."""
    online = attendance.online
    yield from _returns(room, online)
    yield from _ownership(room, attendance)
    yield from _knocks(room)
    if room.owner in online:
        yield _at(room.owner_back_at + OWNER_NOTED_EVERY_MS, e.OwnerLookedIn())
    for seat, claim in room.claims.items():
        verdict = claims.verdict(room, seat, online)
        yield _at(AT_ONCE, verdict) if verdict else _at(claim.expires_at, e.ClaimClosed(seat))
    if match := room.playing:
        yield from _stand_ins(room, match)
        # It is nobody's turn between rounds, so nobody would be told to come.
        if not match.waits and room.rules.go_on:
            yield _at(match.log[-1].at + SLOW_PAUSE_MS, e.Played(None, [room.rules.go_on]))


def _returns(room: Room, online: frozenset[Seat]) -> Iterator[Scheduled]:
    if back := [seat for seat, player in room.players.items() if player.unmet and seat in online]:
        yield _at(AT_ONCE, e.CameBack(tuple(back)))


def _ownership(room: Room, attendance: Attendance) -> Iterator[Scheduled]:
    online = attendance.online
    if room.owner is None or room.owner in online:
        if room.deputy:
            yield _at(AT_ONCE, e.OwnershipLent(None))
        return
    present = [seat for seat in room.people_after(room.owner) if seat in online]
    candidates = [seat for seat in present if seat not in room.players[room.owner].unmet] or present
    if candidates and room.deputy not in candidates:
        # Another node may have seen the owner return before this one hears that they are online.
        gone = max(attendance.last_seen.get(room.owner, attendance.known_since), room.owner_back_at)
        away_ms = STARTING_OWNER_AWAY_MS if room.settings.start == "owner" else OWNER_AWAY_MS
        due = room.owner_back_at + SLOW_OWNER_AWAY_MS if is_slow(room) else gone + away_ms
        yield _at(due, e.OwnershipLent(candidates[0]))


def _knocks(room: Room) -> list[Scheduled]:
    return [_at(knock.expires_at, e.KnockClosed(seat)) for seat, knock in room.knocks.items()]


def _claim(room: Room, seat: Seat, online: frozenset[Seat]) -> Scheduled:
    claim, watched = room.claims[seat], not claims.voters(room, seat).isdisjoint(online)

    def extend_or_close(_room: Room, context: RoomContext) -> list[e.RoomEvent]:
        too_old = context.now >= claim.expires_at + (0 if claim.asleep else claims.CLAIM_SLEEPS_MS)
        return [e.ClaimClosed(seat) if too_old else claims.extend(room, seat, context)]

    if verdict := claims.verdict(room, seat, online):
        return _at(AT_ONCE, verdict)
    if watched and not claim.asleep:
        return _at(claim.expires_at, e.ClaimClosed(seat))
    return Scheduled(AT_ONCE if watched else claim.expires_at, extend_or_close)


def _clocks(room: Room, match: Match, attendance: Attendance) -> Iterator[Scheduled]:
    clocks, interruption = room.rules.clocks, attendance.interruption
    if clocks is None:
        return
    deadline, attended = clocks.deadline(match.state), someone_at_the_table(match, attendance.online)
    if deadline is None:
        if attended and clocks.held(match.state):
            yield Scheduled(AT_ONCE, lambda _room, _context: [e.Played(None, [clocks.restart])], settles="interruption")
    elif interruption:
        events = [clocks.hold(interruption.began), *([clocks.restart] if attended else [])]
        yield Scheduled(AT_ONCE, lambda _room, _context: [e.Played(None, events)], settles="interruption")
    elif attended:
        yield Scheduled(deadline, lambda _room, context: [e.Played(None, clocks.expire(match.state, context.now))])
    else:
        # A node that has not itself seen the table empty may only be late to hear of a return, so it waits.
        yield _at(deadline, e.Played(None, [clocks.hold(None)]))


def _stand_ins(room: Room, match: Match) -> Iterator[Scheduled]:
    for wait in match.waits:
        if wait.stand_in_at is not None and (people := people_awaited(room, match, wait)):
            yield _at(wait.stand_in_at, *map(e.StandInBegan, people))
