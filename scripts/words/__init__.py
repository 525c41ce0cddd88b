"""Generates the word lists in `wordroom.lexicon` from SCOWL, WordNet and a file of overrides."""
