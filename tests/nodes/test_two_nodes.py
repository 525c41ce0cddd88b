"""One room, with its players spread over two real servers on one PostgreSQL database."""

import asyncio
import itertools
from random import Random

import pytest

from tests.nodes.cluster import Player, Refused
from tests.nodes.script import next_move
from wordroom.games.party.tiles import tiles_for


async def seated(nodes, game, people, **options):
    """Players who sit at each node in turn, and have all seen each other arrive."""
    founder = await nodes[0].new_room(game, **options)
    players = [founder]
    for number in range(1, people):
        players.append(await nodes[number % 2].join(founder.room, f"Guest {number}"))
    for player, node in zip(players, itertools.cycle(nodes)):
        await player.connect(node)
    for player in players:
        await player.until(lambda player=player: len(online(player)) == people)
    return players


def online(player):
    return {each["seat"] for each in player.view["players"] if each["online"] and not each["bot"]}


def rows(player, side=1):
    return player.view["play"]["sides"][side]["rows"]


def deadline(player):
    return player.view["play"]["sides"][1]["deadline"]


async def shown(players, move):
    seq = await move
    for player in players:
        await player.sees(seq)
    return seq


async def guessing(nodes, people=2, **options):
    """A round of Word Party with the secret set: the Host first, and then the guessers in their sides' order."""
    players = await seated(nodes, "party", people, **options)
    await shown(players, players[0].move("configure", options={"first_host": players[0].seat, "fast": True}))
    await shown(players, players[0].move("start"))
    order = [side["seats"][0] for side in players[0].view["play"]["sides"]]
    players.sort(key=lambda player: order.index(player.seat))
    await shown(players, players[0].move("secret", word="vixen"))
    return players


async def play_on(players, until):
    chance = Random(1)
    while not until():
        player, move = next((player, move) for player in players if (move := next_move(player.view, chance)))
        await shown(players, player.move(**move))


def hurry(nodes, seconds):
    for node in nodes:
        node.process.stdin.write(b"%d\n" % seconds)


async def test_a_whole_game_is_played_across_nodes_and_either_gives_its_record(nodes):
    players = await seated(nodes, "wordde", 4)
    await play_on(players, until=lambda: players[0].view["status"] == "finished")
    assert len(players[0].view["play"]["clues"]) == 28
    assert all(player.view["play"]["result"] == players[0].view["play"]["result"] for player in players)
    east, west = [await node.http.get(f"/api/games/{players[0].view['game_id']}") for node in nodes]
    assert east.json()["scores"] == west.json()["scores"] == players[1].view["play"]["result"]["scores"]


async def test_chat_from_both_nodes_at_once_reaches_everyone_in_one_order(nodes):
    players = await seated(nodes, "party", 4)

    async def chatter(player):
        for number in range(10):
            await player.move("chat", text=f"{player.seat} {number}")
        await player.until(lambda: len(player.heard("chat")) >= 40)

    await asyncio.gather(*map(chatter, players))
    assert len(set(players[0].heard("chat"))) == 40
    assert all(player.heard("chat") == players[0].heard("chat") for player in players)


async def test_a_move_sent_to_both_nodes_at_once_is_made_once(nodes):
    host, guesser = await guessing(nodes)
    other_tab = await Player(guesser.room, guesser.seat, guesser.token).connect(nodes[0])
    words = ["CRANE", "SLOTH", "PUDGY", "BRICK", "JUMBO"]
    for word in words:
        here, there = await asyncio.gather(*(tab.move("guess", id=word, word=word) for tab in (guesser, other_tab)))
        assert here == there
    await host.sees(here)
    assert [row["word"] for row in rows(host)] == words


async def test_a_name_asked_for_at_both_nodes_at_once_is_given_once(nodes):
    for route, body in [
        ("/api/rooms", {"name": "Ana", "game": "party", "room": "friday"}),
        ("/api/rooms/friday/seats", {"name": "Ben"}),
    ]:
        answers = await asyncio.gather(*(node.http.post(route, json=body) for node in nodes))
        assert sorted(answer.status_code for answer in answers) == [201, 409]


async def test_a_seat_is_online_while_any_node_has_a_socket_of_its(nodes):
    ana, ben = await seated(nodes, "party", 2)
    ben.hang_up()
    await ana.until(lambda: online(ana) == {ana.seat})
    await ben.connect(nodes[1])
    await ana.until(lambda: online(ana) == {ana.seat, ben.seat})

    await Player(ana.room, ana.seat, ana.token).connect(nodes[1])
    await nodes[0].kill()
    await nodes[0].start()
    watcher = await Player(ana.room, None, None).connect(nodes[0])
    assert online(watcher) == {ana.seat, ben.seat}


async def test_reactions_cross_to_everyone_and_typing_to_teammates_alone(nodes):
    players = ana, ben, cy, di = await seated(nodes, "party", 4, teams=True)
    for player, team in [(ana, 0), (ben, 0), (cy, 1), (di, 1)]:
        await shown(players, player.move("join_team", team=team))
    await shown(players, ana.move("start"))
    await ana.send(type="signal", kind="typing", text="VIXE")
    await ana.send(type="signal", kind="reaction", text="🎉")
    for player in (ben, cy, di):
        await player.until(lambda player=player: "🎉" in player.heard("signal"))
    assert [player.heard("signal") for player in (ben, cy, di)] == [["VIXE", "🎉"], ["🎉"], ["🎉"]]
    assert not any("VIXE" in node.log.read_text() for node in nodes)


async def test_bots_that_both_nodes_play_make_each_move_once(nodes):
    ana = await (await nodes[0].new_room("party")).connect(nodes[0])
    watcher = await Player(ana.room, None, None).connect(nodes[1])
    await watcher.until(lambda: online(watcher))
    for _ in range(3):
        await ana.move("add_bot", level="normal")
    await ana.move("start")
    chance = Random(1)
    while ana.view["status"] != "finished":
        if move := next_move(ana.view, chance):
            await ana.move(**move)
        else:
            await ana.sees(ana.seq + 1)
    await watcher.until(lambda: watcher.view["status"] == "finished")

    # A bot that answered one position twice would sooner or later play a word that its own tiles had ruled out.
    record = (await nodes[1].http.get(f"/api/games/{ana.view['game_id']}")).json()
    rounds = []
    for event in (each["event"] for each in record["events"]):
        if event["type"] == "secret_set":
            rounds.append({})
        elif event["type"] == "guessed" and event["by"] != ana.seat:
            rounds[-1].setdefault(event["by"], []).append(event)
    boards = [board for boards in rounds for board in boards.values()]
    assert len(boards) >= 9
    for board in boards:
        for earlier, later in itertools.combinations(board, 2):
            assert tiles_for(earlier["word"], later["word"]) == earlier["tiles"]


async def test_a_clock_that_runs_out_on_both_nodes_forfeits_one_row(nodes):
    players = host, guesser = await guessing(nodes, timer=60)
    for forfeits in (1, 2, 3):
        hurry(nodes, 61)
        for player in players:
            await player.until(lambda player=player, forfeits=forfeits: len(rows(player)) >= forfeits)
        # Each node does what is due before it takes a move.
        for player in players:
            await player.move("chat", text="Too slow")
    await shown(players, guesser.move("guess", word="crane"))
    assert [row["state"] for row in rows(host)] == ["forfeited"] * 3 + ["scored"]


async def test_a_clock_runs_on_when_the_node_that_started_it_dies(nodes):
    _, guesser = await guessing(nodes, timer=60)
    started = deadline(guesser)
    await nodes[0].kill()
    await guesser.until(lambda: online(guesser) == {guesser.seat})
    assert deadline(guesser) == started
    hurry(nodes[1:], 61)
    await guesser.until(lambda: rows(guesser))
    assert [row["state"] for row in rows(guesser)] == ["forfeited"]


async def test_killing_a_node_costs_its_players_a_reconnect(nodes):
    players = await seated(nodes, "wordde", 4)
    await play_on(players, until=lambda: players[0].view["play"] and players[0].view["play"]["round"] == 3)
    before = [player.view["play"] for player in players]
    await nodes[0].kill()
    await players[1].until(lambda: online(players[1]) == {players[1].seat, players[3].seat})
    for player in players[::2]:
        await player.connect(nodes[1])
    assert [player.view["play"] for player in players] == before
    await play_on(players, until=lambda: players[0].view["status"] == "finished")


async def test_a_restarted_node_does_not_take_its_old_players_for_online(nodes):
    ana, ben = await seated(nodes, "party", 2)
    await nodes[0].kill()
    await nodes[0].start()
    assert online(await Player(ana.room, None, None).connect(nodes[0])) == {ben.seat}


async def test_an_outage_refuses_moves_costs_no_row_and_ends_by_itself(nodes, postgres):
    players = host, guesser = await guessing(nodes, timer=60)
    started = deadline(guesser)
    await asyncio.to_thread(postgres.stop, crash=True)
    hurry(nodes, 61)
    with pytest.raises(Refused, match="unavailable"):
        await guesser.move("guess", id="again", word="crane")
    for node in nodes:
        assert (await node.http.get("/healthz")).status_code == 503
        answer = await node.http.post("/api/rooms", json={"name": "Cy", "game": "party"})
        assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")

    await asyncio.to_thread(postgres.start)
    for node in nodes:
        await node.until_healthy()
    await shown(players, guesser.move("guess", id="again", word="crane"))
    assert [row["word"] for row in rows(host)] == ["CRANE"]
    assert deadline(host) > started + 60_000
    assert online(host) == online(guesser) == {host.seat, guesser.seat}
    guesser.hang_up()
    await host.until(lambda: online(host) == {host.seat})
