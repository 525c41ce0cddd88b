"""Word Party: take turns to set a secret word while the others race to find it."""
