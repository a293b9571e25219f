"""Markup, motion, waiting and translated text. Nothing here knows what a game is."""
