"""The Storage Commitment Push Model as the SCU (PS3.4 J.3)."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from pydicom import Dataset
from pynetdicom import Association
from pynetdicom.events import Event

from core.logging import describe_error, log
from dicom_node.dataset.attributes import get_lenient_float, get_string, get_values
from dicom_node.network.pynetdicom_compat import get_event_report_thread

STORAGE_COMMITMENT_PUSH_MODEL = "1.2.840.10008.1.20.1"
WELL_KNOWN_INSTANCE = "1.2.840.10008.1.20.1.1"
REQUEST_ACTION_TYPE = 1
SUCCESS = 0x0000
PROCESSING_FAILURE = 0x0110


class CommitmentReport(NamedTuple):
    """The content of a storage commitment N-EVENT-REPORT.

    Attributes:
        committed: The SOP Instance UIDs that the peer has committed to.
        failed: The Failure Reason code for each SOP Instance UID that it has not.
        transaction_uid: The Transaction UID of the request.
    """

    committed: list[str]
    failed: dict[str, int]
    transaction_uid: str = ""


def request_commitment(
    association: Association, transaction_uid: str, objects: Iterable[tuple[str, str]]
) -> bool:
    """Request commitment for `objects`, each a SOP Class UID and a SOP Instance UID.

    Returns:
        Whether the peer accepted the request. Its report follows on this association or another.
    """
    request = Dataset()
    request.TransactionUID = transaction_uid
    request.ReferencedSOPSequence = []
    for sop_class, instance_uid in objects:
        item = Dataset()
        item.ReferencedSOPClassUID = sop_class
        item.ReferencedSOPInstanceUID = instance_uid
        request.ReferencedSOPSequence.append(item)
    # RuntimeError means that the association has ended. A refused or lost request gets no report,
    # so it is repeated later.
    with suppress(RuntimeError):
        status, _ = association.send_n_action(
            request, REQUEST_ACTION_TYPE, STORAGE_COMMITMENT_PUSH_MODEL, WELL_KNOWN_INSTANCE
        )
        return bool(status.get("Status") == SUCCESS)
    return False


def handle_commitment_report(
    event: Event, record_report: Callable[[str, CommitmentReport], None]
) -> tuple[int, None]:
    """Handle `EVT_N_EVENT_REPORT`: call `record_report` with the peer's AE title and the report.

    Returns:
        The response status, which is `PROCESSING_FAILURE` after any exception, and no event reply.
    """
    try:
        event_information = event.event_information
        report = CommitmentReport(
            [
                _get_instance_uid(item)
                for item in get_values(event_information, "ReferencedSOPSequence")
            ],
            {
                _get_instance_uid(item): int(get_lenient_float(item, "FailureReason") or 0)
                for item in get_values(event_information, "FailedSOPSequence")
            },
            get_string(event_information, "TransactionUID"),
        )
        record_report(str(event.assoc.remote["ae_title"]).strip(), report)
    except Exception as error:
        log.error("commitment not recorded", cause=describe_error(error))
        return PROCESSING_FAILURE, None
    return SUCCESS, None


class ReportReceiver:
    """Passes to `record_report` the reports that arrive on an association that Lungward opened."""

    def __init__(self, record_report: Callable[[str, CommitmentReport], None]) -> None:
        self._record_report = record_report
        self._threads: list[threading.Thread] = []

    @property
    def has_received_report(self) -> bool:
        """Whether any report has arrived."""
        return bool(self._threads)

    def handle_report(self, event: Event) -> tuple[int, None]:
        """Handle `EVT_N_EVENT_REPORT` with `handle_commitment_report`, and track the response."""
        self._threads.append(get_event_report_thread())
        return handle_commitment_report(event, self._record_report)

    def wait_for_responses(self) -> None:
        """Block until every report's response is queued, so that a release cannot precede it."""
        for thread in self._threads.copy():
            thread.join()


def _get_instance_uid(item: Dataset) -> str:
    return get_string(item, "ReferencedSOPInstanceUID")
