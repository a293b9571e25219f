"""What Orbit Four needs to be played with slides."""
