"""A game run as a room runs it, under a clock that the test controls."""

from random import Random

import pytest

from wordroom.games.game import Context
from wordroom.games.registry import GAMES, engine_of
from wordroom.languages import load_language
from wordroom.refusal import Refusal

START = 1_000_000


class Table:
    def __init__(self, game, first_event, language=None, undrawn=(), seed=0):
        self.game = game
        self.language = language or load_language()
        self.context = Context(self.language, 1, Random(seed), undrawn=undrawn)
        self.now = START
        self.log = [(first_event, START)]
        self.state = game.begin(first_event)
        self._follow_up()

    @classmethod
    def dealt(cls, game, players, options, seed=0, language=None, undrawn=()):
        language = language or load_language()
        dealer = game.deal or engine_of(next(name for name, each in GAMES.items() if each is game)).deal
        deal = dealer(game.seating.line_up(players, options), options, language, Random(seed))
        return cls(game, deal, language, undrawn, seed)

    @property
    def events(self):
        return [event for event, _ in self.log]

    @property
    def waiting(self):
        return [seat for side in self.game.waiting(self.state) for seat in side]

    @property
    def outcome(self):
        return self.game.outcome(self.state)

    def view(self, seat=None):
        return self.game.view(self.state, seat)

    def record(self, *events):
        for event in events:
            self.log.append((event, self.now))
            self.state = self.game.apply(self.state, event, self.now)

    def play(self, seat, move, **context):
        self.record(self.game.decide(self.state, seat, move, self.context._replace(**context)))
        self._follow_up()

    def _follow_up(self):
        while event := self.game.follow_up(self.state, self.context):
            self.record(event)

    def refusal(self, seat, move):
        with pytest.raises(Refusal) as refused:
            self.play(seat, move)
        return refused.value

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        self.record(*self.game.clocks.expire(self.state, self.now))
        self._follow_up()
