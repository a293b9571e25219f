"""Reviews, hints and exercises. Nothing here draws."""
