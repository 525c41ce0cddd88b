"""The generator of the lists that a family room filters by."""
