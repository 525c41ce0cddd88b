"""The routes for people, their notifications and the daily puzzles."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response

from wordroom.daily import dates, figures
from wordroom.daily.daily import PUZZLES
from wordroom.games.registry import GAMES
from wordroom.people.people import Person, keep_only_this_token
from wordroom.protocol.people_bodies import (
    Club,
    Export,
    GameTally,
    Me,
    MyHistory,
    NewDaily,
    OwnSeat,
    PersonKey,
    PersonName,
)
from wordroom.protocol.push_bodies import EndedSubscription, MyPush, NewSubscription
from wordroom.protocol.room_bodies import HeldSeat, SeatGranted
from wordroom.server.cookies import PERSON_COOKIE, with_cookie
from wordroom.server.limits import address_of
from wordroom.server.node import Node
from wordroom.server.responses import Handler, bearer_token, body_of

MOST_GAMES_LISTED = 100
_DONE = b"{}"


async def create_person(node: Node, request: Request) -> PersonKey:
    body = await body_of(request, PersonName)
    node.limits.people.spend(address_of(request))
    return PersonKey(await node.people.create(body.name))


async def me(node: Node, request: Request) -> Me:
    person, now = await _person(node, request), node.services.clock.now()
    tries, rooms = await asyncio.gather(node.daily.days(person), node.people.rooms(person))
    days, recent = figures.counted(tries), (dates.earliest_current(now) - dates.DAY).isoformat()
    return Me(
        name=person.name,
        now=now,
        rooms=rooms,
        daily={game: figures.figures(days, game, now) for game in PUZZLES},
        days=[day for day in days if day.date >= recent],
        first_date=dates.oldest(now).isoformat(),
        last_date=dates.latest(now).isoformat(),
    )


async def history(node: Node, request: Request) -> MyHistory:
    person = await _person(node, request)
    games = await node.people.games(person)
    wins = {name: [each.won for each in games if each.game == name] for name in GAMES}
    tallies = {name: GameTally(len(won), sum(won)) for name, won in wins.items()}
    return MyHistory(figures.counted(await node.daily.days(person)), tallies, games[:MOST_GAMES_LISTED])


async def rename(node: Node, request: Request) -> bytes:
    body = await body_of(request, PersonName)
    await node.people.rename(await _rate_limited_person(node, request), body.name)
    return _DONE


async def own_seat(node: Node, request: Request) -> HeldSeat:
    body, person = await body_of(request, OwnSeat), await _person(node, request)
    if body.token is None:
        return await node.people.seat_in(person, body.room)
    return await node.people.adopt(person, body.room, body.token)


async def add_key(node: Node, request: Request) -> PersonKey:
    return PersonKey(await node.people.add_key(await _rate_limited_person(node, request)))


async def keep_only_this_key(node: Node, request: Request) -> bytes:
    person = await _rate_limited_person(node, request)
    await node.people.keep_only_this_key(person)
    for row in await node.daily.seats_in_use(person):
        if row.room_key:
            await keep_only_this_token(await node.registry.room(row.room_key), row.seat, person)
    return _DONE


async def merge(node: Node, request: Request) -> bytes:
    other = await node.people.with_key((await body_of(request, PersonKey)).token)
    await node.people.merge(other, await _rate_limited_person(node, request))
    return _DONE


async def export(node: Node, request: Request) -> Export:
    person = await _rate_limited_person(node, request)
    return await node.personal_data.export(
        person, await node.daily.days(person), await node.push.subscriptions.of(person)
    )


async def erase(node: Node, request: Request) -> bytes:
    person = await _rate_limited_person(node, request)
    await node.personal_data.erase(person, await node.daily.seats_in_use(person))
    return _DONE


async def my_push(node: Node, request: Request) -> MyPush:
    return await node.push.subscriptions.of_this_key(await _person(node, request))


async def subscribe(node: Node, request: Request) -> bytes:
    body, person = await body_of(request, NewSubscription), await _rate_limited_person(node, request)
    await node.push.subscriptions.add(person, body, node.settings.public_url or request.headers.get("host", ""))
    return _DONE


async def unsubscribe(node: Node, request: Request) -> bytes:
    body = await body_of(request, EndedSubscription)
    await node.push.subscriptions.end(await _person(node, request), body.endpoint)
    return _DONE


async def set_person_cookie(node: Node, request: Request) -> Response:
    key = (await _person(node, request)).key
    return with_cookie(node, request, PERSON_COOKIE, "".join(filter(str.isalnum, key)))


async def key_from_cookie(node: Node, request: Request) -> PersonKey:
    return PersonKey((await node.people.with_key(request.cookies.get(PERSON_COOKIE, ""))).key)


async def clear_person_cookie(node: Node, request: Request) -> Response:
    return with_cookie(node, request, PERSON_COOKIE, None)


async def play_daily(node: Node, request: Request) -> SeatGranted:
    body, person = await body_of(request, NewDaily), await _person(node, request)
    node.limits.puzzles.spend(address_of(request))
    return await node.daily.play(person, body)


async def club(node: Node, request: Request) -> Club:
    date = request.query_params.get("date", "")
    return await node.daily.club(request.path_params["room"], bearer_token(request) or "", date)


async def _person(node: Node, request: Request) -> Person:
    return await node.people.with_key(bearer_token(request) or "")


async def _rate_limited_person(node: Node, request: Request) -> Person:
    """For what may have to go through all of a person's rooms."""
    person = await _person(node, request)
    node.limits.person_changes.spend(person.id)
    return person


ROUTES: list[tuple[str, str, Handler, int]] = [
    ("POST", "/api/people", create_person, 201),
    ("GET", "/api/me", me, 200),
    ("PUT", "/api/me", rename, 200),
    ("DELETE", "/api/me", erase, 200),
    ("GET", "/api/me/history", history, 200),
    ("GET", "/api/me/export", export, 200),
    ("POST", "/api/me/seats", own_seat, 200),
    ("POST", "/api/me/keys", add_key, 201),
    ("DELETE", "/api/me/keys", keep_only_this_key, 200),
    ("POST", "/api/me/merge", merge, 200),
    ("GET", "/api/me/push", my_push, 200),
    ("POST", "/api/me/push", subscribe, 201),
    ("DELETE", "/api/me/push", unsubscribe, 200),
    ("PUT", "/api/me/cookie", set_person_cookie, 200),
    ("GET", "/api/me/cookie", key_from_cookie, 200),
    ("DELETE", "/api/me/cookie", clear_person_cookie, 200),
    ("POST", "/api/daily", play_daily, 201),
    ("GET", "/api/rooms/{room}/daily", club, 200),
]
