"""Generates the English word lists in `wordroom.languages` from SCOWL, WordNet and a file of overrides."""
