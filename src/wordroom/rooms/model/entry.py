"""From a decision to a whole entry of the log, applying each event once."""

from wordroom.rooms.model import events as e
from wordroom.rooms.model.credentials import unguessable
from wordroom.rooms.model.fold import apply_all, end_entry
from wordroom.rooms.model.pace import is_slow
from wordroom.rooms.model.rules.door import let_in
from wordroom.rooms.model.rules.play import game_context
from wordroom.rooms.model.state import Room, RoomContext


def carry_out(room: Room, decided: list[e.RoomEvent], context: RoomContext) -> tuple[Room, list[e.RoomEvent]]:
    """The room after these events and all that follows from them, and the entry that holds them all."""
    entry: list[e.RoomEvent] = []
    while decided:
        room = apply_all(room, decided, context.now)
        entry += decided
        decided = _follow_up(room, context)
    return end_entry(room, context.now), entry


def _follow_up(room: Room, context: RoomContext) -> list[e.RoomEvent]:
    match = room.playing
    if room.knocks and room.settings.door == "open" and (admitted := let_in(room, room.knocks, context)):
        return admitted
    if match is None:
        # A bot keeps the seat of someone who left only for as long as their game lasts.
        return [e.Left(seat, removed=False, replaced_by=None) for seat, player in room.players.items() if player.left]
    if event := room.rules.follow_up(match.state, game_context(room, match, context)):
        return [e.Played(None, [event])]
    if outcome := room.rules.outcome(match.state):
        winners = tuple(seat for seat in outcome.winners if seat not in match.gone)
        return [e.Finished(unguessable(context.rng), winners)]
    if is_slow(room) and (clocks := room.rules.clocks) and clocks.deadline(match.state) is not None:
        return [e.Played(None, [clocks.hold(None)])]  # until the room is live again
    return []
