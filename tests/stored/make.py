"""Store an evening in today's format, for all later versions to open: python -m tests.stored.make NUMBER

Run it once, when a new format is about to be released. What it wrote for a released format is never written again.
The keys and tokens in it, the one that signs notifications too, are made for that run and open nothing else.
"""

import asyncio
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.clock import ManualClock
from tests.harness import Server
from tests.people.steps import NOON, Person
from tests.postgres import Postgres, find_programs
from tests.push.service import PushService
from tests.push.steps import Subscriber, give_a_turn, until_stored
from wordroom.store import backup
from wordroom.upkeep.giving import give
from wordroom.upkeep.orders import DeleteGame, SetBan

BANNED = "203.0.113.7"


def play_party(server):
    table = server.table("party", 4, teams=True, first_host="s1", timer=60, review="host")
    table.move(table.owner, "start")
    host, guesser = table.side(0), table.side(1)
    table.move(host, "secret", word="house")
    table.move(guesser, "guess", word="zzzzz")
    table.move(host, "challenge", side=1)
    table.move(guesser, "guess", word="mouse")
    table.move(host, "review", side=1, tiles="-----")
    table.move(host, "correct", side=1, row=0)
    server.advance(60)
    table.move(host, "set_timer", seconds=None)
    table.play_until("finished")
    game_id = table.watcher.view["game_id"]
    table.move(table.owner, "configure", options={"timer": None, "review": "auto"})
    table.move(table.owner, "start")
    guesser.do("chat", text="Zoë’s plan 🎲", channel="team")
    table.step()
    table.step()
    return table, game_id


def play_wordde(server):
    table = server.table("wordde", 3, start=True)
    table.play_until("finished")
    game_id = table.watcher.view["game_id"]
    table.move(table.owner, "start")
    table.play_until("asking", 5)
    table.owner.do("mark", row="rogue", letter="Q", mark="maybe")
    table.owner.do("chat", text="Is it Q?", call_owner=True)
    server.join(table.room, "Late", next_game=True).raise_for_status()
    server.join(table.room, "Ben", rejoin_code=table.players[1].view["rejoin_code"]).raise_for_status()
    table.move(table.owner, "hand_over", seat="s2")
    return table, game_id


def play_race(server):
    table = server.table("party", 5, host="computer", secrets="list", rounds=1, hard=True)
    table.move(table.owner, "set_words", text="house")
    table.move(table.players[1], "rename", name="Benedict")
    table.move(table.owner, "start")
    table.move(table.players[1], "give_up")
    table.move(table.owner, "guess", word="house")
    table.move(table.owner, "end_round")
    game_id = table.watcher.view["game_id"]
    table.move(table.owner, "configure", options={"hard": False})
    table.players[2].do("sign_out_others")
    return table, game_id


def play_teams(server):
    table = server.table("wordde", 6, start=True, teams=True, assist="hints")
    table.play_until("finished")
    game_id = table.watcher.view["game_id"]
    table.move(table.owner, "start")
    table.owner.do("propose", word="crane")
    return table, game_id


def play_after_a_deletion(server):
    table = server.table("party", 2, start=True)
    table.play_until("finished")
    deleted = table.watcher.view["game_id"]
    table.move(table.owner, "start")
    table.play_until("finished")
    game_id = table.watcher.view["game_id"]
    server.call(give, server.settings.database, DeleteGame(deleted, confirmed=True))
    table.move(table.owner, "start")
    return table, game_id


def play_a_lesson(server):
    """With every way of keeping order, and someone still at the door."""
    table = server.table("party", 3)
    owner, ben, cleo = table.players
    for text in ("Hello", "Take this back"):
        ben.do("chat", text=text)
    owner.do("delete_line", line=ben.sync().received("chat")[-1]["line"])
    owner.do("mute", seat=ben.seat)
    table.move(owner, "neutral_name", seat=cleo.seat)
    table.move(owner, "settings", settings={"family": True, "start": "owner", "door": "waiting"})
    names = ("Dev", "Eli", "Farida", "Gus")
    dev, eli, farida, _ = (server.join(table.room, name, knock=True, browser=name).json()["seat"] for name in names)
    owner.do("answer_door", seats=[dev, eli])
    owner.do("answer_door", seats=[farida], let_in=False)
    for seat in (dev, eli):
        table.move(owner, "remove", seat=seat)
    owner.do("allow_back", seat=dev)
    table.move(owner, "start")
    table.play_until("finished")
    game_id = table.watcher.view["game_id"]
    table.move(owner, "start")
    table.reconnect()  # so that the chat is what is left of it
    return table, game_id


def play_over_days(server, service):
    """A notification that has yet to be sent, and a round whose end is on the agenda."""
    person = Subscriber(server, service)
    give_a_turn(server, person, "Waiting")
    _, token = give_a_turn(server, person, "Resting")
    guest = server.connect("Resting", token)
    guest.do("guess", word="plank")
    until_stored(server)
    return {"key": person.key, "push": person.ask("GET", "/api/me/push"), "room": "Resting", "token": token}


def be_a_person(server, table):
    """With a seat, a solved daily word, and a daily case that is under way."""
    person = Person(server, "Ana")
    person.ask("POST", "/api/me/seats", {"room": table["room"], "token": table["tokens"][0]})
    person.solve(rows=2)
    person.daily(game="case").do("ask", target="a", word="fjord")
    return {"key": person.key, "me": person.me, "history": person.ask("GET", "/api/me/history")}


def as_seen(server, table, game_id):
    players = [player.sync() for player in table.players]
    while server.get(f"/api/games/{game_id}/analysis").json()["report"] is None:
        server.until_nothing_thinks()
    return {
        "room": table.room,
        "tokens": table.tokens,
        "views": [{field: value for field, value in p.view.items() if field != "assist"} for p in players],
        "chat": [player.received("chat") for player in players],
        "record": server.get(f"/api/games/{game_id}").json(),
    }


def main(number):
    folder = Path(__file__).parent / f"format-{number}"
    folder.mkdir()
    with Postgres() as postgres, PushService() as service, tempfile.TemporaryDirectory() as scratch:
        url = postgres.new_database()
        with Server(url, ManualClock(NOON), push_origins=(service.origin,)) as server:
            plays = (play_party, play_wordde, play_race, play_teams, play_after_a_deletion, play_a_lesson)
            rooms = [as_seen(server, *play(server)) for play in plays]
            people = [be_a_person(server, rooms[0])]
            slow = play_over_days(server, service)
            server.call(give, url, SetBan(BANNED, True))
        # A backup is a SQLite database with the same rooms, so one description serves both.
        asyncio.run(backup(url, Path(scratch, "rooms.db")))
        (folder / "rooms.sqlite").write_bytes(Path(scratch, "rooms.db").read_bytes())
        flags = ["--schema=wordroom", "--no-owner", "--inserts", "--no-unlogged-table-data"]
        dump = subprocess.check_output([find_programs() / "pg_dump", *flags, url], text=True)
    statements = [line for line in dump.splitlines() if line not in ("", "--") and not line.startswith(("-- ", "\\"))]
    (folder / "rooms.postgres.sql").write_text("\n".join(statements) + "\n")
    seen = {"now": server.clock.now(), "rooms": rooms, "people": people, "slow": slow, "bans": [BANNED]}
    (folder / "seen.json").write_text(json.dumps(seen) + "\n")


if __name__ == "__main__":
    main(int(sys.argv[1]))
