"""Rooms: seats, owner and chat around a game.

`state`, `fold`, `rules` and `view` are pure, like a game. `live` runs one room against a store and a clock,
and `registry` holds the live ones.
"""
