"""The Case: WordDe for one, against two silent rivals."""
