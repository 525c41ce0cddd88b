"""Getting a seat back without its rejoin code, by the table's approval."""

from typing import Literal

from wordroom.games.game import Seat
from wordroom.games.refusal import Refusal
from wordroom.rooms import events as e
from wordroom.rooms import moves as m
from wordroom.rooms.credentials import Credential
from wordroom.rooms.names import player_name
from wordroom.rooms.state import Circumstances, Claim, Room

CLAIM_LASTS_MS = 120_000

ClaimStatus = Literal["waiting", "approved", "refused"]


def claim(room: Room, typed_name: str, credential: Credential, here: Circumstances) -> e.Claimed:
    player = room.named(player_name(typed_name))
    if player is None or player.bot:
        raise Refusal("no_approval", "Nobody in this room has that name")
    if player.seat in here.online:
        raise Refusal("no_approval", "That seat is online now: use the rejoin code that its device shows")
    if not here.online:
        raise Refusal("no_approval", "Nobody is online to let you in: use your rejoin code")
    if player.seat in room.claims:
        raise Refusal("no_approval", "The table is already voting on that seat: try again in two minutes")
    taken = {other.number for other in room.claims.values()}
    number = here.rng.choice([str(number) for number in range(100, 1000) if str(number) not in taken])
    return e.Claimed(player.seat, number, credential, here.now + CLAIM_LASTS_MS, _majority(here.online))


def vote(room: Room, seat: Seat, move: m.Vote) -> list[e.RoomEvent]:
    claimed = next((other for other, claim in room.claims.items() if claim.number == move.claim), None)
    if claimed is None or claimed == seat:
        raise Refusal("not_allowed", "That request has been settled")
    return [e.Voted(seat, claimed, move.approve)]


def approvals_needed(claim: Claim, online: frozenset[Seat]) -> int:
    """It never falls, or after a restart whoever reconnected first would be a majority."""
    return max(claim.needed, _majority(online))


def _majority(online: frozenset[Seat]) -> int:
    return len(online) // 2 + 1


def verdict(seat: Seat, claim: Claim, online: frozenset[Seat]) -> e.Rejoined | e.ClaimClosed | None:
    """How the claim ends, if that is settled. Only the votes of those who are online count."""
    votes = [approve for voter, approve in claim.votes.items() if voter in online]
    if seat in online or (online and len(online) - votes.count(False) < _majority(online)):
        return e.ClaimClosed(seat)
    if votes.count(True) >= approvals_needed(claim, online):
        return e.Rejoined(seat, claim.credential, approved=True)
    return None


def status(room: Room, token: str, now: int) -> ClaimStatus:
    if room.seat_of(token):
        return "approved"
    waiting = any(claim.credential.opens_with(token) and now < claim.expires_at for claim in room.claims.values())
    return "waiting" if waiting else "refused"
