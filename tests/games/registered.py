"""All the frames and events that the registered games bring."""

from typing import get_args

from wordroom.games.registry import GAMES
from wordroom.protocol.moves import Hello, Ping, RoomMove, Signal

EVENTS = [event for game in GAMES.values() for event in get_args(game.types.event)]
GAME_MOVES = [move for game in GAMES.values() for move in get_args(game.types.move)]
CLIENT_FRAMES = [Hello, Ping, Signal, *get_args(RoomMove), *GAME_MOVES]
