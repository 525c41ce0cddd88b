"""Random joins, leaves, drops, removals and moves, thrown at the pure room."""

from contextlib import suppress
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tests.players import plain_move
from wordroom.games.catalogue import PlayMove
from wordroom.games.refusal import Refusal
from wordroom.lexicon import load_lexicon
from wordroom.rooms import moves as m
from wordroom.rooms.credentials import new_token
from wordroom.rooms.events import RoomEvent
from wordroom.rooms.fold import UNFOUNDED, advance
from wordroom.rooms.presence import Presence
from wordroom.rooms.rules import claims, decide, play, seating
from wordroom.rooms.rules.chores import next_chore
from wordroom.rooms.state import Circumstances, Room
from wordroom.rooms.view import table_view, view_for


class Evening:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.now = 1_000_000
        self.room = UNFOUNDED
        self.log = []
        self.presence = Presence(self.now)
        self.store(seating.found("friday", self.rng.choice(["party", "wordde"]), {}, "P0", self.key(), self.here))

    @property
    def here(self):
        return Circumstances(self.now, self.presence.online, self.rng, load_lexicon())

    @property
    def people(self):
        return [seat for seat in self.room.players if self.room.is_person(seat)]

    def key(self):
        return new_token(self.rng, self.now, None)[1]

    def store(self, events):
        self.log.append((msgspec.json.encode(events), self.now))
        self.room = advance(self.room, events, self.now)
        self.presence.recount(self.room, self.now)

    def do_chores(self):
        for _ in range(20):
            chore = next_chore(self.room, self.presence.attendance)
            if chore is None or chore.due > self.now:
                self.presence.interrupted = False
                return
            self.presence.interrupted &= not chore.ends_interruption
            self.store(chore.do(self.here))
        pytest.fail("the chores never end")

    def wait(self, seconds):
        self.now += seconds * 1000
        self.do_chores()

    def connect(self, seats):
        self.presence.here = frozenset(seats)
        self.presence.recount(self.room, self.now)
        self.do_chores()

    def move(self, seat, move):
        self.store(decide(self.room, seat, move, self.here))
        self.do_chores()

    def view(self, seat, room=None):
        room, online = room or self.room, self.presence.online
        return msgspec.to_builtins(view_for(table_view(room, online), room, seat, online, None))

    def game_move(self, seat):
        type_, fields = plain_move(self.view(seat))
        return msgspec.convert({"type": type_, **fields}, PlayMove)

    def play_a_move(self, acting):
        """Move for a bot, or for one of these people, and say whether the game was waiting for either."""
        if bots := list(play.bots_to_move(self.room, self.presence.online)):
            self.store(play.by_bot(self.room, bots[0], self.game_move(bots[0]), self.here))
            self.do_chores()
            return True
        match = self.room.playing
        awaited = [seat for wait in match.waits for seat in wait.seats if seat in acting]
        if awaited:
            self.move(awaited[0], self.game_move(awaited[0]))
        elif not match.waits and acting:
            self.move(acting[0], msgspec.convert({"type": "next_round"}, PlayMove))
        return bool(awaited or not match.waits)

    def something_happens(self):
        rng, room = self.rng, self.room
        anyone = rng.choice([*room.players, "s99"])
        name = f"P{rng.randrange(9)}"
        match rng.choice(["join", "drop", "wait", "claim", *["move"] * 4, *["play"] * 5]):
            case "join":
                self.store(seating.join(room, name, self.key(), self.here, next_game=rng.random() < 0.7))
            case "drop":
                self.connect(seat for seat in self.people if rng.random() < 0.75)
            case "wait":
                self.wait(rng.choice([1, 15, 60, 95]))
            case "claim":
                self.store([claims.claim(room, name, self.key(), self.here)])
            case "play" if room.playing:
                self.play_a_move(sorted(self.presence.online))
            case _ if self.presence.online:
                by = room.acting_owner if rng.random() < 0.5 else rng.choice(sorted(self.presence.online))
                self.move(by, self.any_room_move(anyone))
        self.do_chores()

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
            m.Chat("hello", "team" if coin else "room"),
            m.Vote(next((claim.number for claim in self.room.claims.values()), ""), rng.random() < 0.8),
        ]
        return rng.choice(seldom if rng.random() < 0.25 else often)

    def finish_with_one_person_left_awake(self):
        awake = self.rng.choice([seat for seat in self.people if seat in self.room.playing.players])
        self.connect([awake])
        for _ in range(400):
            if not self.room.playing:
                return
            if not self.play_a_move([awake]):
                self.wait(90)
                for wait in self.room.match.waits:
                    with suppress(Refusal):
                        self.move(awake, m.CallStandIn(wait.seats[0]))
                self.wait(15)
        pytest.fail("the game cannot be finished")


def with_secrets_redrawn(room, viewer):
    """The room with all that this viewer may not know changed."""
    players = {
        seat: player if seat == viewer else replace(player, rejoin_code="other", credentials=())
        for seat, player in room.players.items()
    }
    room = replace(room, players=players, lines=(), past_games=())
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
    for viewer in [None, *evening.people]:
        assert evening.view(viewer) == evening.view(viewer, with_secrets_redrawn(room, viewer))


@pytest.mark.parametrize("seed", range(40))
def test_no_view_leaks_and_one_person_can_always_finish_the_game(seed):
    evening = Evening(seed)
    for step in range(1, 301):
        with suppress(Refusal):
            evening.something_happens()
        check(evening)
        if step % 100 == 0 and evening.room.playing:
            evening.finish_with_one_person_left_awake()
            assert evening.room.status == "finished"

    refolded = UNFOUNDED
    for events, at in evening.log:
        refolded = advance(refolded, msgspec.json.decode(events, type=list[RoomEvent]), at)
    assert refolded == evening.room == msgspec.json.decode(msgspec.json.encode(evening.room), type=Room)
