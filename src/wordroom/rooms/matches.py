"""How events change the room's match: the game itself, whom it waits for, and what its record will hold."""

from msgspec.structs import replace

from wordroom.games.catalogue import AnyGame, PlayEvent
from wordroom.games.game import Seat
from wordroom.rooms import events as e
from wordroom.rooms.record import RECORD_FORMAT, GameRecord, RecordedEvent, RecordedPlayer
from wordroom.rooms.state import Match, PastGame, Room, Wait

IDLE_AFTER_MS = 90_000
PAST_GAMES_LISTED = 100


def started(room: Room, event: e.Started, at: int) -> Room:
    players = {
        seat: RecordedPlayer(seat, room.players[seat].name, room.players[seat].bot, team)
        for seat, team in event.players.items()
    }
    state = room.rules.begin(event.deal)
    waits = tuple(Wait(side, at + IDLE_AFTER_MS) for side in room.rules.waiting(state))
    match = Match(players, room.options, state, (RecordedEvent(at, event.deal),), waits)
    return replace(room, match=match, game_number=room.game_number + 1)


def played(room: Room, event: e.Played, at: int) -> Room:
    match, rules = _match(room), room.rules
    state, log, waits, moves_made = match.state, match.log, match.waits, match.moves_made
    for happened in event.events:
        state = rules.apply(state, happened, at)
        if event.by is None and _only_moves_clocks(rules, happened) and _only_moves_clocks(rules, log[-1].event):
            log = log[:-1]  # or a bad connection could make the record as long as it liked
        if not rules.is_private(happened):
            log = (*log, RecordedEvent(at, happened))
    if log is not match.log:
        going_on = {wait.seats: wait for wait in waits if event.by not in wait.seats}
        waits = tuple([going_on.get(side) or Wait(side, at + IDLE_AFTER_MS) for side in rules.waiting(state)])
        if event.by is not None:
            moves_made = {**moves_made, event.by: moves_made.get(event.by, 0) + 1}
    return replace(room, match=replace(match, state=state, log=log, waits=waits, moves_made=moves_made))


def finished(room: Room, event: e.Finished, at: int) -> Room:
    room = replace(room, match=replace(_match(room), game_id=event.game_id, stood_in=frozenset()))
    record = record_of(room)
    names = tuple(player.name for player in record.players if player.seat in record.winners)
    past = PastGame(event.game_id, room.game_number, room.game, at, names)
    players = {
        seat: replace(player, wins=player.wins + (seat in record.winners)) for seat, player in room.players.items()
    }
    return replace(room, players=players, past_games=(*room.past_games, past)[-PAST_GAMES_LISTED:])


def taken_over(room: Room, seat: Seat) -> Room:
    match = _helped_by_bot(_match(room), seat)
    match = replace(match, stood_in=match.stood_in - {seat})
    # A teammate's warning stands; a side with nobody left has no one to warn.
    waits = (wait if any(map(room.is_person, wait.seats)) else replace(wait, stand_in_at=None) for wait in match.waits)
    return replace(room, match=replace(match, waits=tuple(waits)))


def stand_in_changed(room: Room, event: e.StandInCalled | e.StandInBegan | e.StandInDismissed, at: int) -> Room:
    match = _match(room)
    waits = (_wait_after(wait, event, at) if event.seat in wait.seats else wait for wait in match.waits)
    match = replace(match, waits=tuple(waits))
    if isinstance(event, e.StandInBegan):
        match = replace(_helped_by_bot(match, event.seat), stood_in=match.stood_in | {event.seat})
    elif isinstance(event, e.StandInDismissed):
        match = replace(match, stood_in=match.stood_in - {event.seat})
    return replace(room, match=match)


def record_of(room: Room) -> GameRecord:
    match = _match(room)
    outcome = room.rules.outcome(match.state)
    assert outcome is not None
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
        scores=outcome.scores,
        winners=outcome.winners,
    )


def _only_moves_clocks(rules: AnyGame, event: PlayEvent) -> bool:
    return rules.clocks is not None and event in (rules.clocks.hold, rules.clocks.restart)


def _wait_after(wait: Wait, event: e.StandInCalled | e.StandInBegan | e.StandInDismissed, at: int) -> Wait:
    if isinstance(event, e.StandInCalled):
        return replace(wait, stand_in_at=event.begins_at)
    return Wait(wait.seats, at + IDLE_AFTER_MS)


def _helped_by_bot(match: Match, seat: Seat) -> Match:
    return replace(match, players={**match.players, seat: replace(match.players[seat], helped_by_bot=True)})


def _match(room: Room) -> Match:
    assert room.match is not None
    return room.match
