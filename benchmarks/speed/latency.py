"""Benchmarks of one study, from its last C-STORE request until the PACS has its whole result."""

import os
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from benchmarks.speed import inputs
from benchmarks.speed.memory import build_peak_memory_row, sample_memory
from benchmarks.speed.nodes import (
    RELEASE_COMMIT,
    URGENT_ACCESSION,
    BenchmarkEnvironment,
    RunningServer,
)
from benchmarks.speed.peers import send_files, send_files_and_time_last
from benchmarks.speed.timing import (
    TableRow,
    build_slowdown_row,
    build_speedup_row,
    measure_interleaved,
)
from tests.support.command import get_child_pids

BACKLOG_STUDY_COUNT = 200
XRAY_IDLE_SECONDS = 0.4
"""An X-ray's result is complete if no further object arrives for this long."""

StudyWriter = Callable[[Path], list[Path]]


def measure_xray_latency(environment: BenchmarkEnvironment) -> Iterator[TableRow]:
    """Time an X-ray, uncompressed and in JPEG 2000, against the release and the reference."""
    with (
        environment.serve_new_installation() as lungward,
        environment.serve_new_installation(is_release=True) as release,
        environment.run_reference() as reference,
    ):
        for name, is_compressed in (("X-ray", False), ("X-ray in JPEG 2000", True)):
            write_study = partial(inputs.write_xray_study, is_compressed=is_compressed)
            measurements = [
                partial(_measure_latency, environment, server, write_study, XRAY_IDLE_SECONDS)
                for server in (lungward, release, reference)
            ]
            seconds, release_seconds, reference_seconds = measure_interleaved(
                10, *measurements, warm_up_count=2
            )
            yield build_speedup_row(f"{name}, against {RELEASE_COMMIT}", seconds, release_seconds)
            yield build_speedup_row(
                f"{name}, against the reference build", seconds, reference_seconds
            )


def measure_ct_latency(environment: BenchmarkEnvironment) -> Iterator[TableRow]:
    """Time a CT of 130 and of 600 slices against the release."""
    with (
        environment.serve_new_installation() as lungward,
        environment.serve_new_installation(is_release=True) as release,
    ):
        # A sender's first CT waits for its whole quiet period.
        for slice_count, warm_up_count in ((130, 1), (600, 0)):
            write_study = partial(inputs.write_ct_study, slice_count=slice_count)
            measurements = [
                partial(_measure_latency, environment, server, write_study)
                for server in (lungward, release)
            ]
            yield build_speedup_row(
                f"CT of {slice_count} slices, against {RELEASE_COMMIT}",
                *measure_interleaved(3, *measurements, warm_up_count=warm_up_count),
            )


def measure_result_size(environment: BenchmarkEnvironment) -> Iterator[TableRow]:
    """Measure the bytes stored and sent for one result, against the release."""

    def measure_bytes(server: RunningServer, write_study: StudyWriter) -> tuple[int, int]:
        stored_before = _sum_file_sizes(server.directory / "data" / "results")
        send_files(server.port, write_study(environment.temporary_directory))
        sent = sum(arrival.byte_count for arrival in environment.pacs.wait_for_result())
        return _sum_file_sizes(server.directory / "data" / "results") - stored_before, sent

    writers = {
        "an X-ray": inputs.write_xray_study,
        "a CT": partial(inputs.write_ct_study, slice_count=130),
    }
    with (
        environment.serve_new_installation() as lungward,
        environment.serve_new_installation(is_release=True) as release,
    ):
        for name, write_study in writers.items():
            for verb, size, release_size in zip(
                ("stored", "sent"),
                measure_bytes(lungward, write_study),
                measure_bytes(release, write_study),
                strict=True,
            ):
                label = f"Bytes {verb} for the result of {name}, against {RELEASE_COMMIT}"
                sizes = (f"{value / 1e6:.2f} MB" for value in (size, release_size))
                yield label, *sizes, f"{release_size / size:.1f}"


def measure_long_ct_scaling(environment: BenchmarkEnvironment) -> Iterator[TableRow]:
    """Time a CT of 3,000 slices against one of 300, and measure peak memory."""

    def measure_round_trip(slice_count: int) -> float:
        study = inputs.write_ct_study(environment.temporary_directory, slice_count)
        start_time = time.perf_counter()
        send_files(lungward.port, study)
        return environment.pacs.wait_for_result()[-1].time - start_time

    with (
        environment.serve_new_installation() as lungward,
        sample_memory(lungward) as memory_samples_mb,
    ):
        measure_round_trip(130)
        long_seconds, short_seconds = measure_interleaved(
            2, partial(measure_round_trip, 3000), partial(measure_round_trip, 300), warm_up_count=0
        )
    label = "CT of 3,000 slices, from its first slice, against one of 300"
    yield build_slowdown_row(label, long_seconds, short_seconds)
    yield build_peak_memory_row(memory_samples_mb)


def measure_urgent_latency(environment: BenchmarkEnvironment) -> Iterator[TableRow]:
    """Time an urgent X-ray behind a backlog, against one on an idle system."""

    def measure_urgent_study() -> float:
        study = inputs.write_xray_study(environment.temporary_directory, accession=URGENT_ACCESSION)
        start_time = send_files_and_time_last(lungward.port, study)
        arrivals = environment.pacs.wait_for_objects(object_count, URGENT_ACCESSION)
        return arrivals[-1].time - start_time

    with environment.serve_new_installation() as lungward:
        send_files(lungward.port, inputs.write_xray_study(environment.temporary_directory))
        object_count = len(environment.pacs.wait_for_result())
        [idle_seconds] = measure_interleaved(10, measure_urgent_study)
        analysis_worker_pid = get_child_pids(lungward.process)["analyse"]
        os.kill(analysis_worker_pid, signal.SIGSTOP)
        for _ in range(BACKLOG_STUDY_COUNT + 20):  # Some finish during the measurement.
            send_files(lungward.port, inputs.write_xray_study(environment.temporary_directory))
        os.kill(analysis_worker_pid, signal.SIGCONT)
        [busy_seconds] = measure_interleaved(10, measure_urgent_study, warm_up_count=0)
    environment.pacs.clear_arrivals()
    label = f"An urgent X-ray behind {BACKLOG_STUDY_COUNT} studies, against one on an idle system"
    yield build_slowdown_row(label, busy_seconds, idle_seconds)


def measure_startup_time(environment: BenchmarkEnvironment) -> Iterator[TableRow]:
    """Time from process start to the first result, against the reference build."""

    def measure_first_result(
        run_server: Callable[[], AbstractContextManager[RunningServer]],
    ) -> float:
        study = inputs.write_xray_study(environment.temporary_directory)
        start_time = time.perf_counter()
        with run_server() as server:
            send_files(server.port, study)
            return environment.pacs.wait_for_result(XRAY_IDLE_SECONDS)[-1].time - start_time

    with environment.create_installation() as installation:
        server_factories = (
            partial(environment.run_lungward, installation),
            environment.run_reference,
        )
        samples = measure_interleaved(
            3,
            *(partial(measure_first_result, factory) for factory in server_factories),
            warm_up_count=0,
        )
    yield build_speedup_row(
        "From the start until the first result, against the reference build", *samples
    )


def _measure_latency(
    environment: BenchmarkEnvironment,
    server: RunningServer,
    write_study: StudyWriter,
    idle_seconds: float = 2,
) -> float:
    start_time = send_files_and_time_last(server.port, write_study(environment.temporary_directory))
    return environment.pacs.wait_for_result(idle_seconds)[-1].time - start_time


def _sum_file_sizes(directory: Path) -> int:
    return sum(path.stat().st_size for path in directory.rglob("*") if path.is_file())
