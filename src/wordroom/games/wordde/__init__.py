"""WordDe Challenge: the letters are spies, three have gone rogue, and words are the questions."""
