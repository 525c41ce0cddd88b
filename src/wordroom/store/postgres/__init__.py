"""Several servers' rooms in one PostgreSQL database. Importing any of this imports asyncpg."""
