"""Word Party's solver, bots and analysis. Only worker processes import this."""
