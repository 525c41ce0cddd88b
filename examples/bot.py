"""Joins a room and plays one game of Word Party: python examples/bot.py http://localhost:8000 ROOM"""

import json
import sys
from urllib.parse import quote
from urllib.request import Request, urlopen
from uuid import uuid4

from websockets.sync.client import connect

WORDS = ["CRANE", "MOIST", "BULKY", "HEDGE", "WAFER", "PIVOT"]

server, room = sys.argv[1:]
url = f"{server}/api/rooms/{quote(room)}"
with urlopen(Request(f"{url}/seats", json.dumps({"name": "Python"}).encode())) as answer:
    token = json.load(answer)["token"]

with connect(f"{url.replace('http', 'ws', 1)}/socket") as socket:
    socket.send(json.dumps({"type": "hello", "token": token}))
    for frame in map(json.loads, socket):
        if frame["type"] != "view" or (play := frame["view"]["play"]) is None:
            continue
        mine = play["sides"][play["side"]]
        if play["phase"] == "finished":
            print("My total:", mine["total"])
            break
        # With these guards, a move that a second view prompts again is refused and does no harm.
        move = {"id": uuid4().hex, "round": play["round"]}
        if play["phase"] == "secret" and play["host"] == play["side"]:
            socket.send(json.dumps({**move, "type": "secret", "word": "ROBOT"}))
        elif mine["may_guess"]:
            row = len(mine["rows"])
            socket.send(json.dumps({**move, "type": "guess", "row": row, "word": WORDS[row]}))
