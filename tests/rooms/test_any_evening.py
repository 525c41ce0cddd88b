"""Random joins, leaves, drops, removals, sleeps and moves, thrown at a live room on a real database."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from itertools import count
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tests.clock import ManualClock
from tests.players import plain_move, view_after
from wordroom.games.registry import GAMES
from wordroom.languages import NO_HOUSE_WORDS
from wordroom.protocol import moves as m
from wordroom.protocol.room_bodies import NewClaim, NewRoom, NewSeat
from wordroom.refusal import Refusal
from wordroom.rooms.model.view import own_view, shared_view
from wordroom.rooms.runtime.journal import Journal
from wordroom.rooms.runtime.registry import Registry
from wordroom.rooms.runtime.services import Services
from wordroom.store import open_store


class InThisProcess:
    """Workers whose answers come in a known order, so that a seed gives the same evening every time."""

    async def run(self, job, *arguments):
        return job(NO_HOUSE_WORDS, *arguments)


class Socket:
    def __init__(self):
        self.viewer = self.view = None
        self.closed = self.behind = False
        self.kinds = []
        self._caught_up = None

    def send(self, frame):
        frame = json.loads(frame)
        self.kinds.append(frame["type"])
        self.view = view_after(self.view, frame)

    def when_caught_up(self, callback):
        self._caught_up = callback

    def catch_up(self):
        self.behind = False
        self._caught_up()

    def close(self, reason):
        self.closed = True


@asynccontextmanager
async def an_evening(seed, folder):
    store, workers = await open_store(str(folder / "rooms.db")), InThisProcess()
    evening = Evening(
        Services(store, store, store, NO_HOUSE_WORDS, workers, workers, 1, ManualClock(), Random(seed)), Random(seed)
    )
    try:
        await evening.begin()
        yield evening
    finally:
        evening.registry.close()
        await store.close()


class Evening:
    def __init__(self, services, rng):
        self.services, self.clock, self.rng = services, services.clock, rng
        self.registry = Registry(services)
        self.tokens, self.sockets, self.ids = {}, {}, count()
        self.at_door = set()
        self.met = {}  # for each seat, those that had been given when it was last online

    async def begin(self):
        granted = await self.registry.create(NewRoom("P0", self.rng.choice(["party", "wordde"]), "friday"), None)
        await self.open()
        self.seated(granted)

    async def open(self):
        """Again and again, since the registry lets a room go once nobody has been in it for a while."""
        self.live = await self.registry.room("friday")
        self.requests = await self.registry.requests("friday")

    @property
    def room(self):
        return self.live.room

    @property
    def people(self):
        return [seat for seat in self.room.players if self.room.is_person(seat)]

    def seated(self, granted):
        self.tokens[granted.seat] = granted.token
        self.met[granted.seat] = set(self.tokens)

    async def settle(self):
        """Let the room finish whatever it does by itself."""
        began, quiet = self.room.seq, 0
        while quiet < 8:
            quiet = 0 if self.live.busy else quiet + 1
            assert self.room.seq < began + 50, "the room never comes to rest"
            await asyncio.sleep(0)
        for seat in [seat for seat, socket in self.sockets.items() if socket.closed]:
            self.live.exit(self.sockets.pop(seat).viewer)
        for seat in self.at_door - self.room.knocks.keys():
            self.met[seat] = set(self.tokens)
        self.at_door = set(self.room.knocks)
        self.met.update({seat: set(self.tokens) for seat in self.sockets})
        was_open = self.live
        await self.open()
        if self.live is not was_open:
            await self.settle()

    async def wait(self, seconds):
        self.clock.advance(seconds)
        await self.settle()

    async def connect(self, seats):
        for seat in [seat for seat in self.sockets if seat not in seats]:
            self.live.exit(self.sockets.pop(seat).viewer)
        for seat in [seat for seat in seats if seat not in self.sockets]:
            socket = self.sockets[seat] = Socket()
            socket.viewer = await self.live.enter(m.Hello(self.tokens[seat], patches=seat != "s2"), socket)
        await self.settle()

    async def move(self, seat, move):
        await self.live.play(self.sockets[seat].viewer, replace(move, id=str(next(self.ids))))
        await self.settle()

    def view(self, seat, room=None):
        room, online = room or self.room, self.live.online
        return msgspec.to_builtins(shared_view(room, online)) | msgspec.to_builtins(own_view(room, seat, online, None))

    async def play_a_move(self):
        """Move for someone who is online, and say whether the game was waiting for any."""
        waits = self.room.playing.waits
        acting = [seat for seat in self.sockets if seat in self.room.playing.players]
        awaited = [seat for wait in waits for seat in wait.seats if seat in acting]
        if awaited:
            type_, fields = plain_move(self.sockets[awaited[0]].view)
            await self.move(awaited[0], msgspec.convert({"type": type_, **fields}, self.room.rules.types.move))
        elif not waits and acting:
            await self.move(acting[0], msgspec.convert({"type": "next_round"}, GAMES["party"].types.move))
        return bool(awaited or not waits)

    async def something_happens(self):
        rng, room = self.rng, self.room
        anyone = rng.choice([*room.players, "s99"])
        name = f"P{rng.randrange(9)}"
        match rng.choice(["join", "drop", "wait", "claim", "gap", *["move"] * 5, *["play"] * 5]):
            case "join":
                request = NewSeat(name, next_game=rng.random() < 0.7, browser=name, knock=True)
                self.seated(await self.requests.take_seat(request, None))
            case "drop":
                await self.connect([seat for seat in self.people if rng.random() < 0.75])
            case "wait":
                await self.wait(rng.choice([1, 1, 15, 60, 95]))
            case "claim":
                await self.requests.claim_seat(NewClaim(name))
            case "gap":
                await self.lose_time()
            case "play" if room.playing:
                await self.play_a_move()
            case _ if self.sockets:
                owners = room.acting_owner in self.sockets and rng.random() < 0.5
                await self.move(
                    room.acting_owner if owners else rng.choice([*self.sockets]), self.any_room_move(anyone)
                )

    async def lose_time(self):
        def forfeits():
            return sum(step.event.__struct_config__.tag == "forfeited" for step in self.room.match.log)

        before = self.room.match and forfeits()
        self.rng.choice([self.clock.oversleep, self.clock.jump, lambda seconds: self.clock.jump(-seconds)])(600)
        self.live.notice_gap()
        await self.settle()
        assert before == (self.room.match and forfeits())

    def any_room_move(self, anyone):
        rng = self.rng
        coin = rng.random() < 0.5
        options = {"teams": coin, "timer": rng.choice([None, 60]), "review": rng.choice(["auto", "host"])}
        seldom = [m.Leave(), m.Remove(anyone), m.Abandon(), m.Lock(rng.random() < 0.2), m.Configure("wordde")]
        often = [
            m.Start(),
            m.Start(),
            m.Configure("party", options),
            m.AddBot("easy"),
            m.JoinTeam(rng.randrange(4)),
            m.SplitTeams(2),
            m.SitOut(rng.random() < 0.3, anyone),
            m.HandOver(anyone),
            m.CallStandIn(anyone),
            m.CallStandIn(anyone),
            m.DismissStandIn(),
            m.ChangeSettings({"pace": rng.choice(["live", "slow"]), "patience": rng.choice(["day", "three_days"])}),
            m.CatchUp(self.room.game_number, rng.randrange(9), ended=coin),
            m.Rename(f"P{rng.randrange(12)}"),
            m.SignOutOthers(),
            m.Chat("hello", "team" if coin else "room"),
            m.Vote(next((claim.number for claim in self.room.claims.values()), ""), rng.random() < 0.8),
        ]
        order = {"door": ["open", "waiting"], "start": ["anyone", "owner"], "family": [False, True]}
        keeping_order = [
            m.ChangeSettings({name: rng.choice(values) for name, values in order.items()}),
            m.AnswerDoor(tuple(self.room.knocks), let_in=rng.random() < 0.8),
            m.Mute(anyone, coin),
            m.DeleteLine(self.room.last_line - rng.randrange(3)),
            m.GiveNeutralName(anyone),
            m.AllowBack(next(iter(self.room.removals), anyone)),
        ]
        return rng.choice(rng.choices([seldom, often, keeping_order], [1, 3, 1])[0])

    async def finish_with_one_person_left_awake(self):
        awake = self.rng.choice([seat for seat in self.people if seat in self.room.playing.players])
        await self.connect([awake])
        for _ in range(400):
            if not self.room.playing:
                return
            if not await self.play_a_move():
                for wait in self.room.match.waits:
                    with suppress(Refusal):
                        await self.move(awake, m.CallStandIn(wait.seats[0]))
                await self.wait(86_400 if self.room.settings.pace == "slow" else 15)
        pytest.fail("the game cannot be finished")


def with_secrets_redrawn(room, viewer):
    """The room with all that this viewer may not know changed."""
    players = {
        seat: player if seat == viewer else replace(player, rejoin_code="other", credentials=(), sign_ins=())
        for seat, player in room.players.items()
    }
    room = replace(room, players=players, lines=(), past_games=())
    if viewer != room.acting_owner:
        room = replace(room, knocks={}, removals={}, muted=room.muted & {viewer})
    if viewer is None:
        room = replace(room, tv_key="other", claims={})
    match = room.playing
    if match is None:
        return room
    state = match.state
    if room.game == "wordde":
        hands = {seat: hand if seat == viewer else "?" * len(hand) for seat, hand in state.deal.hands.items()}
        deal = replace(state.deal, hands=hands, rogues="???", spares=state.deal.spares[: len(state.revealed)])
        state = replace(state, deal=deal, answers=tuple(answer for answer in state.answers if answer.by == viewer))
    elif state.phase == "guessing" and state.side_of(viewer) != state.host:
        state = replace(state, secret="?????")
    return replace(room, match=replace(match, state=state, log=()))


def check(evening):
    room = evening.room
    assert room.acting_owner in evening.people if evening.people else room.owner is None
    assert room.knocks.keys().isdisjoint(room.players)
    assert room.muted <= set(evening.people)
    assert room.playing or not any(player.left for player in room.players.values())
    for viewer in [None, *evening.people]:
        assert evening.view(viewer) == evening.view(viewer, with_secrets_redrawn(room, viewer))
    for seat, socket in evening.sockets.items():
        assert {**socket.view, "assist": None} == json.loads(json.dumps(evening.view(seat)))
        assert all(seat in evening.met[claim["seat"]] for claim in socket.view["claims"])


@pytest.mark.parametrize("seed", range(16))
async def test_no_view_leaks_or_goes_stale_and_one_person_can_always_finish_the_game(seed, tmp_path, caplog):
    async with an_evening(seed, tmp_path) as evening:
        for step in range(1, 301):
            with suppress(Refusal):
                await evening.something_happens()
            await evening.settle()
            check(evening)
            if step % 100 == 0 and evening.room.playing:
                await evening.finish_with_one_person_left_awake()
                assert evening.room.status == "finished"

        refolded = Journal(evening.services.logs, evening.live.id)
        await refolded.catch_up()
        from_checkpoint = await Journal(evening.services.logs, evening.live.id).load()
        assert refolded.room == from_checkpoint == evening.room
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
