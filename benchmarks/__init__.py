"""Benchmarks that produce the measurements in docs/."""
