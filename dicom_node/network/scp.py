"""The listener: a Storage and Verification SCP that passes what it receives to a `Receiver`."""

import contextlib
import threading
import time
from collections.abc import Iterator
from typing import Protocol

from pydicom import Dataset
from pynetdicom import Association, evt
from pynetdicom.events import Event
from pynetdicom.pdu_primitives import A_RELEASE
from pynetdicom.sop_class import Verification  # type: ignore[attr-defined]

from core import blob_store
from core.blob_store import IMAGE_SPOOL_NAME, BlobStore, PendingFile
from core.config.settings import Settings
from core.errors import UnsupportedImageError
from core.logging import describe_error, log
from core.tls import create_server_context
from dicom_node.network import access_control, storage_commitment
from dicom_node.network.application_entity import create_application_entity
from dicom_node.network.event_limiter import EventLimiter
from dicom_node.network.listening_port import ListeningPort
from dicom_node.network.presentation_contexts import negotiate_presentation_contexts
from dicom_node.network.pynetdicom_compat import get_association_request
from dicom_node.network.pynetdicom_compat.connection_monitor import (
    ConnectionMonitor,
    get_received_file,
)
from dicom_node.network.pynetdicom_compat.shared_server import SharedLimitEntity, SharedSocketServer
from dicom_node.network.received_instance import ReceivedInstance

MAX_REFUSAL_REPEATS = 5
MAX_PEER_EVENT_REPEATS = 60
SHUTDOWN_TIMEOUT_SECONDS = 2
NON_STORAGE_CLASSES = Verification, storage_commitment.STORAGE_COMMITMENT_PUSH_MODEL

# C-STORE statuses (PS3.4 B.2.3)
SUCCESS = 0x0000
OUT_OF_RESOURCES = 0xA700
CANNOT_UNDERSTAND = 0xC000


class Receiver(Protocol):
    """The callbacks of the listener, which calls them from its association threads.

    `association` is an opaque token that identifies the association.
    """

    def run_indexer(self) -> contextlib.AbstractContextManager[None]:
        """Return a context manager inside which the listener runs."""

    def handle_association_start(self, association: object, sender: str) -> None:
        """Handle an established association that can carry instances."""

    def store_instance(self, instance: ReceivedInstance, association: object, /) -> None:
        """Store `instance`, and return only once it is durable.

        UnsupportedImageError results in status 0xC000, and any other exception in 0xA700.
        """

    def handle_association_end(self, association: object, *, is_complete: bool) -> None:
        """Handle the end of a started `association`. A release is confirmed after this returns.

        `is_complete` is False if it was aborted or lost, or if an instance was not stored.
        """

    def record_refusal(self, ae_title: str, address: str, reason: str) -> None:
        """Record that a connection, an association or an instance was refused."""

    def record_abort(self, ae_title: str, address: str, reason: str) -> None:
        """Record that an established association ended without a release."""

    def record_commitment_report(
        self, ae_title: str, report: storage_commitment.CommitmentReport, /
    ) -> None:
        """Record a storage commitment report from the peer `ae_title`."""


def create_pending_file(settings: Settings) -> PendingFile:
    """Return a file in the image spool for one incoming instance, with the limits that apply."""
    return PendingFile(
        BlobStore(settings.data_dir / IMAGE_SPOOL_NAME),
        blob_store.MAX_INSTANCE_BYTES,
        settings.least_free_gb * 1e9,
    )


class _StorageHandler:
    """Passes the start, the instances and the end of each storage association to `receiver`."""

    def __init__(self, receiver: Receiver) -> None:
        self._receiver = receiver
        self._is_complete: dict[Association, bool] = {}

    def handle_established(self, event: Event) -> None:
        if any(
            context.abstract_syntax not in NON_STORAGE_CLASSES
            for context in event.assoc.accepted_contexts
        ):
            self._start_association(event.assoc)

    def handle_store(self, event: Event) -> int | Dataset:
        self._start_association(event.assoc)  # pynetdicom allows a C-STORE on any context
        status = _store_instance(event, self._receiver)
        self._is_complete[event.assoc] &= not isinstance(status, Dataset)
        return status

    def handle_acse_primitive(self, event: Event) -> None:
        """Handle `EVT_ACSE_RECV`, which unlike `EVT_RELEASED` precedes the A-RELEASE-RP."""
        if isinstance(getattr(event, "primitive", None), A_RELEASE):
            self.end_association(event.assoc, is_released=True)

    def end_association(self, association: Association, *, is_released: bool) -> None:
        if association in self._is_complete:
            is_complete = self._is_complete.pop(association) and is_released
            self._receiver.handle_association_end(association, is_complete=is_complete)

    def _start_association(self, association: Association) -> None:
        if association not in self._is_complete:
            self._is_complete[association] = True
            self._receiver.handle_association_start(association, _get_caller(association)[0])


class _ConnectionReporter:
    """Reports every connection that ends without a release, except a probe that sends nothing.

    Admitted peers have limiters of their own, so that a scan cannot suppress their events.
    """

    def __init__(
        self, settings: Settings, receiver: Receiver, port: ListeningPort, storage: _StorageHandler
    ) -> None:
        self._settings = settings
        self._port = port
        self._storage = storage
        self.refusals = EventLimiter(receiver.record_refusal, MAX_REFUSAL_REPEATS)
        self._peer_refusals = EventLimiter(receiver.record_refusal, MAX_PEER_EVENT_REPEATS)
        self._aborts = EventLimiter(receiver.record_abort, MAX_PEER_EVENT_REPEATS)

    def handle_connection_open(self, event: Event) -> None:
        access_control.handle_connection_open(event, self.refusals.report)
        ConnectionMonitor(
            event.assoc, lambda: create_pending_file(self._settings), self._report_end
        )
        self._port.add_connections(1)

    def handle_limit_rejection(self, event: Event) -> None:
        """Handle `EVT_REJECTED`, which pynetdicom triggers only at the association limit."""
        limit = self._settings.listener.most_associations
        reason = f"the limit of {limit} associations (listener.most_associations) is reached"
        self._peer_refusals.report(*_get_caller(event.assoc), reason)

    def flush(self) -> None:
        for limiter in (self.refusals, self._peer_refusals, self._aborts):
            limiter.flush()

    def _report_end(self, monitor: ConnectionMonitor) -> None:
        self._port.add_connections(-1)
        association = monitor.association
        self._storage.end_association(association, is_released=False)
        caller = _get_caller(association)
        reason = monitor.end_reason or "the association ended on a protocol error"
        if association.is_rejected:
            return
        if not get_association_request(association):
            if monitor.end_reason or monitor.has_received_data:
                self.refusals.report(*caller, reason)
        elif not association.accepted_contexts:
            self._peer_refusals.report(*caller, "no presentation context is acceptable")
        elif monitor.is_over_limit:
            self._peer_refusals.report(*caller, reason)
        elif not association.is_released:
            self._aborts.report(*caller, reason)


def _get_caller(association: Association) -> tuple[str, str]:
    """Return the requestor's AE title and address."""
    return association.requestor.ae_title.strip(), association.requestor.address


@contextlib.contextmanager
def run_listener(
    settings: Settings,
    receiver: Receiver,
    port: ListeningPort | None = None,
    process_index: int = 0,
) -> Iterator[None]:
    """Accept associations in background threads until the `with` block ends.

    Associations that are still open at that point are aborted. Processes that share a `port` each
    pass their own `process_index`.

    Raises:
        SettingsError: If the address cannot be bound, or a TLS file is invalid.
    """
    listener_settings = settings.listener
    tls = settings.get_tls_settings(listener_settings)
    ssl_context = create_server_context(tls) if tls else None
    port = port or ListeningPort(listener_settings)
    entity = create_application_entity(listener_settings.ae_title, SharedLimitEntity)
    entity.get_association_limit = port.get_association_limit
    entity.maximum_pdu_size = listener_settings.largest_pdu
    entity.add_supported_context(Verification)
    storage = _StorageHandler(receiver)
    reporter = _ConnectionReporter(settings, receiver, port, storage)
    with port.socket, receiver.run_indexer():
        port.listen(process_index)
        server = entity.make_server(
            (listener_settings.host, listener_settings.port),
            ssl_context=ssl_context,
            evt_handlers=[
                (evt.EVT_CONN_OPEN, reporter.handle_connection_open),
                (
                    evt.EVT_REQUESTED,
                    access_control.authorize_association,
                    [settings, reporter.refusals.report],
                ),
                (evt.EVT_REQUESTED, negotiate_presentation_contexts),
                (evt.EVT_REJECTED, reporter.handle_limit_rejection),
                (evt.EVT_ESTABLISHED, storage.handle_established),
                (evt.EVT_C_STORE, storage.handle_store),
                (evt.EVT_ACSE_RECV, storage.handle_acse_primitive),
                (
                    evt.EVT_N_EVENT_REPORT,
                    storage_commitment.handle_commitment_report,
                    [receiver.record_commitment_report],
                ),
            ],
            server_class=SharedSocketServer,
            listening_socket=port.socket,
            before_accept=port.delay_accept_if_overloaded,
        )
        threading.Thread(target=server.serve_forever, name="acceptor", daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()
            associations = [item for item in entity.active_associations if item.is_established]
            entity.shutdown()
            deadline = time.monotonic() + SHUTDOWN_TIMEOUT_SECONDS
            for association in associations:  # each deletes its temporary files and reports its end
                association.join(max(0, deadline - time.monotonic()))
            reporter.flush()


def _store_instance(event: Event, receiver: Receiver) -> int | Dataset:
    sender, address = _get_caller(event.assoc)
    try:
        try:
            move_originator = (
                getattr(event.request, "MoveOriginatorApplicationEntityTitle", None) or ""
            )
            file = get_received_file(event)
            try:
                receiver.store_instance(
                    ReceivedInstance.read(file, sender, address, move_originator.strip()),
                    event.assoc,
                )
            finally:
                file.discard()
        except UnsupportedImageError as error:
            receiver.record_refusal(sender, address, str(error))
            return _build_failure_status(CANNOT_UNDERSTAND, str(error))
    except Exception as error:
        log.error("instance not stored", sender=sender, cause=describe_error(error))
        return _build_failure_status(OUT_OF_RESOURCES, "not stored; send it again later")
    return SUCCESS


def _build_failure_status(code: int, comment: str) -> Dataset:
    status = Dataset()
    status.Status = code
    status.ErrorComment = comment[:64]
    return status
