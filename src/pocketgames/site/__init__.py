"""Builds and serves the static site. None of this goes into the page."""
