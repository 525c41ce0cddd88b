"""Generates the data in `wordroom.languages`: English from SCOWL and WordNet, other languages from their recipes."""
