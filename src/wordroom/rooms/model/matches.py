"""How events change the room's match: the game itself, whom it waits for, and what its record will hold."""

from typing import Any

from msgspec.structs import replace

from wordroom.games.game import AnyGame, Outcome, Seat
from wordroom.games.registry import PlayEvent
from wordroom.protocol.record import RECORD_FORMAT, Departure, GameRecord, RecordedEvent, RecordedPlayer
from wordroom.protocol.settings import RoomSettings
from wordroom.protocol.views import PastGame, Wait
from wordroom.rooms.model import events as e
from wordroom.rooms.model.pace import NEVER_MS, is_slow, new_wait, patience_ms, waiting_since
from wordroom.rooms.model.state import WARNING_MS, Match, Room

PAST_GAMES_LISTED = 100


def started(room: Room, event: e.Started, at: int) -> Room:
    players = {
        seat: RecordedPlayer(seat, room.players[seat].name, room.players[seat].bot, team)
        for seat, team in event.players.items()
    }
    state = room.rules.begin(event.deal)
    waits = tuple(new_wait(room, side, at) for side in room.rules.waiting(state))
    match = Match(players, room.options, state, (RecordedEvent(at, event.deal, by_bot=False),), waits)
    return replace(room, match=match, game_number=room.game_number + 1)


def played(room: Room, event: e.Played, at: int) -> Room:
    match, rules, by = _match(room), room.rules, event.by
    by_bot = by is not None and (by in match.stood_in or not room.is_person(by))
    state, log = match.state, match.log
    for happened in event.events:
        state = rules.apply(state, happened, at)
        if by is None and _only_moves_clocks(rules, happened) and _only_moves_clocks(rules, log[-1].event):
            log = log[:-1]  # or a bad connection could make the record as long as it liked
        if not happened.private:
            log = (*log, RecordedEvent(at, happened, by_bot))
    if log is match.log:
        return replace(room, match=replace(match, state=state, notes_made=_counted(match.notes_made, by)))
    going_on = {wait.seats: wait for wait in match.waits if by not in wait.seats}
    waits = tuple([going_on.get(side) or new_wait(room, side, at) for side in rules.waiting(state)])
    match = replace(match, state=state, log=log, waits=waits, moves_made=_counted(match.moves_made, by))
    if by and by_bot and not match.players[by].bot:
        match = _with_player(match, by, helped_by_bot=True)
    return replace(room, match=match)


def finished(room: Room, event: e.Finished, at: int) -> Room:
    match = _match(room)
    winners = _outcome(room).winners if event.winners is None else event.winners
    seats = tuple(seat for seat in match.players if seat in winners)
    past = PastGame(
        event.game_id, room.game_number, room.game, at, tuple(match.players[seat].name for seat in seats), seats
    )
    return replace(
        room,
        match=replace(match, game_id=event.game_id, winners=winners, stood_in=frozenset()),
        players={seat: replace(player, wins=player.wins + (seat in winners)) for seat, player in room.players.items()},
        past_games=(*room.past_games, past)[-PAST_GAMES_LISTED:],
    )


def taken_over(room: Room, seat: Seat, departure: Departure) -> Room:
    match = _with_player(_match(room), seat, left=departure)
    match = replace(match, stood_in=match.stood_in - {seat}, gone=match.gone | _out_with(match, seat))
    # A teammate's warning stands; a side with nobody left has no one to warn.
    waits = (wait if any(map(room.is_person, wait.seats)) else replace(wait, stand_in_at=None) for wait in match.waits)
    return replace(room, match=replace(match, waits=tuple(waits)))


def stand_in_changed(room: Room, event: e.StandInCalled | e.StandInBegan | e.StandInDismissed, at: int) -> Room:
    match = _match(room)
    waits = (_wait_after(room, wait, event, at) if event.seat in wait.seats else wait for wait in match.waits)
    match = replace(match, waits=tuple(waits))
    if isinstance(event, e.StandInBegan):
        match = replace(match, stood_in=match.stood_in | {event.seat})
    elif isinstance(event, e.StandInDismissed):
        match = replace(match, stood_in=match.stood_in - {event.seat})
    return replace(room, match=match)


def waits_restarted(room: Room, at: int) -> Room:
    match = _match(room)
    waits = (
        new_wait(room, wait.seats, at)
        if wait.stand_in_at is None
        else replace(wait, idle_at=at, stand_in_at=at + WARNING_MS)
        for wait in match.waits
    )
    return replace(room, match=replace(match, waits=tuple(waits)))


def waits_retimed(room: Room, before: RoomSettings, at: int) -> Room:
    """Under a new patience. Time already waited counts only in a slow room, and any call has to be made afresh."""
    match = _match(room)
    slow = is_slow(room)
    waits = tuple(new_wait(room, wait.seats, waiting_since(wait, before) if slow else at) for wait in match.waits)
    # Someone who left a live game can now play it later, so their stand-in must not finish it for them.
    dismissed = patience_ms(room.settings) == NEVER_MS or (slow and before.pace == "live")
    return replace(room, match=replace(match, waits=waits, stood_in=frozenset() if dismissed else match.stood_in))


def record_of(room: Room) -> GameRecord:
    match = _match(room)
    assert match.game_id is not None
    return GameRecord(
        format=RECORD_FORMAT,
        game_id=match.game_id,
        game=room.game,
        options=match.options,
        started_at=match.log[0].at,
        finished_at=match.log[-1].at,
        players=tuple(match.players.values()),
        events=match.log,
        scores=_outcome(room).scores,
        winners=match.winners,
        language=room.language,
        daily=room.daily,
    )


def _only_moves_clocks(rules: AnyGame, event: PlayEvent) -> bool:
    return rules.clocks is not None and type(event) in (rules.clocks.hold, type(rules.clocks.restart))


def _wait_after(room: Room, wait: Wait, event: e.StandInCalled | e.StandInBegan | e.StandInDismissed, at: int) -> Wait:
    if isinstance(event, e.StandInCalled):
        return replace(wait, stand_in_at=event.begins_at)
    return new_wait(room, wait.seats, at)


def _out_with(match: Match, seat: Seat) -> set[Seat]:
    """This seat and, if it was its team's last person, the bots that are all that is left of the team."""
    team = match.players[seat].team
    mates = [player for player in match.players.values() if team is not None and player.team == team]
    return {seat, *(mate.seat for mate in mates)} if all(mate.left or mate.bot for mate in mates) else {seat}


def _counted(counts: dict[Seat, int], seat: Seat | None) -> dict[Seat, int]:
    return counts if seat is None else {**counts, seat: counts.get(seat, 0) + 1}


def _with_player(match: Match, seat: Seat, **changes: Any) -> Match:
    return replace(match, players={**match.players, seat: replace(match.players[seat], **changes)})


def _outcome(room: Room) -> Outcome:
    outcome = room.rules.outcome(_match(room).state)
    assert outcome is not None
    return outcome


def _match(room: Room) -> Match:
    assert room.match is not None
    return room.match
