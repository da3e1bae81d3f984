"""Measures the throughput that the database's global write lock allows on PostgreSQL."""

import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

import psycopg

from benchmarks.speed import inputs
from benchmarks.speed.nodes import BenchmarkEnvironment
from benchmarks.speed.peers import send_files
from benchmarks.speed.timing import TableRow, format_distribution

SAMPLE_INTERVAL_SECONDS = 0.002
LOCK_QUERY = "SELECT EXISTS (SELECT FROM pg_locks WHERE locktype = 'advisory' AND granted)"
SLICE_COUNT = 600
XRAY_COUNT = 20
RUN_COUNT = 3


def measure_write_lock_capacity(environment: BenchmarkEnvironment) -> Iterator[TableRow]:
    """Divide the CT slices, and the X-ray studies, by the time for which they hold the lock.

    That time includes the analysis and the delivery of their results.
    """

    def process_ct() -> None:
        send_files(port, inputs.write_ct_study(environment.temporary_directory, SLICE_COUNT))
        environment.pacs.wait_for_result()

    def process_xrays() -> None:
        for _ in range(XRAY_COUNT):
            send_files(port, inputs.write_xray_study(environment.temporary_directory))
            environment.pacs.wait_for_result(idle_seconds=0.2)

    with (
        replace(environment, is_production=True).create_installation() as installation,
        environment.run_lungward(installation),
    ):
        port = installation.port
        for name, action, count in (
            ("CT slices", process_ct, SLICE_COUNT),
            ("X-ray studies", process_xrays, XRAY_COUNT),
        ):
            rates = [
                count / _measure_locked_seconds(installation.database_url, action)
                for _ in range(RUN_COUNT)
            ]
            label = f"{name} for each second that PostgreSQL's write lock is held"
            yield label, format_distribution(rates, ""), "", ""


def _measure_locked_seconds(database_url: str, action: Callable[[], None]) -> float:
    """Run `action`, and return for how long the lock was held meanwhile, by sampling."""

    def sample_until_stopped() -> None:
        with psycopg.connect(database_url, autocommit=True) as connection:
            previous_time = time.perf_counter()
            while not stopped.wait(SAMPLE_INTERVAL_SECONDS):
                [is_locked] = connection.execute(LOCK_QUERY).fetchone()
                now = time.perf_counter()
                if is_locked:
                    locked_intervals.append(now - previous_time)
                previous_time = now

    locked_intervals: list[float] = []
    stopped = threading.Event()
    sampler = threading.Thread(target=sample_until_stopped)
    sampler.start()
    try:
        action()
    finally:
        stopped.set()
        sampler.join()
    return sum(locked_intervals)
