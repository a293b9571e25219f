"""Versioned documents, the store that keeps them, and backups. Nothing here knows a game."""
