"""The games: pure rules, with no I/O, clock or global state."""
