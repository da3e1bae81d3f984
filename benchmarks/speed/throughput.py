"""Benchmarks of the studies analysed and the slices received per second."""

import os
import signal
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from benchmarks.speed import inputs
from benchmarks.speed.memory import build_peak_memory_row, sample_memory
from benchmarks.speed.nodes import BenchmarkEnvironment, RunningServer
from benchmarks.speed.peers import send_files
from benchmarks.speed.timing import TableRow, build_throughput_row, measure_interleaved
from tests.support import servers
from tests.support.command import get_child_pids

SENDER_COUNT = 4
STUDY_COUNT = 40
SLICE_COUNT = 400


def measure_xray_throughput(environment: BenchmarkEnvironment) -> Iterator[TableRow]:
    """Measure X-ray studies per second against the reference build, and peak memory."""

    def count_result_objects(server: RunningServer) -> int:
        send_files(server.port, inputs.write_xray_study(environment.temporary_directory))
        return len(environment.pacs.wait_for_result())

    def measure_studies_per_second(server: RunningServer, objects_per_result: int) -> float:
        studies = _write_xray_studies(environment)
        start_time = time.perf_counter()
        _send_concurrently(server.port, studies, SENDER_COUNT)
        arrivals = environment.pacs.wait_for_objects(STUDY_COUNT * objects_per_result)
        return STUDY_COUNT / (arrivals[-1].time - start_time)

    with (
        environment.serve_new_installation() as lungward,
        environment.run_reference() as reference,
        sample_memory(lungward) as memory_samples_mb,
    ):
        measurements = [
            partial(measure_studies_per_second, server, count_result_objects(server))
            for server in (lungward, reference)
        ]
        samples = measure_interleaved(3, *measurements, warm_up_count=0)
    label = f"X-ray studies a second from {SENDER_COUNT} senders, against the reference build"
    yield build_throughput_row(label, *samples)
    yield build_peak_memory_row(memory_samples_mb)


def measure_worker_scaling(environment: BenchmarkEnvironment) -> Iterator[TableRow]:
    """Measure how fast two analysis workers with a core each drain a backlog, against one."""
    log_path = environment.create_directory() / "workers.log"

    def count_log_events(event: str) -> int:
        return log_path.read_text().count(event)

    def measure_studies_per_second(worker_count: int) -> float:
        expected_count = count_log_events("study done") + STUDY_COUNT
        for pid in worker_pids:
            os.kill(pid, signal.SIGSTOP)
        _send_concurrently(installation.port, _write_xray_studies(environment), SENDER_COUNT)
        time.sleep(2)  # Until every quiet period has ended.
        start_time = time.perf_counter()
        for pid in worker_pids[:worker_count]:
            os.kill(pid, signal.SIGCONT)
        servers.wait_until(
            lambda: count_log_events("study done") >= expected_count, poll_seconds=0.05
        )
        seconds = time.perf_counter() - start_time
        for pid in worker_pids:
            os.kill(pid, signal.SIGCONT)
        time.sleep(1)  # A worker must not be stopped inside a transaction.
        return STUDY_COUNT / seconds

    with (
        environment.create_installation() as installation,
        environment.run_lungward(installation, "listen"),
        ExitStack() as stack,
    ):
        work_command = [*installation.command, "work", "--queue", "analyse"]
        supervisors = [
            stack.enter_context(
                servers.run_process(
                    ["taskset", "--cpu-list", str(core), *work_command],
                    log_path,
                    cwd=installation.directory,
                )
            )
            for core in sorted(os.sched_getaffinity(0))[:2]
        ]
        servers.wait_until(lambda: count_log_events("event=ready") == 2)
        worker_pids = [get_child_pids(supervisor)["analyse"] for supervisor in supervisors]
        samples = measure_interleaved(
            3, *(partial(measure_studies_per_second, count) for count in (2, 1)), warm_up_count=0
        )
    label = "X-ray studies analysed a second by two workers with a core each, against one"
    yield build_throughput_row(label, *samples)


def measure_ingestion_throughput(environment: BenchmarkEnvironment) -> Iterator[TableRow]:
    """Measure CT slices stored per second by `lungward listen`, against Orthanc."""

    def measure_slices_per_second(port: int, sender_count: int) -> float:
        studies = [
            inputs.write_ct_study(environment.temporary_directory, SLICE_COUNT // sender_count)
            for _ in range(sender_count)
        ]
        os.sync()  # Or the server would wait for the inputs to reach the disk.
        start_time = time.perf_counter()
        _send_concurrently(port, studies, sender_count)
        return SLICE_COUNT / (time.perf_counter() - start_time)

    with (
        environment.create_installation() as installation,
        environment.run_lungward(installation, "listen") as lungward,
        environment.run_orthanc() as orthanc_port,
    ):
        for sender_count in (1, 8):
            measurements = [
                partial(measure_slices_per_second, port, sender_count)
                for port in (lungward.port, orthanc_port)
            ]
            label = f"CT slices stored a second from {sender_count} at once, against Orthanc"
            yield build_throughput_row(label, *measure_interleaved(5, *measurements))


def _write_xray_studies(environment: BenchmarkEnvironment) -> list[list[Path]]:
    return [inputs.write_xray_study(environment.temporary_directory) for _ in range(STUDY_COUNT)]


def _send_concurrently(port: int, studies: Sequence[list[Path]], sender_count: int) -> None:
    with ThreadPoolExecutor(sender_count) as pool:
        list(pool.map(partial(send_files, port), studies))
