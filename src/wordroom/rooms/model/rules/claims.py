"""Getting a seat back without its rejoin code, by the approval of people whom its holder has met."""

from wordroom.games.game import Seat
from wordroom.protocol import moves as m
from wordroom.rooms.model import events as e
from wordroom.rooms.model.credentials import Credential
from wordroom.rooms.model.names import player_name
from wordroom.rooms.model.pace import DAY_MS, is_slow
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.state import CLAIM_LASTS_MS, Claim, Room, RoomContext

CLAIM_SLEEPS_MS = DAY_MS
SLOW_CLAIM_LASTS_MS = 3 * DAY_MS


def claim(room: Room, typed_name: str, credential: Credential, context: RoomContext) -> e.Claimed:
    player = room.named(player_name(typed_name))
    if player and player.left:
        raise RoomReason.CLAIM_SEAT_GIVEN_UP()
    if player is None or player.bot:
        raise RoomReason.CLAIM_NO_SUCH_NAME()
    if player.seat in context.online:
        raise RoomReason.CLAIM_SEAT_ONLINE()
    if not voters(room, player.seat):
        raise RoomReason.CLAIM_NO_VOTERS()
    # A sleeping claim gives way, or a stranger's could keep the holder out all day.
    if player.seat in room.claims and not room.claims[player.seat].asleep:
        raise RoomReason.CLAIM_UNDER_WAY()
    taken = {other.number for other in room.claims.values()}
    number = context.rng.choice([str(number) for number in range(100, 1000) if str(number) not in taken])
    present = voters(room, player.seat) & context.online
    if is_slow(room):  # it never wakes, so no voter is hurried
        expires_at = context.now + SLOW_CLAIM_LASTS_MS
        return e.Claimed(player.seat, number, credential, expires_at, _majority(present), asleep=True)
    return e.Claimed(player.seat, number, credential, _expiry(present, context.now), _majority(present), not present)


def extend(room: Room, seat: Seat, context: RoomContext) -> e.ClaimExtended:
    """Wake the claim for the voters who have come, or let it sleep until one does."""
    present = voters(room, seat) & context.online
    needed = approvals_needed(room.claims[seat], present)
    return e.ClaimExtended(seat, _expiry(present, context.now), needed, asleep=not present)


def cancel(room: Room, token: str) -> e.ClaimClosed:
    seat = seat_claimed_with(room, token)
    if seat is None:
        raise RoomReason.CLAIM_SETTLED()
    return e.ClaimClosed(seat)


def vote(room: Room, seat: Seat, move: m.Vote) -> list[e.RoomEvent]:
    claimed = next((other for other, claim in room.claims.items() if claim.number == move.claim), None)
    if claimed is None or claimed == seat:
        raise RoomReason.CLAIM_SETTLED()
    if seat not in voters(room, claimed):
        raise RoomReason.NO_VOTE()
    return [e.Voted(seat, claimed, move.approve)]


def voters(room: Room, seat: Seat) -> frozenset[Seat]:
    """Behind a waiting door only the owner votes, or a class could give away its teacher's seat."""
    known = frozenset(room.people_after(seat)) - room.players[seat].unmet
    return known if room.settings.door == "open" else known & {room.owner}


def voters_present(room: Room, seat: Seat, online: frozenset[Seat]) -> frozenset[Seat]:
    """Those who are online and, in a slow room, those who have voted and gone."""
    return voters(room, seat) & (online.union(room.claims[seat].votes) if is_slow(room) else online)


def approvals_needed(claim: Claim, present: frozenset[Seat]) -> int:
    """It never falls, or after a restart whoever reconnected first would be a majority."""
    return max(claim.needed, _majority(present))


def verdict(room: Room, seat: Seat, online: frozenset[Seat]) -> e.Rejoined | e.ClaimClosed | None:
    """How the claim ends, if that is settled. Only the votes of those who are present count."""
    claim, present = room.claims[seat], voters_present(room, seat, online)
    votes = [approve for voter, approve in claim.votes.items() if voter in present]
    if seat in online or (present and len(present) - votes.count(False) < _majority(present)):
        return e.ClaimClosed(seat)
    if votes.count(True) >= approvals_needed(claim, present):
        return e.Rejoined(seat, claim.credential, approved=True)
    return None


def seat_claimed_with(room: Room, token: str) -> Seat | None:
    return next((seat for seat, claim in room.claims.items() if claim.credential.opens_with(token)), None)


def _majority(present: frozenset[Seat]) -> int:
    return len(present) // 2 + 1


def _expiry(present: frozenset[Seat], now: int) -> int:
    return now + (CLAIM_LASTS_MS if present else CLAIM_SLEEPS_MS)
