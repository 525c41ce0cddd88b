"""Load on a throwaway server, on loopback and for a bounded time, so that a host can size a machine."""
