"""Interleaves measurements, so that all see the same machine load, and formats table rows."""

import time
from collections.abc import Callable, Sequence

import numpy as np

Measurement = Callable[[], float]
TableRow = tuple[str, str, str, str]
"""The label, Lungward's value, the baseline's value, and their ratio."""


def make_timer(action: Callable[[], object]) -> Measurement:
    """Return a measurement that runs `action` and returns the elapsed seconds."""

    def measure() -> float:
        start = time.perf_counter()
        action()
        return time.perf_counter() - start

    return measure


def measure_interleaved(
    run_count: int, *measurements: Measurement, warm_up_count: int = 1
) -> list[Sequence[float]]:
    """Run `measurements` round-robin, and return `run_count` samples for each.

    The first `warm_up_count` rounds are run in addition and discarded.
    """
    rounds = [
        [measurement() for measurement in measurements] for _ in range(warm_up_count + run_count)
    ]
    return list(zip(*rounds[warm_up_count:], strict=True))


def format_distribution(values: Sequence[float], unit: str = "ms") -> str:
    """Format `values` as "median (min to max)". With `unit="ms"`, `values` are in seconds."""
    low, median, high = np.percentile(values, [0, 50, 100]) * (1000 if unit == "ms" else 1)
    decimal_count = int(median < 30)
    median_text = f"{median:,.{decimal_count}f} {unit}".rstrip()
    return (
        f"{median_text} ({low:,.{decimal_count}f} to {high:,.{decimal_count}f})"
        if len(values) > 1
        else median_text
    )


def build_speedup_row(label: str, samples: Sequence[float], baseline: Sequence[float]) -> TableRow:
    """Build a row of durations whose ratio is `baseline / samples`, by their medians."""
    return (
        label,
        format_distribution(samples),
        format_distribution(baseline),
        f"{np.median(baseline) / np.median(samples):.1f}",
    )


def build_slowdown_row(label: str, samples: Sequence[float], baseline: Sequence[float]) -> TableRow:
    """Build a row of durations whose ratio is `samples / baseline`, by their medians."""
    ratio = np.median(samples) / np.median(baseline)
    return (
        label,
        format_distribution(samples),
        format_distribution(baseline),
        f"{ratio:.1f} times as long",
    )


def build_throughput_row(
    label: str, samples: Sequence[float], baseline: Sequence[float]
) -> TableRow:
    """Build a row of rates whose ratio is `samples / baseline`, by their medians."""
    return (
        label,
        format_distribution(samples, ""),
        format_distribution(baseline, ""),
        f"{np.median(samples) / np.median(baseline):.1f}",
    )
