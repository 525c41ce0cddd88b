"""Taking one seat's name and chat out of a room, its log and its records, or one game out of a room."""

from typing import Any

from msgspec import json
from msgspec.structs import replace

from wordroom.games.game import Seat
from wordroom.protocol.views import PastGame
from wordroom.rooms.model.state import Room

NOBODY = "Someone"


def forgotten(room: Room, seat: Seat) -> Room:
    removals = _renamed(room.removals, seat, NOBODY)
    wins_kept = {name: kept for name, kept in room.wins_kept.items() if kept[0] != seat}
    return replace(without_old_name(room, seat, NOBODY), removals=removals, wins_kept=wins_kept)


def without_old_name(room: Room, seat: Seat, name: str) -> Room:
    """The last line is the notice of this change, which stays."""
    lines = (*(line for line in room.lines[:-1] if line.frame.seat != seat), room.lines[-1])
    match = room.match and replace(room.match, players=_renamed(room.match.players, seat, name))
    return replace(
        room,
        players=_renamed(room.players, seat, name),
        match=match,
        lines=lines,
        past_games=tuple(_winner_renamed(past, seat, name) for past in room.past_games),
    )


def without_game(room: Room, game_id: str) -> Room:
    numbers = {past.game_number for past in room.past_games if past.game_id == game_id}
    players = {
        seat: replace(player, missed_games=tuple(number for number in player.missed_games if number not in numbers))
        for seat, player in room.players.items()
    }
    past_games = tuple(past for past in room.past_games if past.game_id != game_id)
    match = None if room.match and room.match.game_id == game_id else room.match
    return replace(room, players=players, past_games=past_games, match=match)


def entry_without_moves(stored: bytes, winners: list[Seat]) -> bytes:
    """For an entry of a deleted game. Its end has to name the winners, which no move is left to tell."""
    events = [event for event in json.decode(stored) if event["type"] != "played"]
    return json.encode([event | {"winners": winners} if event["type"] == "finished" else event for event in events])


def scrubbed_entry(stored: bytes, seat: Seat) -> bytes | None:
    """None if it holds nothing of theirs. It is read as plain JSON, so a newer server's fields are kept."""
    events = json.decode(stored)
    blanks = {kind: {"name": NOBODY} for kind in ("knocked", "seated", "renamed")} | {"said": {"text": ""}}
    scrubbed = [event | blanks.get(event["type"], {}) if event.get("seat") == seat else event for event in events]
    return None if scrubbed == events else json.encode(scrubbed)


def scrubbed_record(stored: bytes, seat: Seat) -> bytes | None:
    record = json.decode(stored)
    players = [player | {"name": NOBODY} if player["seat"] == seat else player for player in record["players"]]
    return None if players == record["players"] else json.encode(record | {"players": players})


def _renamed(players: dict[Seat, Any], seat: Seat, name: str) -> dict[Seat, Any]:
    return {**players, seat: replace(players[seat], name=name)} if seat in players else players


def _winner_renamed(past: PastGame, seat: Seat, name: str) -> PastGame:
    winners = zip(past.winning_seats, past.winners, strict=True)
    return replace(past, winners=tuple(name if winner == seat else old for winner, old in winners))
