"""Building the web client, and generating its message types."""
