"""Rooms on a running server: their logs, their viewers, and what they do by themselves."""
