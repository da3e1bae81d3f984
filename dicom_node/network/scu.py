"""The SCU side: opens associations with a peer, and sends C-STORE and C-ECHO requests."""

import socket
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from pydicom import Dataset, dcmread, uid
from pydicom.filereader import read_file_meta_info
from pynetdicom import Association, evt
from pynetdicom.events import Event
from pynetdicom.sop_class import Verification  # type: ignore[attr-defined]

from core.config.settings import Peer, Settings, TlsSettings
from core.errors import NoResponseError, ObjectRefusedError, TransientError, UnreachableError
from core.tls import create_client_context
from core.watchdog import RestartableTimer
from dicom_node.network.application_entity import create_application_entity, tune_socket
from dicom_node.network.pynetdicom_compat import get_socket, is_request_message
from dicom_node.network.pynetdicom_scu_compat import enable_unparsed_sending

# PS3.4 B.2.3: success, and the three warnings after which the object is nevertheless stored.
STORED_STATUSES = {0x0000, 0xB000, 0xB006, 0xB007}
# PS3.4 B.2.3 and PS3.7 C.5: out of resources, processing failure and resource limitation.
TEMPORARY_FAILURE_STATUSES = {*range(0xA700, 0xA800), 0x0110, 0x0213}
UNCOMPRESSED_SYNTAXES = (uid.ExplicitVRLittleEndian, uid.ImplicitVRLittleEndian)
EXCHANGE_TIMEOUT_SECONDS = 60
"""The deadline from a DIMSE request to its final response."""
NEGOTIATION_TIMEOUT_SECONDS = 30
"""The deadline to connect and negotiate an association, and again to release or abort it."""

enable_unparsed_sending()


class _ConnectionDeadline(RestartableTimer):
    """Shuts down an association's socket when an exchange outlasts its deadline.

    pynetdicom's timeouts restart with each response, and its abort waits for the reading
    thread, which a peer can block indefinitely by sending a PDU one byte at a time.
    """

    def __init__(self, exchange_timeout_seconds: float) -> None:
        super().__init__(NEGOTIATION_TIMEOUT_SECONDS, self._shut_down_socket)
        self._exchange_timeout_seconds = exchange_timeout_seconds
        self._socket: socket.socket | None = None

    def start_exchange(self) -> None:
        self.restart(self._exchange_timeout_seconds)

    def handle_connection_open(self, event: Event) -> None:
        self._socket = get_socket(event.assoc)
        if self.has_expired:
            self._shut_down_socket()

    def handle_message_sent(self, event: Event) -> None:
        if is_request_message(event):
            self.start_exchange()

    def _shut_down_socket(self) -> None:
        if self._socket:
            # Not SSLSocket.shutdown, which discards the TLS state that another thread is using.
            with suppress(OSError):
                socket.socket.shutdown(self._socket, socket.SHUT_RDWR)


@dataclass(frozen=True)
class DicomClient:
    """Opens associations with `peer` as `calling_ae_title`, over TLS if `tls` is set."""

    calling_ae_title: str
    peer: Peer
    tls: TlsSettings | None = None

    @classmethod
    def for_peer(cls, peer: Peer, settings: Settings) -> Self:
        """Return a client for `peer` with the listener's AE title and the peer's TLS settings."""
        return cls(settings.listener.ae_title, peer, settings.get_tls_settings(peer))

    def __str__(self) -> str:
        return f"{self.peer.ae_title} at {self.peer.host}:{self.peer.port}"

    @contextmanager
    def open_association(
        self,
        sop_classes: Iterable[str],
        handlers: Sequence[Any] = (),
        timeout_seconds: float | None = None,
        compressed_syntaxes: Mapping[str, str] | None = None,
    ) -> Iterator[Association]:
        """Open an association for `sop_classes`, and release it when the block ends.

        Args:
            sop_classes: The abstract syntaxes to propose.
            handlers: pynetdicom event handlers to bind.
            timeout_seconds: The limit from each request to its final response, however many
                bytes or pending responses arrive. The default is `EXCHANGE_TIMEOUT_SECONDS`.
            compressed_syntaxes: By SOP class, a syntax to propose besides `UNCOMPRESSED_SYNTAXES`.

        Raises:
            UnreachableError: If there is no association, or the block fails at a deadline.
            ObjectRefusedError: If the peer accepts none of `sop_classes`.
        """
        with _ConnectionDeadline(timeout_seconds or EXCHANGE_TIMEOUT_SECONDS) as deadline:
            deadline_handlers = [
                (evt.EVT_CONN_OPEN, deadline.handle_connection_open),
                (evt.EVT_DIMSE_SENT, deadline.handle_message_sent),
            ]
            association = self._open_association(
                sop_classes, compressed_syntaxes or {}, [*deadline_handlers, *handlers]
            )
            deadline.start_exchange()
            try:
                yield association
            except BaseException as error:
                has_timed_out = deadline.has_expired
                deadline.restart(NEGOTIATION_TIMEOUT_SECONDS)
                association.abort()  # a release would wait for an operation that is under way
                if has_timed_out and isinstance(error, TransientError):
                    raise UnreachableError(
                        f"{self} did not answer within {deadline.timeout_seconds:g} s"
                    ) from error
                raise
            deadline.restart(NEGOTIATION_TIMEOUT_SECONDS)
            association.release()

    def _open_association(
        self,
        sop_classes: Iterable[str],
        compressed_syntaxes: Mapping[str, str],
        handlers: Sequence[Any],
    ) -> Association:
        entity = create_application_entity(self.calling_ae_title)
        peer = self.peer
        # One context per syntax, or a peer that accepts both might choose the one that requires
        # a conversion.
        for sop_class in sorted(set(sop_classes)):
            for syntax in filter(
                None, (*UNCOMPRESSED_SYNTAXES, compressed_syntaxes.get(sop_class))
            ):
                entity.add_requested_context(sop_class, syntax)
        tls_context = self.tls and create_client_context(
            self.tls, is_self_connection=peer.ae_title == self.calling_ae_title
        )
        try:
            association = entity.associate(
                peer.host,
                peer.port or 0,
                ae_title=peer.ae_title,
                evt_handlers=[(evt.EVT_CONN_OPEN, tune_socket), *handlers],
                tls_args=(tls_context, peer.host) if tls_context else None,
            )
        except OSError as error:
            raise UnreachableError(f"{self} cannot be reached: {error.strerror}") from error
        if tls_context and tls_context.handshake_error:
            raise UnreachableError(f"TLS with {self} failed: {tls_context.handshake_error}")
        self._check_established(association)
        return association

    def send_echo(self) -> None:
        """Send a C-ECHO on a new association. Raise TransientError unless it succeeds."""
        with self.open_association([Verification]) as association:
            if association.send_c_echo().get("Status") != 0:
                raise TransientError(f"{self} did not answer the C-ECHO with success")

    def _check_established(self, association: Association) -> None:
        if association.is_rejected:
            raise UnreachableError(
                f"{self} rejected the association: is its AE title correct, "
                f"and does it list {self.calling_ae_title}?"
            )
        if association.is_established:
            return
        if association.rejected_contexts:
            raise ObjectRefusedError(f"{self} accepts none of the proposed SOP classes")
        advice = "does it trust our certificate" if self.tls else "are host and port correct"
        raise UnreachableError(f"{self} does not answer: is it running, and {advice}?")


def is_sop_class_accepted(association: Association, sop_class: str) -> bool:
    """Return whether the peer accepted a presentation context for `sop_class`."""
    return bool(_get_accepted_syntaxes(association, sop_class))


def _get_accepted_syntaxes(association: Association, sop_class: str) -> set[uid.UID]:
    return {
        context.transfer_syntax[0]
        for context in association.accepted_contexts
        if context.abstract_syntax == sop_class
    }


def store_file(association: Association, path: Path) -> int:
    """Send the Part 10 file at `path` by C-STORE. It returns and raises as `store_dataset` does.

    The data set is sent byte for byte, unless it is uncompressed and the peer accepts only the
    other uncompressed syntax. A compressed syntax that is not accepted raises `ObjectRefusedError`.
    """
    file_meta = read_file_meta_info(path)
    sop_class, syntax = file_meta.MediaStorageSOPClassUID, file_meta.TransferSyntaxUID
    if syntax in _get_accepted_syntaxes(association, sop_class):
        return _send_store_request(association, path, sop_class.name)
    if syntax not in UNCOMPRESSED_SYNTAXES:
        raise ObjectRefusedError(f"the peer does not accept {sop_class.name} in {syntax.name}")
    return store_dataset(association, dcmread(path))


def store_dataset(association: Association, dataset: Dataset) -> int:
    """Send the uncompressed `dataset` by C-STORE, and return a status of `STORED_STATUSES`.

    Raises:
        TransientError: If the status is one of `TEMPORARY_FAILURE_STATUSES`.
        ObjectRefusedError: If the peer does not accept the SOP class, or returns another status.
        NoResponseError: If no response arrives.
    """
    sop_class_name = dataset.SOPClassUID.name
    if _get_accepted_syntaxes(association, dataset.SOPClassUID).isdisjoint(UNCOMPRESSED_SYNTAXES):
        raise ObjectRefusedError(f"the peer does not accept {sop_class_name}")
    return _send_store_request(association, dataset, sop_class_name)


def _send_store_request(
    association: Association, source: Dataset | Path, sop_class_name: str
) -> int:
    try:
        status: int | None = association.send_c_store(source).get("Status")
    except RuntimeError:  # the association has ended
        status = None
    if status is None:
        raise NoResponseError(f"the peer sent no C-STORE response for {sop_class_name}")
    if status not in STORED_STATUSES:
        error_type = TransientError if status in TEMPORARY_FAILURE_STATUSES else ObjectRefusedError
        raise error_type(f"the peer refused {sop_class_name} with status 0x{status:04X}")
    return status
