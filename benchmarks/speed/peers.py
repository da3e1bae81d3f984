"""The PACS side: DCMTK sends studies, and a mock PACS records when each result arrives."""

import os
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NamedTuple

from pynetdicom import ALL_TRANSFER_SYNTAXES, AllStoragePresentationContexts
from pynetdicom.events import Event

from dicom_node.network.mock_pacs import LOOPBACK, MockPacs
from tests.support.dcmtk import find_dcmtk_tool

ARRIVAL_TIMEOUT_SECONDS = 120
MAX_PDU_BYTES = 128 << 10
"""DCMTK's maximum. With smaller PDUs, the mock PACS would account for much of the time."""

# For DCMTK, in `storescu` and in Orthanc. Without it, either waits 40 ms for each instance.
os.environ["TCP_NODELAY"] = "1"


class Arrival(NamedTuple):
    """An object that the PACS has received."""

    time: float
    """In `time.perf_counter` seconds."""
    accession: str
    byte_count: int


def send_files(port: int, files: Sequence[Path]) -> None:
    """Send `files` to `port` on one association, then delete them."""
    subprocess.run(_build_storescu_command(port, files), check=True)
    for path in files:
        path.unlink()


def send_files_and_time_last(port: int, files: Sequence[Path]) -> float:
    """Do as `send_files`, and return the time at which the last C-STORE request started."""
    command = [*_build_storescu_command(port, files), "--verbose"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        times = [time.perf_counter() for line in process.stdout if b"Sending Store Request" in line]
    if process.returncode or len(times) != len(files):
        raise subprocess.CalledProcessError(process.returncode, "storescu")
    for path in files:
        path.unlink()
    return times[-1]


def _build_storescu_command(port: int, files: Sequence[Path]) -> list[str | Path]:
    address = ["-aet", "PACS", "-aec", "LUNGWARD", LOOPBACK, str(port)]
    return [find_dcmtk_tool("storescu"), "--required", "--propose-j2k-lossless", *address, *files]


class TimingPacs(MockPacs):
    """A mock PACS that accepts every transfer syntax, and records each object's arrival."""

    def __init__(self) -> None:
        super().__init__()
        self.entity.maximum_pdu_size = MAX_PDU_BYTES
        for context in AllStoragePresentationContexts:
            self.entity.add_supported_context(context.abstract_syntax, ALL_TRANSFER_SYNTAXES)
        self._arrivals: SimpleQueue[Arrival] = SimpleQueue()

    def handle_store(self, event: Event) -> int:
        """Record the arrival of an object, unless it belongs to a not-analysed notice."""
        dataset = event.dataset
        if "not analysed" not in dataset.get("SeriesDescription", ""):
            byte_count = event.request.DataSet.getbuffer().nbytes
            self._arrivals.put(Arrival(time.perf_counter(), dataset.AccessionNumber, byte_count))
        return 0

    def wait_for_objects(self, object_count: int, accession: str | None = None) -> list[Arrival]:
        """Wait for `object_count` more objects, and return their arrivals.

        If `accession` is set, objects with another accession number are discarded. Raises
        `queue.Empty` if nothing arrives for `ARRIVAL_TIMEOUT_SECONDS`.
        """
        arrivals: list[Arrival] = []
        while len(arrivals) < object_count:
            arrival = self._arrivals.get(timeout=ARRIVAL_TIMEOUT_SECONDS)
            if accession in (None, arrival.accession):
                arrivals.append(arrival)
        return arrivals

    def wait_for_result(self, idle_seconds: float = 2) -> list[Arrival]:
        """Wait for objects until none arrives for `idle_seconds`, and return their arrivals."""
        arrivals = self.wait_for_objects(1)
        with suppress(Empty):
            while True:
                arrivals.append(self._arrivals.get(timeout=idle_seconds))
        return arrivals

    def clear_arrivals(self) -> None:
        """Discard all recorded arrivals."""
        self._arrivals = SimpleQueue()
