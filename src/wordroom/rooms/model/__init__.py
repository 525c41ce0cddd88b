"""A room as a value: its state, its events, its rules and its views. Nothing here waits, stores or reads a clock."""
