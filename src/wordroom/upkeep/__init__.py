"""What a server's host can do to what it keeps: list, delete, erase, ban and prune, while it serves."""
