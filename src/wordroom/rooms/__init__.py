"""Seats, owner and chat round a game. `model` is pure, and `runtime` keeps it alive on a server."""
