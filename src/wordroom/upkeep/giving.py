"""Giving an order from a command: to the database itself or, if it is a SQLite file in use, to its server."""

from contextlib import closing
from typing import Any, cast, get_args

from msgspec import json

from wordroom.languages import NO_HOUSE_WORDS
from wordroom.refusal import Refusal
from wordroom.rooms.runtime.registry import Registry
from wordroom.rooms.runtime.services import Services
from wordroom.store import InUse, open_existing, sqlite_path
from wordroom.upkeep import channel
from wordroom.upkeep.orders import Answer, AnyOrder, CannotDo, Order
from wordroom.upkeep.upkeep import Upkeep
from wordroom.workers.batches import Batches
from wordroom.workers.pool import Workers


async def give(target: str, order: Order[Answer]) -> Answer:
    try:
        store = await open_existing(target)
    except InUse:
        reply = await channel.send(sqlite_path(target), cast(AnyOrder, order))
        (answer_type,) = get_args(cast(Any, order).__orig_bases__[0])
        return cast(Answer, json.decode(reply, type=answer_type))
    workers = Workers(NO_HOUSE_WORDS)  # never given a job, so no process is started
    services = Services(store, store, store, NO_HOUSE_WORDS, workers, Batches(workers))
    try:
        with closing(Registry(services, plays=False)) as registry:
            return cast(Answer, await Upkeep(store, registry, services).carry_out(cast(AnyOrder, order)))
    except Refusal as refusal:
        raise CannotDo(f"{refusal}.") from None
    finally:
        await store.close()
