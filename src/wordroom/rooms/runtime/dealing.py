"""Dealing in a worker, for games whose deal takes too long for the event loop."""

from wordroom.games.game import Event, Seat
from wordroom.protocol.moves import Start
from wordroom.refusal import Refusal
from wordroom.rooms.model.rules.lobby import deal_order
from wordroom.rooms.model.state import DealOrder, Room
from wordroom.workers import jobs
from wordroom.workers.pool import Workers


async def deal_ahead(
    room: Room, seat: Seat, move: Start, workers: Workers, seed: int
) -> tuple[DealOrder, Event] | None:
    try:
        order = deal_order(room, seat, move)
    except Refusal:
        return None  # committing the move will say why, or find that it is already stored
    return order, await workers.run(jobs.deal, order.game, order.language, order.players, order.options, seed)
