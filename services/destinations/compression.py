"""Chooses between an object's stored transfer syntax and an uncompressed one, for each attempt."""

from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path

from pydicom import Dataset

from core.errors import ObjectRefusedError, TransientError
from core.logging import log
from db.tables import DeliveryRow
from dicom_node.objects.encoding import (
    COMPRESSED_SYNTAXES,
    read_transfer_syntax,
    read_uncompressed_object,
)
from services.destinations.delivery_attempt import DeliveryAttempt

MAX_COMPRESSED_ATTEMPT_COUNT = 3
"""Some archives answer an unsupported transfer syntax as they do a full disk, or abort."""
SUSPENSION_DURATION = timedelta(hours=24)
"""Finite, because an outage that ends just before the uncompressed attempt also suspends."""


class CompressionPolicy:
    """Sends objects to one destination, and suspends compression where only compression fails.

    If a compressed object fails and the next uncompressed one of its SOP class is stored, that
    class is sent uncompressed for `SUSPENSION_DURATION`. The state is kept in memory.
    """

    def __init__(self, *, is_enabled: bool) -> None:
        self._is_enabled = is_enabled
        # The SOP classes whose latest request was compressed and failed.
        self._failed_sop_classes: set[str] = set()
        self._suspended_until: dict[str, datetime] = {}

    def store_with_fallback(
        self,
        attempt: DeliveryAttempt,
        row: DeliveryRow,
        store_file: Callable[[Path], int],
        store_dataset: Callable[[Dataset], int],
    ) -> int:
        """Send the object of `row` as stored if possible, or else decoded. Return the status.

        Args:
            attempt: The running delivery. After `MAX_COMPRESSED_ATTEMPT_COUNT`, nothing is
                compressed.
            row: The delivery of one object.
            store_file: Sends a file unchanged. If it raises `ObjectRefusedError` for a compressed
                file, `store_dataset` is called next.
            store_dataset: Sends an uncompressed data set.
        """
        path = attempt.context.object_store.get_verified_path(row.object.sha256)
        if read_transfer_syntax(path) not in COMPRESSED_SYNTAXES.values():
            return store_file(path)
        sop_class = row.object.sop_class_uid
        has_compressed_failure = sop_class in self._failed_sop_classes
        self._failed_sop_classes.discard(sop_class)
        now = attempt.context.database.clock()
        if (
            self._is_enabled
            and attempt.job.attempts <= MAX_COMPRESSED_ATTEMPT_COUNT
            and self._suspended_until.get(sop_class, now) <= now
        ):
            try:
                return store_file(path)
            except ObjectRefusedError:
                attempt.abort_if_cancelled(row)
                has_compressed_failure = True
            except TransientError:
                self._failed_sop_classes.add(sop_class)
                raise
        status = store_dataset(read_uncompressed_object(path))
        if has_compressed_failure:
            self._suspended_until[sop_class] = now + SUSPENSION_DURATION
            log.info("compression suspended", to=row.destination, sop_class=sop_class)
        return status
