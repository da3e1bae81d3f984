"""Moves acknowledged instances from the incoming directory into the spool and the database.

The directory is the only durable state, and any process may index any file in it:

1. The file is linked into the spool.
2. One transaction indexes the receipts that have no audit event yet.
3. The incoming file is deleted.

Every step can be repeated, so each receipt is indexed exactly once, whenever a process dies.
"""

import heapq
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from operator import attrgetter

from core.errors import TransientError
from db import timeouts
from db.database import Transaction
from db.receipts import find_audited_receipt_ids, find_retained_hashes
from db.studies import get_study_by_uid
from services.analysis_scheduling import (
    Association,
    record_association_end,
    record_association_start,
)
from services.context import AppContext
from services.incoming import IncomingDirectory
from services.incoming_recovery import IncomingRecovery
from services.indexing import IndexEntry, IndexWriter

MAX_CACHED_STUDY_COUNT = 1024


@dataclass(eq=False)
class TrackedAssociation:
    """An association of this process, until its end is recorded.

    Attributes:
        instance_counts: The number of its stored instances, by Study Instance UID.
        is_complete: False once an instance was not stored, or if it ended without a release.
        has_deferred_entry: Whether indexing failed for one of its acknowledged instances.
        end_recorded: Set when its instances are indexed or deferred, and its end is committed.
    """

    association: Association
    started_at: datetime
    instance_counts: Counter[str] = field(default_factory=Counter)
    last_sequence_number: int = 0
    is_start_recorded: bool = False
    has_ended: bool = False
    is_complete: bool = True
    has_deferred_entry: bool = False
    end_recorded: threading.Event = field(default_factory=threading.Event)


class BatchIndexer:
    """Indexes this process's pending entries, and the files that other processes left.

    It is thread-safe. `on_change` is called after a commit that may have added or moved a job.

    Attributes:
        has_failed: Whether indexing has failed since `index_entry` last succeeded.
    """

    def __init__(self, context: AppContext, on_change: Callable[[], None] = lambda: None) -> None:
        self.has_failed = False
        self.incoming = IncomingDirectory(context.settings)
        self._context = context
        self._on_change = on_change
        self._batch_lock = threading.Lock()
        self._failure_count = 0
        # Other threads only append to these two. Entries are removed under `_batch_lock`.
        self._pending_entries: list[IndexEntry] = []
        self._associations: list[TrackedAssociation] = []
        self._recovery = IncomingRecovery(context)
        self._instance_counts: dict[str, int] = {}

    @property
    def pending_count(self) -> int:
        """The number of entries that wait for the next batch."""
        return len(self._pending_entries)

    @property
    def has_associations(self) -> bool:
        """Whether an association is open, or its end is not yet recorded."""
        return bool(self._associations)

    def add_association(self, state: TrackedAssociation) -> None:
        """Record the start of `state` with the next batch, and its end once `has_ended` is set."""
        self._associations.append(state)

    def add_entry(self, entry: IndexEntry) -> None:
        """Index `entry` with the next batch. Its incoming file must be durable."""
        self._pending_entries.append(entry)

    def estimate_instance_count(self, study_uid: str) -> int:
        """Return the study's size at its last batch here, plus all pending entries. Uses no SQL."""
        return self.pending_count + self._instance_counts.get(study_uid, 0)

    def index_batch(self, *, include_all_files: bool = False) -> None:
        """Index the pending entries, after other processes' files that are old or precede them.

        A file that cannot be indexed is logged and retried later, and does not block the others.
        Raises `TransientError` if the database is unavailable.
        """
        with self._lock_batch():
            self._index_batch(include_all_files)

    def index_entry(self, entry: IndexEntry, max_instance_count: int) -> None:
        """Index all earlier receipts and then `entry`, whose file is already in the spool.

        Raises `UnsupportedImageError` if its study would exceed `max_instance_count`, and any error
        of the database.
        """
        with self._lock_batch():
            if self.has_failed:
                self._recovery.clear_retry_times()
            self._index_batch(include_all_files=False, cutoff=entry.receipt.received_at)
            path = self._context.spool.get_path(entry.receipt.sha256)
            with self._write_index() as (_, writer):
                # Retention deletes files under this lock, and may just have deleted an old copy.
                if not (entry.is_created_by_lungward or path.exists()):
                    raise TransientError("retention deleted the spool file while it was stored")
                writer.write_entries([entry], max_instance_count)
            self.has_failed = False

    @contextmanager
    def _lock_batch(self) -> Iterator[None]:
        failure_count = self._failure_count
        if not self._batch_lock.acquire(timeout=timeouts.LOCK_TIMEOUT_SECONDS):
            raise TransientError("the database is not available: the previous batch is blocked")
        try:
            # A second attempt after this wait could exceed the sender's timeout.
            if self._failure_count != failure_count:
                raise TransientError("the database is not available: the previous batch failed")
            try:
                yield
            except TransientError, OSError:
                self.has_failed = True
                self._failure_count += 1
                raise
        finally:
            self._batch_lock.release()

    def _index_batch(self, include_all_files: bool, cutoff: datetime | None = None) -> None:
        # In this order, so that the batch has every entry of `ended`, and every entry's start.
        ended = [state for state in self._associations.copy() if state.has_ended]
        own_entries = self._pending_entries.copy()
        associations = self._associations.copy()
        for state in ended:
            if not (state.is_start_recorded or state.instance_counts):
                self._remove_association(state)  # so that they do not accumulate in an outage
                associations.remove(state)
        ended = [state for state in ended if state in associations]
        started = [state for state in associations if not state.is_start_recorded]
        # What was acknowledged before an association opened must precede its instances, or a
        # recovered file could undo a correction.
        own_ids = {entry.receipt.association_id for entry in own_entries}
        cutoffs = [state.started_at for state in associations if state.association.id in own_ids]
        cutoff = max(filter(None, [cutoff, *cutoffs]), default=None)
        recovered = self._recovery.recover_entries(own_entries, cutoff, include_all_files)
        entries = [*heapq.merge(recovered, own_entries, key=attrgetter("receipt.received_at"))]
        if not (entries or started or ended):
            return
        try:
            self._write_batch(entries, started, ended)
        except TransientError:
            raise
        except Exception:  # one instance may be the cause
            self.has_failed = True
            self._write_batch([], started, [])
            for entry in entries:
                with self._recovery.defer_on_error(entry.receipt):
                    self._write_batch([entry], [], [])
                if self._recovery.is_deferred(entry.receipt):
                    for state in associations:
                        if state.association.id == entry.receipt.association_id:
                            state.has_deferred_entry = True
            self._write_batch([], [], ended)
        del self._pending_entries[: len(own_entries)]

    def _write_batch(
        self,
        entries: Sequence[IndexEntry],
        started: Sequence[TrackedAssociation],
        ended: Sequence[TrackedAssociation],
    ) -> None:
        self._link_files(entries)  # before the write lock, as this flushes directories
        with self._write_index() as (transaction, writer):
            for state in started:
                record_association_start(transaction, state.association)
            new_entries = self._select_unindexed_entries(transaction, entries)
            # Retention and erasure delete unreferenced files under this lock.
            spool = self._context.spool
            self._link_files(
                [item for item in new_entries if not spool.get_path(item.receipt.sha256).exists()]
            )
            writer.write_entries(new_entries)
            if len(new_entries) < len(entries):
                self._remove_unreferenced_links(transaction, entries)
            for state in ended:
                self._record_end(transaction, state)
        if ended:
            self._on_change()
        for state in started:
            state.is_start_recorded = True
        if entries:
            self.incoming.remove_files(entry.receipt for entry in entries)
        for state in ended:
            self._remove_association(state)

    @contextmanager
    def _write_index(self) -> Iterator[tuple[Transaction, IndexWriter]]:
        with self._context.database.write() as transaction:
            writer = IndexWriter(self._context.settings, transaction)
            yield transaction, writer
        counts = self._instance_counts
        if len(counts) > MAX_CACHED_STUDY_COUNT:
            counts = dict(Counter(counts).most_common(MAX_CACHED_STUDY_COUNT // 2))
        self._instance_counts = counts | {uid: row.receipts for uid, row in writer.studies.items()}
        if writer.has_new_job:
            self._on_change()

    def _link_files(self, entries: Sequence[IndexEntry]) -> None:
        self._context.spool.link_files(
            (self.incoming.get_path(entry.receipt), entry.receipt.sha256)
            for entry in entries
            if not entry.is_created_by_lungward
        )

    def _remove_unreferenced_links(
        self, transaction: Transaction, entries: Sequence[IndexEntry]
    ) -> None:
        """Undo `_link_files` for an entry that was indexed earlier, and has since been erased."""
        hashes = {entry.receipt.sha256 for entry in entries}
        for sha256 in hashes - find_retained_hashes(transaction.session, hashes):
            self._context.spool.get_path(sha256).unlink(missing_ok=True)

    def _select_unindexed_entries(
        self, transaction: Transaction, entries: Sequence[IndexEntry]
    ) -> list[IndexEntry]:
        """Exclude the entries that an earlier attempt or another process has indexed."""
        audited_ids = find_audited_receipt_ids(
            transaction.session, {entry.receipt.received_at for entry in entries}
        )
        return [
            entry
            for entry in entries
            if entry.receipt.id not in audited_ids
            and self.incoming.get_path(entry.receipt).exists()
        ]

    def _record_end(self, transaction: Transaction, state: TrackedAssociation) -> None:
        counts_by_study_id = {
            study.id: count
            for study_uid, count in state.instance_counts.items()
            if (study := get_study_by_uid(transaction.session, study_uid))
        }
        record_association_end(
            transaction,
            self._context.settings,
            state.association,
            counts_by_study_id,
            is_released=state.is_complete and not state.has_deferred_entry,
        )

    def _remove_association(self, state: TrackedAssociation) -> None:
        self._associations.remove(state)
        state.end_recorded.set()


def index_incoming_instances(context: AppContext) -> None:
    """Index every instance that any listener has acknowledged so far, or raise `TransientError`.

    A file that cannot be indexed is logged, and stays in the incoming directory.
    """
    BatchIndexer(context).index_batch(include_all_files=True)
