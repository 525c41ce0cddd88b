"""The Case's heavy thinking: dealing, par, hints and analysis."""
