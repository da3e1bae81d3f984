"""Store the instances that the listener and STOW-RS receive, and have them indexed."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from core.logging import describe_error, log
from dicom_node.network.received_instance import ReceivedInstance
from dicom_node.network.storage_commitment import CommitmentReport
from services.analysis_scheduling import Association
from services.batch_indexer import BatchIndexer, TrackedAssociation
from services.context import AppContext
from services.destinations import storage_commitment
from services.health import check_free_disk_space
from services.incoming import Receipt
from services.indexing import IndexEntry

MAX_INSTANCES_PER_STUDY = 30_000
MAX_PENDING_INSTANCES = 256
"""The limit on one process's instances that are acknowledged but not indexed."""
MAX_FILENAME_BYTES = 255
MAX_KEY_LENGTH = 256
"""The database may be unable to index a longer UID, patient ID or name."""
BATCH_INTERVAL_SECONDS = 0.2
IDLE_INTERVAL_SECONDS = 1.0
RELEASE_TIMEOUT_SECONDS = 5
"""How long the end of an association waits for its instances to be indexed."""


class IngestionService:
    """Handles the events of the DICOM listener and of STOW-RS uploads.

    Instances are indexed in batches inside `run_indexer`, and otherwise one by one.
    `on_change` is called after a commit that may have added or rescheduled a job. An `association`
    is any hashable object that identifies a connection.
    """

    def __init__(self, context: AppContext, on_change: Callable[[], None]) -> None:
        self._context = context
        self._on_change = on_change
        self._indexer = BatchIndexer(context, on_change)
        self._states: dict[object, TrackedAssociation] = {}
        self._batch_requested = threading.Event()
        self._is_batching = False

    @contextmanager
    def run_indexer(self) -> Iterator[None]:
        """Index batches on a background thread during the block, and a last one at its end."""
        self._is_batching = True
        thread = threading.Thread(target=self._index_until_stopped, name="indexer", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._is_batching = False
            self._batch_requested.set()
            thread.join(RELEASE_TIMEOUT_SECONDS)

    def handle_association_start(self, association: object, sender: str) -> None:
        """Register `association`. It must later be passed to `handle_association_end`."""
        state = TrackedAssociation(Association(sender), self._context.database.clock())
        self._states[association] = state
        self._indexer.add_association(state)
        # An early result must see the association, even while its first instance is in transit.
        if self._is_batching:
            self._batch_requested.set()
        else:
            self._try_index_batch()

    def store_instance(self, instance: ReceivedInstance, association: object) -> None:
        """Store a received instance durably. After this returns, it is indexed exactly once.

        Raises `TransientError` if the disk is nearly full or the database is known to be
        unavailable, and `UnsupportedImageError` if the study has `MAX_INSTANCES_PER_STUDY`.
        """
        check_free_disk_space(self._context.settings)
        indexer = self._indexer
        if indexer.pending_count >= MAX_PENDING_INSTANCES:
            indexer.index_batch()
        state = self._states[association]
        state.last_sequence_number += 1
        receipt = Receipt(
            self._context.database.clock(),
            state.association.id,
            state.last_sequence_number,
            instance.file.sha256,
            instance.sender,
            instance.address,
            instance.move_originator_ae_title,
        )
        entry = IndexEntry.from_header(self._context.settings, receipt, instance.header)
        if self._can_defer_indexing(entry):
            instance.file.move_to_new_path(indexer.incoming.get_path(receipt))
            indexer.add_entry(entry)
        else:
            if not entry.is_created_by_lungward:
                instance.file.save_to(self._context.spool)
            indexer.index_entry(entry, MAX_INSTANCES_PER_STUDY)
        if not entry.is_created_by_lungward:
            state.instance_counts[entry.study.uid] += 1

    def handle_association_end(self, association: object, *, is_complete: bool) -> None:
        """Index the rest of `association`, and reschedule the analyses that waited for its end.

        `is_complete` is whether it was released after all its instances were stored. Only the first
        call has an effect. If the database is slow or unavailable, the work is finished later.
        """
        if not (state := self._states.pop(association, None)):
            return
        state.is_complete = is_complete
        state.has_ended = True
        if self._is_batching:
            self._batch_requested.set()
            state.end_recorded.wait(0 if self._indexer.has_failed else RELEASE_TIMEOUT_SECONDS)
        else:
            self._try_index_batch()

    def record_refusal(self, ae_title: str, address: str, reason: str) -> None:
        """Log and audit that the sender `ae_title` at `address` was refused."""
        log.warning("refused", ae_title=ae_title, address=address, reason=reason)
        self._context.database.record_event(
            "sender.refused", ae_title=ae_title, address=address, reason=reason
        )

    def record_abort(self, ae_title: str, address: str, reason: str) -> None:
        """Log and audit an established association that ended without a release."""
        log.warning("association aborted", ae_title=ae_title, address=address, reason=reason)
        self._context.database.record_event(
            "association.aborted", ae_title=ae_title, address=address, reason=reason
        )

    def record_commitment_report(self, ae_title: str, report: CommitmentReport) -> None:
        """Record a storage commitment report from the peer `ae_title`."""
        storage_commitment.record_report(self._context.database, ae_title, report)
        self._on_change()

    def _can_defer_indexing(self, entry: IndexEntry) -> bool:
        """Return False if indexing may refuse `entry`, so that the sender must get its outcome."""
        study = entry.study
        keys = study.uid, entry.sop_instance_uid, study.patient.id, study.patient.name
        return (
            self._is_batching
            and not self._indexer.has_failed
            and self._indexer.estimate_instance_count(study.uid) < MAX_INSTANCES_PER_STUDY
            and max(map(len, keys)) <= MAX_KEY_LENGTH
            and len(entry.receipt.filename) <= MAX_FILENAME_BYTES
        )

    def _try_index_batch(self) -> bool:
        """Record the pending instances and associations. Log a failure, and return False for it."""
        try:
            self._indexer.index_batch()
        except Exception as error:
            log.warning("indexing failed", cause=describe_error(error))
            return False
        return True

    def _index_until_stopped(self) -> None:
        while True:
            self._batch_requested.clear()
            is_last_batch = not self._is_batching
            is_busy = self._try_index_batch() and self._indexer.has_associations
            if is_last_batch:
                return
            self._batch_requested.wait(BATCH_INTERVAL_SECONDS if is_busy else IDLE_INTERVAL_SECONDS)
