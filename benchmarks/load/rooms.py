"""The two crowds: many small rooms, and a few races of a whole class."""

from benchmarks.load.crowd import Crowd, Figures, Plan
from benchmarks.load.table import Table
from tests.nodes.cluster import Node

SEATS = 4
SECONDS_BETWEEN_MOVES = 5
RACERS = 40
SECONDS_BETWEEN_A_RACERS_GUESSES = 15


async def measure_rooms(nodes: list[Node], rooms: int, bot_rooms: int, arrival: float, seconds: float) -> Figures:
    """Rooms of four, half in each game, perhaps beside rooms of expert bots playing flat out."""

    async def open_room(number: int) -> Table:
        return await Table.seat(nodes, ("wordde", "party")[number % 2], SEATS, number)

    for number in range(2):  # so that the workers have started, and have read the dictionary
        table = await open_room(number)
        for _ in range(16):
            await table.move()
        table.close()
    bot_tables = [await Table.seat(nodes, "wordde", 1, number, experts=4) for number in range(bot_rooms)]
    return await Crowd(nodes, Plan(rooms, open_room, SECONDS_BETWEEN_MOVES, arrival, seconds)).measure(bot_tables)


async def measure_races(nodes: list[Node], races: int, arrival: float, seconds: float) -> Figures:
    """Races of 40 for the computer's word."""

    async def open_race(number: int) -> Table:
        table = await Table.seat(nodes, "party", RACERS, number, host="computer")
        await table.move()
        return table

    plan = Plan(races, open_race, SECONDS_BETWEEN_A_RACERS_GUESSES / RACERS, arrival, seconds)
    return await Crowd(nodes, plan).measure([])
