"""The processes that do the thinking, so that the event loop never waits for it."""
