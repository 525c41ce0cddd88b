"""WordDe's deduction, bots and analysis. Only worker processes import this."""
