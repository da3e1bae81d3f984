"""Samples a server's memory during a benchmark."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.speed.nodes import RunningServer
from benchmarks.speed.timing import TableRow
from tests.support.command import measure_memory_mb


@contextmanager
def sample_memory(server: RunningServer) -> Iterator[list[float]]:
    """Yield a list to which the server's memory in MB is appended once per second."""

    def sample_until_stopped() -> None:
        while not stopped.wait(1):
            memory_samples_mb.append(measure_memory_mb(server.process))

    memory_samples_mb: list[float] = []
    stopped = threading.Event()
    threading.Thread(target=sample_until_stopped, daemon=True).start()
    yield memory_samples_mb
    stopped.set()


def build_peak_memory_row(memory_samples_mb: list[float]) -> TableRow:
    """Build a row with the largest of `memory_samples_mb`."""
    label = "Peak memory of all `serve` processes meanwhile"
    return label, f"{max(memory_samples_mb):,.0f} MB", "", ""
