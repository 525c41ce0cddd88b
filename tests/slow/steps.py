"""Slow rooms, whose players come one at a time."""

import asyncio

from tests.people.steps import Person
from tests.players import NAMES, plain_move

HOUR = 3600
DAY = 24 * HOUR


class SlowRoom:
    def __init__(self, server, game, people, bots=0, settings=None, **options):
        self.server = server
        self.people = [Person(server, name) for name in NAMES[:people]]
        first, *others = self.people
        body = {"name": first.name, "person": first.key, "game": game}
        answers = [server.post("/api/rooms", {**body, "settings": {"pace": "slow", **(settings or {})}})]
        self.name = answers[0].raise_for_status().json()["room"]
        answers += [server.join(self.name, each.name, person=each.key) for each in others]
        self.tokens = [answer.raise_for_status().json()["token"] for answer in answers]
        owner = self.visit(0)
        owner.do("configure", options=options)
        for _ in range(bots):
            owner.do("add_bot", level="easy")
        owner.do("start")
        owner.close()

    def visit(self, number, server=None):
        return (server or self.server).connect(self.name, self.tokens[number])

    def listed(self, number):
        """The room as that person's home page has it. Asking opens no room."""
        return next(room for room in self.people[number].me["rooms"] if room["room"] == self.name)

    def move(self, number):
        """Come, make one move, and go."""
        player = self.visit(number)
        type_, fields = plain_move(player.view)
        player.do(type_, **fields)
        player.close()

    def let_time_pass_until(self, condition, seconds=4):
        """Nothing here opens the room, so only its stored work can make the condition true."""
        for _ in range(2000):
            if condition():
                return
            self.server.advance(seconds)
            self.server.call(asyncio.sleep, 0.01)
        raise AssertionError("the room did not get there by itself")


def restart(server, seconds):
    server.stop()
    server.clock.alarms.clear()
    server.clock.oversleep(seconds)
    server.start()
