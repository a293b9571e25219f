"""How well the opponents play and the coach teaches."""
