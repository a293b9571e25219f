"""Matches, statistics, saves, reviews and puzzles. Nothing here draws."""
