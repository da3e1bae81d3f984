"""The STOW-RS destination: stores objects over DICOMweb (PS3.18 10.5)."""

import secrets
from functools import partial
from http import HTTPStatus

from pydicom import Dataset

from core.config.options import OutputKind
from core.config.settings import HttpDestinationSettings, Settings, TlsSettings
from core.errors import ObjectRefusedError, TransientError
from core.http_client import send_request
from db.tables import DeliveryRow
from dicom_node.dataset.attributes import get_string, get_values, translate_errors
from dicom_node.network.scu import TEMPORARY_FAILURE_STATUSES
from dicom_node.objects.common_modules import DEVICE_UID
from dicom_node.objects.encoding import encode_file
from services.destinations.base import Destination
from services.destinations.compression import CompressionPolicy
from services.destinations.delivery_attempt import DeliveryAttempt
from services.destinations.lost_objects import recover_lost_objects
from services.destinations.rejection_notes import process_rejections

ACCEPT_HEADER = {"Accept": "application/dicom+json"}
# Failure Reason (0008,1197): Duplicate SOP Instance (PS3.7 C.5.8), and Azure's "already stored".
# Azure's 45071 means that another request is still storing the instance, and that may yet fail.
ALREADY_STORED_REASONS = {0x0111, 45070}
TEMPORARY_REASONS = {*TEMPORARY_FAILURE_STATUSES, 45071}
REFUSAL_STATUSES = {
    HTTPStatus.BAD_REQUEST,
    HTTPStatus.CONTENT_TOO_LARGE,
    HTTPStatus.UNSUPPORTED_MEDIA_TYPE,
    HTTPStatus.UNPROCESSABLE_CONTENT,
}


class StowRsDestination(Destination):
    """A `[[destinations]]` entry with `kind = "stow-rs"`."""

    accepted_kinds = frozenset(OutputKind)

    def __init__(self, destination: HttpDestinationSettings, settings: Settings) -> None:
        self._destination = destination
        self._tls = settings.tls
        self._compression = CompressionPolicy(is_enabled=destination.compression)

    def deliver(self, attempt: DeliveryAttempt) -> None:
        """Store the objects that the server lacks, with one request per object."""

        def store_row(row: DeliveryRow) -> str:
            status = self._compression.store_with_fallback(
                attempt,
                row,
                lambda path: self._store_encoded(path.read_bytes(), row.object.sop_instance_uid),
                self._store_dataset,
            )
            return f"HTTP {status}"

        send_objects = partial(attempt.store_pending, store=store_row)
        send_objects(recover_lost_objects(attempt, send_objects))

    def send_rejection_notes(self, attempt: DeliveryAttempt) -> None:
        """Store each note that is due, as any other object."""
        if self._destination.rejection_notes:
            process_rejections(
                attempt.context,
                attempt.job,
                lambda note: f"HTTP {self._store_dataset(note)}",
            )

    def probe(self) -> None:
        """Send a QIDO-RS search."""
        probe_server(self._destination, self._tls)

    def _store_dataset(self, dataset: Dataset) -> int:
        return self._store_encoded(encode_file(dataset), dataset.SOPInstanceUID)

    def _store_encoded(self, encoded: bytes, sop_instance_uid: str) -> int:
        return store_object(self._destination, self._tls, encoded, sop_instance_uid)


def store_object(
    destination: HttpDestinationSettings,
    tls: TlsSettings | None,
    encoded: bytes,
    sop_instance_uid: str,
) -> int:
    """Store the DICOM file `encoded`, and return the HTTP status.

    An instance that the server already has counts as stored. Otherwise the response must list
    `sop_instance_uid`, since a login page answers 200 too; if not, `TransientError` is raised.
    That is an `ObjectRefusedError` if the status or the failure reason is not a temporary one.
    """
    boundary = secrets.token_hex(16)
    part_header = f"--{boundary}\r\nContent-Type: application/dicom\r\n\r\n"
    content_type = f'multipart/related; type="application/dicom"; boundary={boundary}'
    body = b"".join([part_header.encode(), encoded, f"\r\n--{boundary}--\r\n".encode()])
    headers = {"Content-Type": content_type, **ACCEPT_HEADER}
    allowed_statuses = {HTTPStatus.CONFLICT, *REFUSAL_STATUSES}
    response = send_request(
        destination, tls, "/studies", body, headers, allowed_statuses=allowed_statuses
    )
    prefix = f"{destination.url} answered HTTP {response.status}"
    if response.status in REFUSAL_STATUSES:
        raise ObjectRefusedError(prefix)
    with translate_errors(f"{prefix}, and did not answer as STOW-RS does", TransientError):
        content = response.parse_json()
        [content] = content if isinstance(content, list) else [content]
        report = Dataset.from_json(content)
        stored_uids = {
            get_string(item, "ReferencedSOPInstanceUID")
            for item in get_values(report, "ReferencedSOPSequence")
        }
        # The request had one instance, so a failure that has no UID refers to it.
        reasons = {
            int(item.get("FailureReason") or 0)
            for item in get_values(report, "FailedSOPSequence")
            if get_string(item, "ReferencedSOPInstanceUID") in ("", sop_instance_uid)
        }
    is_stored = reasons <= ALREADY_STORED_REASONS if reasons else sop_instance_uid in stored_uids
    if not is_stored:
        detail = "".join(f", failure reason 0x{reason:04X}" for reason in sorted(reasons))
        error_type = TransientError if reasons <= TEMPORARY_REASONS else ObjectRefusedError
        raise error_type(f"{prefix}{detail}, and did not store the object")
    return response.status


def probe_server(destination: HttpDestinationSettings, tls: TlsSettings | None) -> None:
    """Search for a study that cannot exist, which tests the URL and the credentials."""
    send_request(destination, tls, f"/studies?StudyInstanceUID={DEVICE_UID}", None, ACCEPT_HEADER)
