"""How fast things are, each beside a peer or a baseline."""
