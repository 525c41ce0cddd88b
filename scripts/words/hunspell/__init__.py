"""Makes a language's word lists from a Hunspell dictionary, a frequency list and a recipe in `recipes/`."""
