"""Bitboards, searches, the solver and the opponents."""
