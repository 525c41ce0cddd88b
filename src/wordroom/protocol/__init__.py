"""Every frame, move and body on the wire, and the game record. The client's types are generated from these."""
