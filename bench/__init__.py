"""Benchmarks, each run like `python -m bench.speed.taps`. docs/figures.md has their results."""
