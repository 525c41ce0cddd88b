"""The daily puzzles. Each try is an ordinary game, in a room of one."""
