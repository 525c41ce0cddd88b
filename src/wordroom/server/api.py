"""The HTTP API: one function for each route, and the table of them at the end."""

from contextlib import suppress

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response

from wordroom import __version__
from wordroom.archive.spreadsheet import SEPARATORS, as_csv
from wordroom.games.game import Suggestion
from wordroom.languages import filter_notices, language_codes, notices
from wordroom.people.people import Person
from wordroom.protocol.refusals import ServerReason
from wordroom.protocol.room_bodies import (
    ClaimMade,
    ClaimProgress,
    HeldSeat,
    NewClaim,
    NewRoom,
    NewSeat,
    ProofRequest,
    Reveals,
    RoomList,
    RoomSummary,
    SeatGranted,
)
from wordroom.protocol.server_bodies import Credits, Health, QrCode, QrRequest, ServerInfo
from wordroom.refusal import Refusal
from wordroom.rooms.model.credentials import same_code
from wordroom.rooms.model.names import name_key
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.runtime.requests import RoomRequests
from wordroom.server import people_api, words
from wordroom.server.cookies import SEAT_COOKIE, with_cookie
from wordroom.server.limits import address_of
from wordroom.server.node import Node
from wordroom.server.qr import qr_code
from wordroom.server.responses import Handler, bearer_token, body_of, file_response


async def health(node: Node, _request: Request) -> Health:
    if not await node.store.healthy():
        raise ServerReason.DATABASE_DOWN()
    return Health()


async def server_info(node: Node, _request: Request) -> ServerInfo:
    host = node.settings
    policy = host.family, host.room_code is not None, host.keep_for, host.contact
    return ServerInfo(__version__, node.invite_url, language_codes(), *policy)


async def word_credits(_node: Node, _request: Request) -> Credits:
    return Credits("\n\n\n".join([*map(notices, language_codes()), filter_notices()]))


async def draw_qr(node: Node, request: Request) -> QrCode:
    text = (await body_of(request, QrRequest)).text
    node.limits.qr_codes.spend(address_of(request))
    return await qr_code(text)


async def create_room(node: Node, request: Request) -> SeatGranted:
    body = await body_of(request, NewRoom)
    _check_room_code(node, request, body.code)
    if node.settings.family:
        body = replace(body, settings={**(body.settings or {}), "family": True})
    if node.settings.rate_limits and (node.strain.saturated or node.services.workers.crowded):
        raise ServerReason.FULL()
    person = await node.people.with_key(body.person) if body.person else None
    node.limits.rooms.spend(address_of(request))
    try:
        granted = await node.registry.create(body, _idempotency_key(request))
    except Exception:
        node.limits.rooms.refund(address_of(request))
        raise
    return await _tied(node, person, granted)


def _check_room_code(node: Node, request: Request, typed: str | None) -> None:
    if (code := node.settings.room_code) is None:
        return
    if not typed:
        raise ServerReason.CODE_NEEDED()
    node.limits.wrong_room_codes.spend(address_of(request))
    if not same_code(typed, code):
        raise ServerReason.WRONG_CODE()
    node.limits.wrong_room_codes.refund(address_of(request))


async def room_summary(node: Node, request: Request) -> RoomSummary:
    return await (await _room(node, request)).summary(bearer_token(request))


async def take_seat(node: Node, request: Request) -> SeatGranted:
    body = await body_of(request, NewSeat)
    node.limits.joins.spend(address_of(request))
    person = await node.people.with_key(body.person) if body.person else None
    granted = await _seat_for(node, request, body, person or await _person_behind(node, request))
    return granted if granted.at_door else await _tied(node, person, granted, is_new=body.rejoin_code is None)


async def _person_behind(node: Node, request: Request) -> Person | None:
    """Whose device asks, if it says. That keeps out someone who was removed, and ties no seat."""
    with suppress(Refusal):
        if key := bearer_token(request):
            return await node.people.with_key(key)
    return None


async def _tied(node: Node, person: Person | None, granted: SeatGranted, *, is_new: bool = True) -> SeatGranted:
    try:
        if person:
            await node.people.adopt(person, granted.room, granted.token, is_new=is_new)
    except Refusal as refusal:
        # A rejoin code opens a seat even if it is another person's, and it stays theirs.
        if refusal.reason is not RoomReason.ANOTHER_PERSONS_SEAT:
            raise
    return granted


async def _seat_for(node: Node, request: Request, body: NewSeat, person: Person | None) -> SeatGranted:
    room = await _room(node, request)
    if body.rejoin_code is None:
        return await room.take_seat(body, _idempotency_key(request), person.id if person else None)
    # Counted by address too, or a stranger could lock a player out of their own seat.
    guesser = (address_of(request), name_key(request.path_params["room"]), name_key(body.name))
    node.limits.wrong_codes.spend(guesser)
    try:
        granted = await room.take_seat(body, _idempotency_key(request))
    except Refusal as refusal:
        if refusal.code != "bad_rejoin_code":
            node.limits.wrong_codes.refund(guesser)
        raise
    node.limits.wrong_codes.refund(guesser)
    return granted


async def claim_seat(node: Node, request: Request) -> ClaimMade:
    body = await body_of(request, NewClaim)
    node.limits.claims.spend(address_of(request))
    return await (await _room(node, request)).claim_seat(body)


async def claim_progress(node: Node, request: Request) -> ClaimProgress:
    return await (await _room(node, request)).claim_progress(bearer_token(request) or "")


async def cancel_claim(node: Node, request: Request) -> ClaimProgress:
    return await (await _room(node, request)).cancel_claim(bearer_token(request) or "")


async def set_cookie(node: Node, request: Request) -> Response:
    held = await (await _room(node, request)).held_seat(bearer_token(request) or "")
    return with_cookie(node, request, SEAT_COOKIE, held.token)


async def seat_from_cookie(node: Node, request: Request) -> HeldSeat:
    return await (await _room(node, request)).held_seat(request.cookies.get(SEAT_COOKIE, ""))


async def clear_cookie(node: Node, request: Request) -> Response:
    return with_cookie(node, request, SEAT_COOKIE, None)


async def suggest(node: Node, request: Request) -> Suggestion:
    token = bearer_token(request) or ""
    room = await _room(node, request)
    node.limits.suggestions.spend(token)
    return await room.suggest(token)


async def prove(node: Node, request: Request) -> bytes:
    token, cell = bearer_token(request) or "", await body_of(request, ProofRequest)
    room = await _room(node, request)
    node.limits.proofs.spend(token)
    return await room.prove(token, cell)


async def room_list(node: Node, request: Request) -> RoomList:
    return await (await _room(node, request)).room_list(bearer_token(request) or "")


async def missed_reveals(node: Node, request: Request) -> Reveals:
    node.limits.replays.spend(address_of(request))
    return await (await _room(node, request)).missed_reveals(bearer_token(request) or "")


async def results_csv(node: Node, request: Request) -> Response:
    if (separator := SEPARATORS.get(request.query_params.get("separator", "comma"))) is None:
        raise ServerReason.BAD_SEPARATOR()
    node.limits.replays.spend(address_of(request))
    games = await (await _room(node, request)).games_for_owner(bearer_token(request) or "")
    records = {game.game_number: await node.store.record(game.game_id) for game in games}
    return file_response("wordroom-results.csv", "text/csv", as_csv(records, separator))


async def record(node: Node, request: Request) -> bytes:
    return await node.archive.record(request.path_params["game_id"])


async def replay(node: Node, request: Request) -> bytes:
    node.limits.replays.spend(address_of(request))
    query = request.query_params
    as_patches = query.get("patches") == "true"
    return await node.archive.replay(request.path_params["game_id"], query.get("seat"), as_patches=as_patches)


async def analysis(node: Node, request: Request) -> bytes:
    return await node.archive.analysis(request.path_params["game_id"], request.query_params.get("seat"))


async def _room(node: Node, request: Request) -> RoomRequests:
    return await node.registry.requests(request.path_params["room"])


def _idempotency_key(request: Request) -> str | None:
    return request.headers.get("idempotency-key") or None


ROUTES: list[tuple[str, str, Handler, int]] = [
    ("POST", "/api/rooms", create_room, 201),
    ("POST", "/api/rooms/{room}/seats", take_seat, 201),
    ("GET", "/api/rooms/{room}", room_summary, 200),
    ("POST", "/api/rooms/{room}/claims", claim_seat, 201),
    ("GET", "/api/rooms/{room}/claims", claim_progress, 200),
    ("DELETE", "/api/rooms/{room}/claims", cancel_claim, 200),
    ("PUT", "/api/rooms/{room}/cookie", set_cookie, 200),
    ("GET", "/api/rooms/{room}/cookie", seat_from_cookie, 200),
    ("DELETE", "/api/rooms/{room}/cookie", clear_cookie, 200),
    ("POST", "/api/rooms/{room}/suggestions", suggest, 200),
    ("GET", "/api/games/{game_id}", record, 200),
    ("GET", "/api/games/{game_id}/replay", replay, 200),
    ("GET", "/api/games/{game_id}/analysis", analysis, 200),
    ("POST", "/api/rooms/{room}/proofs", prove, 200),
    ("GET", "/api/rooms/{room}/words", room_list, 200),
    ("GET", "/api/rooms/{room}/reveals", missed_reveals, 200),
    ("GET", "/api/rooms/{room}/results.csv", results_csv, 200),
    ("POST", "/api/words", words.check_word, 200),
    ("POST", "/api/word-lists", words.check_list, 200),
    *people_api.ROUTES,
    ("POST", "/api/qr", draw_qr, 200),
    ("GET", "/api/server", server_info, 200),
    ("GET", "/api/credits", word_credits, 200),
    ("GET", "/healthz", health, 200),
]
