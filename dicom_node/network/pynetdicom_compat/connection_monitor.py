"""Streams the data sets of an incoming connection to files, and enforces its size limits."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from typing import Any

from pydicom.uid import UID
from pynetdicom import Association, evt
from pynetdicom.dimse_messages import C_STORE_RQ, DIMSEMessage
from pynetdicom.dimse_primitives import C_STORE
from pynetdicom.events import Event
from pynetdicom.pdu_primitives import P_DATA

from core.blob_store import PendingFile
from core.errors import UnsupportedImageError
from dicom_node.network.pynetdicom_compat import get_association_request
from dicom_node.network.pynetdicom_compat.event_waiter import EventWaiter
from dicom_node.network.store_encoding import encode_file_prefix, encode_success_response

MAX_REQUEST_PDU_BYTES = 1 << 20
MAX_PDU_BYTES = 1 << 24
"""Larger than the negotiated maximum PDU length, which some senders ignore."""
MAX_BUFFERED_MESSAGE_BYTES = 1 << 24
"""The limit for a command set, plus the data set of any message but a C-STORE request."""
MAX_QUEUED_REQUESTS = 64
PLACEHOLDER_UID = "2.25.0"
PDU_HEADER_BYTES = 6
PDV_HEADER_BYTES = 6
LAST_COMMAND_FRAGMENT = b"\x03"
AE_TITLE_FIELDS = slice(4, 36)
"""The called and calling AE titles in the body of an A-ASSOCIATE-RQ."""

INVALID_PDU_EVENT = "Evt19"
END_REASONS = {
    "Evt16": "the peer sent an A-ABORT",
    "Evt17": "the connection closed without a release",
    "Evt18": "timeout while waiting for the A-ASSOCIATE-RQ",
    INVALID_PDU_EVENT: "the peer sent an invalid PDU or DIMSE message",
}


def get_received_file(event: Event) -> PendingFile:
    """Return the Part 10 file of an `EVT_C_STORE` on a `ConnectionMonitor`'s association."""
    data_set = getattr(event.request, "DataSet", None)
    if not isinstance(data_set, _FileBackedDataSet):
        raise UnsupportedImageError("the C-STORE request has no data set")
    return data_set.file


class _FileBackedDataSet(BytesIO):
    """A `BytesIO`, as pynetdicom requires, that writes to `file` instead of memory.

    pynetdicom's own file mode can neither set the directory nor report write errors.
    """

    def __init__(self, file: PendingFile) -> None:
        super().__init__()
        self.file = file

    def write(self, data: Any) -> int:
        self.file.write(data)
        return len(data)


class ConnectionMonitor:
    """Streams an incoming connection's C-STORE data sets to files, and tracks why it ends.

    Construct it in an `EVT_CONN_OPEN` handler, after `enable_large_reads`.

    Args:
        association: The acceptor's association, not yet started.
        create_file: Returns the file for the next data set.
        on_end: Called once in the association's thread when it has ended, for any reason.

    Attributes:
        end_reason: The first cause of an abnormal end, or an empty string.
        is_over_limit: Whether that cause is an instance above the file's size limit.
        has_received_data: Whether the peer has sent any byte.
    """

    def __init__(
        self,
        association: Association,
        create_file: Callable[[], PendingFile],
        on_end: Callable[[ConnectionMonitor], None],
    ) -> None:
        self.association = association
        self.end_reason = ""
        self.is_over_limit = False
        self.has_received_data = False
        self._create_file = create_file
        self._files: list[PendingFile] = []
        self._has_failed = False
        wrapper = association.dul.socket
        assert wrapper
        dimse: Any = association.dimse
        dimse.receive_primitive = partial(self._receive_fragments, dimse.receive_primitive)
        dimse.send_msg = partial(self._send_message, dimse.send_msg)
        wrapper.recv = partial(self._receive_bytes, wrapper.recv)  # type: ignore[method-assign]
        association.run = partial(self._run, association.run, on_end)  # type: ignore[method-assign]
        association.bind(evt.EVT_FSM_TRANSITION, self._handle_transition)
        EventWaiter(association)

    def _run(self, run: Callable[[], None], on_end: Callable[[ConnectionMonitor], None]) -> None:
        """Run the association's thread, then delete its temporary files and call `on_end`.

        pynetdicom triggers no event on several of the paths that end an association.
        """
        try:
            run()
        finally:
            self._has_failed = True
            for file in self._files:
                file.discard()
            on_end(self)

    def _set_end_reason(self, reason: str) -> None:
        self.end_reason = self.end_reason or reason

    def _handle_transition(self, event: Event) -> None:
        transition: Any = event
        association = self.association
        is_probe = transition.fsm_event == "Evt17" and not self.has_received_data
        if transition.fsm_event == "Evt15":
            is_idle = association.dul.idle_timer_expired()
            self._set_end_reason(
                "idle timeout" if is_idle else "unsupported request, or the listener is stopping"
            )
        elif transition.action == "AE-6" and transition.next_state == "Sta13":
            self._set_end_reason("unsupported protocol version")
        elif transition.action.startswith("AA-") and not is_probe:
            reason = END_REASONS.get(transition.fsm_event, "the peer sent an unexpected PDU")
            self._set_end_reason(reason)
        if transition.next_state == "Sta1" and not get_association_request(association):
            # Otherwise the closed connection counts against the limit until the ACSE timeout.
            association.dul.to_user_queue.put(None)  # type: ignore[arg-type]

    def _receive_bytes(self, receive: Callable[[int], bytearray], count: int) -> bytearray:
        is_requested = self.association.dul.state_machine.current_state not in ("Sta1", "Sta2")
        max_bytes = MAX_PDU_BYTES if is_requested else MAX_REQUEST_PDU_BYTES
        if count > max_bytes:
            self._set_end_reason(f"a PDU of more than {max_bytes >> 20} MiB")
            raise ConnectionAbortedError(self.end_reason)
        try:
            received = receive(count)
        except TimeoutError:
            self._set_end_reason("timeout inside a PDU")
            raise
        self.has_received_data |= bool(received)
        if not is_requested and count > PDU_HEADER_BYTES:
            # Some senders pad AE titles with NUL instead of spaces.
            received[AE_TITLE_FIELDS] = received[AE_TITLE_FIELDS].replace(b"\0", b" ")
        return received

    def _receive_fragments(self, receive: Callable[[P_DATA], None], primitive: P_DATA) -> None:
        """Pass on one fragment at a time, as a PDU may hold both a command and its data set."""
        for fragment in primitive.presentation_data_value_list:
            if self._has_failed:
                return
            single_fragment = P_DATA()
            single_fragment.presentation_data_value_list.append(fragment)
            try:
                receive(single_fragment)
                if message := self.association.dimse.message:
                    self._inspect_message(message)
            except Exception:  # it would end the reader thread without an A-ABORT
                self._abort(END_REASONS[INVALID_PDU_EVENT])

    def _send_message(
        self, send: Callable[[Any, int], None], message: Any, context_id: int
    ) -> None:
        """Send a C-STORE success that fits in one PDU directly, and anything else by `send`."""
        if isinstance(message, C_STORE) and message.Status == 0:
            command = encode_success_response(
                message.AffectedSOPClassUID or "",
                message.AffectedSOPInstanceUID or "",
                message.MessageIDBeingRespondedTo or 0,
            )
            if not 0 < self.association.dimse.maximum_pdu_size < len(command) + PDV_HEADER_BYTES:
                primitive = P_DATA()
                fragment = context_id, LAST_COMMAND_FRAGMENT + command
                primitive.presentation_data_value_list.append(fragment)
                self.association.dul.send_pdu(primitive)
                return
        send(message, context_id)

    def _inspect_message(self, message: DIMSEMessage) -> None:
        if isinstance(message, C_STORE_RQ) and not isinstance(message.data_set, _FileBackedDataSet):
            message.data_set = _FileBackedDataSet(self._start_file(message))
        data_set = message.data_set
        assert data_set is not None
        if isinstance(data_set, _FileBackedDataSet) and data_set.file.is_over_limit:
            self.is_over_limit = True
            self._abort(str(data_set.file.error))
        elif message.encoded_command_set.tell() + data_set.tell() > MAX_BUFFERED_MESSAGE_BYTES:
            self._abort(f"a DIMSE message of more than {MAX_BUFFERED_MESSAGE_BYTES >> 20} MiB")
        elif self.association.dimse.msg_queue.qsize() > MAX_QUEUED_REQUESTS:
            self._abort(f"more than {MAX_QUEUED_REQUESTS} outstanding requests")

    def _start_file(self, message: DIMSEMessage) -> PendingFile:
        """Create the file, starting with the same bytes as `Event.encoded_dataset`."""
        command = message.command_set
        assert message.context_id is not None
        context = self.association._accepted_cx[message.context_id]
        # pynetdicom aborts on, or never answers, a request in which these are invalid.
        if command.get("Priority") not in (0, 1, 2):
            command.Priority = 0
        if not command.get("AffectedSOPClassUID"):
            command.AffectedSOPClassUID = context.abstract_syntax
        if not command.get("AffectedSOPInstanceUID"):
            command.AffectedSOPInstanceUID = PLACEHOLDER_UID
        prefix = encode_file_prefix(
            sop_class_uid=_get_first_uid(command.AffectedSOPClassUID),
            sop_instance_uid=_get_first_uid(command.AffectedSOPInstanceUID),
            transfer_syntax=context.transfer_syntax[0],
        )
        file = self._create_file()
        self._files = [*(previous for previous in self._files if previous.is_open), file]
        file.write(prefix)
        return file

    def _abort(self, reason: str) -> None:
        self._set_end_reason(reason)
        self._has_failed = True
        self.association.dul.event_queue.put(INVALID_PDU_EVENT)


def _get_first_uid(value: Any) -> UID:
    return UID(value if isinstance(value, str) else value[0])
