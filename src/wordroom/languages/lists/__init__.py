"""Reads the lists of words that people paste or save: house words and room lists."""
