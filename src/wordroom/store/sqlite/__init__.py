"""One server's rooms in one SQLite file."""
