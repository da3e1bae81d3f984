"""The DIMSE destination: sends objects to a peer by C-STORE, and requests storage commitment."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial

from pydicom import Dataset
from pynetdicom import Association, evt

from core.config.options import OutputKind
from core.config.settings import Peer, Settings
from core.errors import ObjectRefusedError
from core.watchdog import reset_watchdog
from db.tables import DeliveryRow
from dicom_node.network import scu
from dicom_node.network.storage_commitment import (
    STORAGE_COMMITMENT_PUSH_MODEL,
    ReportReceiver,
    request_commitment,
)
from dicom_node.objects.encoding import COMPRESSED_SYNTAXES
from services.destinations import storage_commitment
from services.destinations.base import Destination
from services.destinations.compression import CompressionPolicy
from services.destinations.delivery_attempt import DeliveryAttempt
from services.destinations.lost_objects import recover_lost_objects
from services.destinations.rejection_notes import process_rejections


class DimseDestination(Destination):
    """A `[[peers]]` entry that has a port."""

    accepted_kinds = frozenset(OutputKind)

    def __init__(self, peer: Peer, settings: Settings) -> None:
        self._peer = peer
        self._client = scu.DicomClient.for_peer(peer, settings)
        self._compression = CompressionPolicy(is_enabled=peer.compression)
        # Whether the peer has ever sent a commitment report on the association of the request.
        self._reports_inline = False

    def deliver(self, attempt: DeliveryAttempt) -> None:
        """Store the objects that the peer lacks, and request commitment if it supports that."""
        rows = recover_lost_objects(
            attempt, partial(self._send_objects, attempt, requests_commitment=False)
        )
        self._send_objects(attempt, rows, requests_commitment=self._peer.commitment)

    def send_rejection_notes(self, attempt: DeliveryAttempt) -> None:
        """Store each note that is due on its own association, without storage commitment."""

        def store_note(note: Dataset) -> str:
            with self._client.open_association([note.SOPClassUID]) as association:
                return _format_status(scu.store_dataset(association, note))

        if self._peer.rejection_notes:
            process_rejections(attempt.context, attempt.job, store_note)

    def probe(self) -> None:
        """Send a C-ECHO."""
        self._client.send_echo()

    def _send_objects(
        self, attempt: DeliveryAttempt, rows: Sequence[DeliveryRow], *, requests_commitment: bool
    ) -> None:
        if not rows:
            return
        if max(row.times_asked for row in rows) >= storage_commitment.MAX_REQUEST_COUNT:
            attempt.abandon_commitment(rows)
            return
        context = attempt.context
        sop_classes = [row.object.sop_class_uid for row in rows]
        if requests_commitment:
            sop_classes.append(STORAGE_COMMITMENT_PUSH_MODEL)
        receiver = ReportReceiver(partial(storage_commitment.record_report, context.database))
        handlers = [(evt.EVT_N_EVENT_REPORT, receiver.handle_report)]
        syntaxes = COMPRESSED_SYNTAXES if self._peer.compression else None
        with ExitStack() as stack:
            try:
                association = stack.enter_context(
                    self._client.open_association(
                        sop_classes, handlers, compressed_syntaxes=syntaxes
                    )
                )
            except ObjectRefusedError as error:
                if not all(row.object.kind.is_optional for row in rows):
                    raise
                attempt.drop_refused(rows, error)
                return

            def store_row(row: DeliveryRow) -> str:
                status = self._compression.store_with_fallback(
                    attempt,
                    row,
                    partial(scu.store_file, association),
                    partial(scu.store_dataset, association),
                )
                return _format_status(status)

            attempt.store_pending(rows, store_row)
            if scu.is_sop_class_accepted(association, STORAGE_COMMITMENT_PUSH_MODEL):
                self._request_commitment(attempt, association)
            receiver.wait_for_responses()
        if receiver.has_received_report:
            self._reports_inline = True

    def _request_commitment(self, attempt: DeliveryAttempt, association: Association) -> None:
        if not (rows := attempt.get_outstanding_rows()):
            return
        reset_watchdog()
        database = attempt.context.database
        transaction_uid = storage_commitment.record_request(database, attempt.job, rows)
        references = [(row.object.sop_class_uid, row.object.sop_instance_uid) for row in rows]
        if request_commitment(association, transaction_uid, references):
            storage_commitment.wait_for_report(
                database, attempt.job, association, has_precedence=self._reports_inline
            )


def _format_status(status: int) -> str:
    return f"0x{status:04X}"
