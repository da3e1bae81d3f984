"""Reads the incoming files that another process left, or whose indexing failed."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta

from core.blob_store import MAX_INSTANCE_BYTES
from core.errors import TransientError
from core.files import flush_file, hash_file
from core.logging import describe_error, log
from dicom_node.network.received_instance import InstanceHeader
from services.context import AppContext
from services.incoming import OVERDUE_AGE, IncomingDirectory, Receipt
from services.indexing import IndexEntry

RECOVERY_AGE = timedelta(seconds=1)
"""Another process's file is indexed at this age, as that process may have died."""
MAX_CLOCK_SKEW = timedelta(seconds=5)
FILE_RETRY_SECONDS = 10


class IncomingRecovery:
    """Builds index entries from incoming files, and defers the files that fail. Not thread-safe."""

    def __init__(self, context: AppContext) -> None:
        self._context = context
        self._incoming = IncomingDirectory(context.settings)
        self._retry_times: dict[Receipt, float] = {}

    def clear_retry_times(self) -> None:
        """Let the next `recover_entries` retry all deferred files."""
        self._retry_times.clear()

    def is_deferred(self, receipt: Receipt) -> bool:
        """Return whether the file of `receipt` has failed, and waits for a retry."""
        return receipt in self._retry_times

    def recover_entries(
        self, own_entries: Sequence[IndexEntry], cutoff: datetime | None, include_all_files: bool
    ) -> list[IndexEntry]:
        """Read the other incoming files that are old, or were received by `cutoff`."""
        now = self._context.database.clock()
        self._retry_times = {
            receipt: retry_time
            for receipt, retry_time in self._retry_times.items()
            if retry_time > time.monotonic()
        }
        entries = []
        for receipt in self._incoming.list_receipts(item.receipt.filename for item in own_entries):
            age = now - receipt.received_at
            is_due = (
                include_all_files
                or not -MAX_CLOCK_SKEW < age < RECOVERY_AGE
                or (cutoff and receipt.received_at <= cutoff)
            )
            if is_due and not self.is_deferred(receipt):
                with self.defer_on_error(receipt):
                    if entry := self._read_entry(receipt, age):
                        entries.append(entry)
        return entries

    def _read_entry(self, receipt: Receipt, age: timedelta) -> IndexEntry | None:
        """Return the entry of an incoming file, or None if the file is gone or incomplete."""
        path = self._incoming.get_path(receipt)
        try:
            if hash_file(path) == receipt.sha256:
                flush_file(path)  # its writer may have died before doing so
                header = InstanceHeader.read(path, MAX_INSTANCE_BYTES)
                return IndexEntry.from_header(self._context.settings, receipt, header)
        except FileNotFoundError:
            return None
        # A power failure truncated it before the acknowledgement, or another machine is writing it.
        if abs(age) > OVERDUE_AGE:
            self._discard_file(receipt)
        else:
            self._retry_times[receipt] = time.monotonic() + FILE_RETRY_SECONDS
        return None

    def _discard_file(self, receipt: Receipt) -> None:
        with self._context.database.write() as transaction:
            if self._incoming.get_path(receipt).exists():
                log.warning("incomplete instance discarded", sender=receipt.sender)
                transaction.record_event(
                    "instance.discarded", sender=receipt.sender, address=receipt.address
                )
                self._incoming.remove_files([receipt])

    @contextmanager
    def defer_on_error(self, receipt: Receipt) -> Iterator[None]:
        """Log an error that may be specific to the file of `receipt`, and retry the file later."""
        try:
            yield
        except TransientError:
            raise
        except Exception as error:
            system_message = error.strerror if isinstance(error, OSError) else None
            cause = system_message or describe_error(error)
            log.error("instance not indexed", receipt=receipt.id, cause=cause)
            self._retry_times[receipt] = time.monotonic() + FILE_RETRY_SECONDS
