"""Bitboards, the search and the opponents."""
