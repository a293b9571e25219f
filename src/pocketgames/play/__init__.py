"""Seats, matches, the runner that carries one on, and a player's data. Nothing here draws."""
