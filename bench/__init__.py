"""Benchmarks. Run each as `python -m bench.NAME`; docs/figures.md has the latest results."""
