"""What a room does by itself, as time passes and people come and go."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from wordroom.games.game import Seat
from wordroom.rooms import events as e
from wordroom.rooms.rules import claims
from wordroom.rooms.rules.play import people_awaited, room_events, someone_at_the_table
from wordroom.rooms.state import Circumstances, Match, Room

OWNER_AWAY_MS = 60_000
AT_ONCE = 0


class Attendance(NamedTuple):
    """Presence, which is not in the log. Only its consequences are."""

    online: frozenset[Seat]
    last_seen: Mapping[Seat, int]  # for seats that are offline
    known_since: int  # stands in for `last_seen` where this node has not seen a seat
    interrupted: bool  # the table has been empty, or could not move, since its clocks last started


class Chore(NamedTuple):
    due: int
    do: Callable[[Circumstances], list[e.RoomEvent]]
    ends_interruption: bool = False


def next_chore(room: Room, attendance: Attendance) -> Chore | None:
    chores = [*_ownership(room, attendance), *_claims(room, attendance)]
    if match := room.playing:
        chores += [*_clocks(room, match, attendance), *_stand_ins(room, match)]
    return min(chores, key=lambda chore: chore.due, default=None)


def _at(due: int, *events: e.RoomEvent) -> Chore:
    return Chore(due, lambda _here: list(events))


def _ownership(room: Room, attendance: Attendance) -> Iterator[Chore]:
    online = attendance.online
    if room.owner is None or room.owner in online:
        if room.deputy:
            yield _at(AT_ONCE, e.OwnershipLent(None))
    elif room.deputy not in online and (present := [seat for seat in room.people_after(room.owner) if seat in online]):
        # Another node may have seen the owner return before this one hears that they are online.
        gone = max(attendance.last_seen.get(room.owner, attendance.known_since), room.owner_back_at)
        yield _at(gone + OWNER_AWAY_MS, e.OwnershipLent(present[0]))


def _claims(room: Room, attendance: Attendance) -> Iterator[Chore]:
    for seat, claim in room.claims.items():
        if verdict := claims.verdict(seat, claim, attendance.online):
            yield _at(AT_ONCE, verdict)
        yield _at(claim.expires_at, e.ClaimClosed(seat))


def _clocks(room: Room, match: Match, attendance: Attendance) -> Iterator[Chore]:
    clocks = room.rules.clocks
    if clocks is None:
        return
    deadline = clocks.deadline(match.state)
    if not someone_at_the_table(match, attendance.online):
        # A node that has not itself seen the table empty may only be late to hear of a return, so it waits.
        if deadline is not None:
            due = AT_ONCE if attendance.interrupted else deadline
            yield Chore(due, lambda _here: [e.Played(None, [clocks.hold])], ends_interruption=True)
    elif clocks.held(match.state) or (deadline is not None and attendance.interrupted):
        yield Chore(AT_ONCE, lambda _here: [e.Played(None, [clocks.restart])], ends_interruption=True)
    elif deadline is not None:
        yield Chore(deadline, lambda here: room_events(room, match, None, clocks.expire(match.state, here.now), here))


def _stand_ins(room: Room, match: Match) -> Iterator[Chore]:
    for wait in match.waits:
        if wait.stand_in_at is not None and (people := people_awaited(room, match, wait)):
            yield _at(wait.stand_in_at, *map(e.StandInBegan, people))
