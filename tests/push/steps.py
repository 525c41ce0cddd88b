"""People who want notifications, and letting time pass until they have them."""

import asyncio

from tests.people.steps import Person

_UNDONE = "SELECT 1 FROM wordroom.due_work WHERE kind LIKE 'push%' AND (due <= $1 OR taken IS NOT NULL)"


class Subscriber(Person):
    def __init__(self, server, service, name="Ben", key=None, **wishes):
        super().__init__(server, name, key)
        self.inbox = service.new_inbox()
        assert self.subscribe(**wishes) == {}

    def subscribe(self, **wishes):
        return self.ask("POST", "/api/me/push", {**self.inbox.subscription, **wishes})

    @property
    def endpoints(self):
        return [each["endpoint"] for each in self.ask("GET", "/api/me/push")["subscriptions"]]


def room_with(server, guest, room=None, **settings):
    """A game of Word Party that waits for Ana's secret. Gives her socket, and the guest's token."""
    body = {"name": "Ana", "game": "party", "room": room, "settings": {"pace": "slow", **settings}}
    granted = server.post("/api/rooms", {**body, "options": {"first_host": "s1"}}).raise_for_status().json()
    token = server.join(granted["room"], guest.name, person=guest.key).raise_for_status().json()["token"]
    ana = server.connect(granted["room"], granted["token"])
    ana.do("start")
    return ana, token


def give_a_turn(server, guest, room=None, **settings):
    ana, token = room_with(server, guest, room, **settings)
    ana.do("secret", word="plank")
    return ana, token


def until_stored(server):
    server.until(lambda: not server.node.push.notifier.busy)


def wait(server, *spans):
    """Let each of these many seconds pass, and all that has come due be done."""

    async def until_done():
        while await server.node.store.select(_UNDONE, server.clock.now()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)

    for seconds in spans:
        until_stored(server)
        server.advance(seconds)
        server.call(until_done)


def rows(server, table):
    return server.call(server.node.store.select, f"SELECT * FROM wordroom.{table}")
