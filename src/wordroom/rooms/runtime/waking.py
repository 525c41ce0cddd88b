"""Waking a slow room whose stored work has come due, though nobody has it open."""

from wordroom.rooms.model.rules.schedule import BOTS_GRACE_MS, due_unattended
from wordroom.rooms.runtime.registry import Registry
from wordroom.rooms.runtime.services import Services

LONGEST_PAUSE_MS = 3_600_000


async def wake(registry: Registry, services: Services, subject: str) -> int | None:
    """The agenda's handler. It only opens the room. Its scheduler does the work, and its log lets that happen once."""
    room_id, clock = int(subject), services.clock
    name = await services.directory.name_of(room_id)
    if name is None:
        return None
    due = due_unattended(await registry.peek(name, room_id), clock.now())
    if due is None or due > clock.now():
        return due
    live = await registry.room(name)
    await live.do_what_is_due()
    # Look again soon, but ever less often at a room that is not getting on.
    now = clock.now()
    return now + min(max(BOTS_GRACE_MS, now - due), LONGEST_PAUSE_MS)
