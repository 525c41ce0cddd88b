"""Finished games: their records, replays and analyses."""
