"""WordDe Challenge: 26 letters are spies, three have gone rogue, and words are the questions."""
