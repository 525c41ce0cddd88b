"""Players on real sockets, and a table of them with plain ways to move a game along."""

import json
import time
from copy import deepcopy
from itertools import count
from urllib.parse import quote
from uuid import uuid4

import jsonpatch
from websockets.sync.client import connect

from wordroom.languages import load_lexicon

PATIENCE = 60
NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Farida", "Gus", "Hana")


def open_socket(server, room, **arguments):
    """A socket that has said nothing yet."""
    url = f"ws://127.0.0.1:{server.port}/api/rooms/{quote(room, safe='')}/socket"
    settings = {"max_queue": None, "close_timeout": 0.1, "proxy": None, "open_timeout": PATIENCE, **arguments}
    return server.sockets.enter_context(connect(url, **settings))


def view_after(view, frame):
    if frame["type"] == "patch":
        return jsonpatch.apply_patch(view, deepcopy(frame["ops"]))
    return frame.get("view", view)


class Player:
    def __init__(self, server, room, token=None, **hello):
        self.token = token
        self.frames = []
        self.view = None
        self.seq = 0
        self.gone = False
        self.socket = open_socket(server, room)
        self.write(type="hello", token=token, **hello)
        first = self.read()
        assert first["type"] == "view", first
        self.seat = self.view["you"]

    @property
    def play(self):
        return self.view["play"]

    def write(self, **frame):
        self.socket.send(json.dumps(frame))

    def read(self, patience=PATIENCE):
        frame = json.loads(self.socket.recv(patience))
        self.frames.append(frame)
        if frame["type"] in ("view", "patch"):
            assert frame["seq"] >= self.seq
            self.view, self.seq = view_after(self.view, frame), frame["seq"]
        return frame

    def until(self, condition):
        """Read frames until the condition holds, and return what it gave."""
        give_up = time.monotonic() + PATIENCE
        while not (result := condition()):
            self.read(max(0, give_up - time.monotonic()))
        return result

    def next(self, *types):
        """Read on to the next frame of one of these types."""
        while (frame := self.read())["type"] not in types:
            pass
        return frame

    def sync(self):
        """Read all that the server has sent so far."""
        self.write(type="ping")
        self.next("pong")
        return self

    def received(self, type_):
        return [frame for frame in self.frames if frame["type"] == type_]

    def attempt(self, type_, **fields):
        """Make a move, and return its ack or its error."""
        self.write(**{"id": uuid4().hex, "type": type_, **fields})
        return self.next("ack", "error")

    def do(self, type_, **fields):
        answer = self.attempt(type_, **fields)
        assert answer["type"] == "ack", answer
        return answer

    def refused(self, type_, **fields):
        answer = self.attempt(type_, **fields)
        assert answer["type"] == "error", answer
        return answer["code"]

    def close(self):
        self.gone = True
        self.socket.close()


class Table:
    def __init__(self, server, room, tokens):
        self.server, self.room, self.tokens = server, room, tokens
        self.reconnect()

    @classmethod
    def create(cls, server, game, players, options):
        if isinstance(players, int):
            players = [NAMES[n] if n < len(NAMES) else f"Player {n + 1}" for n in range(players)]
        answers = [server.post("/api/rooms", {"name": players[0], "game": game, "options": options})]
        room = answers[0].raise_for_status().json()["room"]
        answers += [server.join(room, name).raise_for_status() for name in players[1:]]
        return cls(server, room, [answer.json()["token"] for answer in answers])

    def reconnect(self, *servers):
        """Give everyone a new socket, spread over these servers."""
        servers = servers or [self.server]
        self.players = [servers[n % len(servers)].connect(self.room, token) for n, token in enumerate(self.tokens)]
        self.owner = self.players[0]
        self.watcher = servers[0].connect(self.room)

    @property
    def play(self):
        return self.watcher.play

    def at(self, seat):
        return next(player for player in self.players if player.seat == seat)

    def side(self, index):
        return self.at(self.play["sides"][index]["seats"][0])

    def move(self, player, type_, **fields):
        """Make a public move, and wait until every open socket has seen it."""
        seq = player.do(type_, **fields)["seq"]
        player.gone |= type_ == "leave"
        for viewer in [*self.players, self.watcher]:
            viewer.gone |= type_ == "remove" and viewer.seat == fields["seat"]
            if not viewer.gone and viewer.socket.close_code is None:
                viewer.until(lambda viewer=viewer: viewer.seq >= seq)

    def step(self):
        """Make one legal move for whoever is awaited, in either game."""
        if self.play["phase"] == "round_over":
            return self.move(self.owner, "next_round")
        player = self.at(self.watcher.view["waiting"][0]["seats"][0])
        type_, fields = plain_move(player.view)
        return self.move(player, type_, **fields)

    def play_until(self, phase="finished", round_=None):
        while self.play["phase"] != phase or round_ not in (None, self.play["round"]):
            self.step()


def unused_clue(play, holding=None):
    """An everyday word of five different letters that WordDe would accept now."""
    used = [set(clue["word"]) for clue in play["clues"]]
    words = (word for word in sorted(load_lexicon().everyday)[::5] if len(set(word)) == 5 and set(word) not in used)
    return next(word for word in words if holding is None or set(word) & set(holding))


def plain_move(view):
    """A legal move for an awaited seat. In Word Party the secret is HOUSE, found on the row after the side's number."""
    play = view["play"]
    match play["phase"]:
        case "secret":
            return "secret", {"word": "HOUSE"}
        case "guessing" if play["side"] == play["host"]:
            side = next(n for n in count() if any(row["state"] == "pending" for row in play["sides"][n]["rows"]))
            return "review", {"side": side, "tiles": "-----"}
        case "guessing":
            rows = len(play["sides"][play["side"]]["rows"])
            return "guess", {"word": "HOUSE" if rows > play["side"] else ("TRAIN", "CLIMB", "PRINT", "BLACK")[rows]}
        case "opening":
            return "open", {"word": unused_clue(play, play["hand"])}
        case "asking":
            others = [seat for seat in play["seats"] if seat != view["you"]]
            return "ask", {"target": others[play["round"] % len(others)], "word": unused_clue(play)}
    return "answer", {"rogues": "XYZ"}
