"""What a request from outside can ask of a live room: a seat, a vote on a seat, a suggestion."""

from wordroom.games.game import Suggestion
from wordroom.protocol.room_bodies import (
    ClaimMade,
    ClaimProgress,
    HeldSeat,
    NewClaim,
    NewSeat,
    ProofRequest,
    Reveals,
    RoomList,
    RoomSummary,
    SeatGranted,
)
from wordroom.protocol.views import PastGame
from wordroom.refusal import Refusal
from wordroom.rooms.model.credentials import Credential, browser_mark, new_token
from wordroom.rooms.model.events import KnockClosed, RoomEvent
from wordroom.rooms.model.missed import reveals_since_seen
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.rules import claims, door, seating
from wordroom.rooms.model.rules.owner import check_may_undo, check_true_owner
from wordroom.rooms.model.rules.play import match_of
from wordroom.rooms.model.state import Room, RoomContext
from wordroom.rooms.runtime.live_room import LiveRoom
from wordroom.rooms.runtime.services import Services
from wordroom.workers import jobs


class _AlreadyGranted(Refusal):
    """The request is a retry of one that was granted. It is a refusal so that the room catches up before it ends."""

    def __init__(self, granted: SeatGranted) -> None:
        super().__init__(RoomReason.NAME_TAKEN, {})
        self.granted = granted


class RoomRequests:
    def __init__(self, live: LiveRoom, services: Services) -> None:
        self._live = live
        self._services = services

    async def take_seat(self, request: NewSeat, idempotency_key: str | None, person: str | None = None) -> SeatGranted:
        token, credential = self._new_token(idempotency_key, request.browser)

        def decide(room: Room, context: RoomContext) -> list[RoomEvent]:
            if granted := granted_before(room, request.name, idempotency_key, context.now):
                raise _AlreadyGranted(granted)
            if request.rejoin_code is not None:
                return seating.rejoin(room, request.name, request.rejoin_code, credential)
            return door.arrive(room, request, credential, person, context)

        try:
            await self._live.commit(None, decide)
        except _AlreadyGranted as retry:
            return retry.granted
        room = self._live.room
        seat = room.seat_of(token) or door.seat_knocked_with(room, token)
        assert seat is not None
        return SeatGranted(room.name, seat, token, at_door=seat in room.knocks)

    def _new_token(self, idempotency_key: str | None, browser: str | None) -> tuple[str, Credential]:
        mark = browser_mark(browser, self._live.room.name)
        return new_token(self._services.rng, self._services.clock.now(), idempotency_key, mark)

    async def claim_seat(self, request: NewClaim) -> ClaimMade:
        token, credential = self._new_token(None, request.browser)
        await self._live.commit(None, lambda room, context: [claims.claim(room, request.name, credential, context)])
        room = self._live.room
        seat, claim = next((seat, claim) for seat, claim in room.claims.items() if claim.credential == credential)
        return ClaimMade(room.name, seat, token, claim.number, claim.expires_at)

    async def claim_progress(self, token: str) -> ClaimProgress:
        await self._live.refresh()
        room = self._live.room
        if seat := claims.seat_claimed_with(room, token):
            present = claims.voters(room, seat) & self._live.online
            return ClaimProgress("waiting", len(present), room.claims[seat].expires_at)
        if seat := door.seat_knocked_with(room, token):
            return ClaimProgress("waiting", int(room.acting_owner in self._live.online), room.knocks[seat].expires_at)
        return ClaimProgress("approved" if room.seat_of(token) else "refused")

    async def cancel_claim(self, token: str) -> ClaimProgress:
        """Answers with how it ended, since the table may have approved it first."""

        def cancel(room: Room, _context: RoomContext) -> list[RoomEvent]:
            knocked = door.seat_knocked_with(room, token)
            return [KnockClosed(knocked) if knocked else claims.cancel(room, token)]

        try:
            await self._live.commit(None, cancel)
        except Refusal as refusal:
            if refusal.code != "not_allowed":
                raise
        return await self.claim_progress(token)

    async def held_seat(self, token: str) -> HeldSeat:
        await self._live.refresh()
        room = self._live.room
        seat = room.seat_of(token)
        if seat is None:
            raise RoomReason.NO_SEAT()
        return HeldSeat(room.name, seat, token, room.players[seat].name)

    async def summary(self, token: str | None) -> RoomSummary:
        await self._live.refresh()
        room = self._live.room
        return RoomSummary(room.name, room.game, room.status, room.locked, room.seat_of(token) if token else None)

    async def room_list(self, token: str) -> RoomList:
        seat = (await self.held_seat(token)).seat
        check_true_owner(self._live.room, seat)
        if self._live.room.daily:  # its list holds the day's word
            raise RoomReason.DAILY_ONLY()
        return RoomList(self._live.room.words_in_order)

    async def games_for_owner(self, token: str) -> tuple[PastGame, ...]:
        seat = (await self.held_seat(token)).seat
        check_may_undo(self._live.room, seat)
        return self._live.room.past_games

    async def missed_reveals(self, token: str) -> Reveals:
        seat = (await self.held_seat(token)).seat
        return Reveals(reveals_since_seen(self._live.room, seat))

    async def prove(self, token: str, cell: ProofRequest) -> bytes:
        seat = (await self.held_seat(token)).seat
        room, row, letter = self._live.room, cell.row, cell.letter
        state = match_of(room, seat).state
        room.rules.assists.check_may_prove(state, seat, row, letter, self._services.language(room.language))
        view = room.rules.view(state, seat)
        return await self._services.workers.run(jobs.prove, room.game, room.language, view, seat, row, letter)

    async def suggest(self, token: str) -> Suggestion:
        seat = (await self.held_seat(token)).seat
        room = self._live.room
        state = match_of(room, seat).state
        room.rules.assists.check_may_suggest(state, seat)
        seed = self._services.rng.getrandbits(128)
        return await self._services.workers.run(
            jobs.suggest, room.game, room.language, room.rules.view(state, seat), seat, seed
        )


def granted_before(room: Room, name: str, idempotency_key: str | None, now: int) -> SeatGranted | None:
    earlier = seating.seat_for_retry(room, name, idempotency_key, now) if idempotency_key else None
    return SeatGranted(room.name, *earlier, at_door=earlier[0] in room.knocks) if earlier else None
