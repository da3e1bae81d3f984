"""Interleaved timings of Lungward and its baselines. See docs/performance.md."""
