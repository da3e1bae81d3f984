"""All reliance on pynetdicom's internals. Review this package when upgrading pynetdicom.

Written against pynetdicom 3.0. Events, states and actions are those of PS3.8 9.2.
"""

import socket
import threading
from functools import partial

from pynetdicom import Association, _config
from pynetdicom.events import Event
from pynetdicom.pdu_primitives import A_ASSOCIATE

MAX_READ_BYTES = 1 << 18


def configure_library() -> None:
    """Turn off pynetdicom's log handlers, and accept UIDs of more than 64 characters."""
    _config.LOG_HANDLER_LEVEL = "none"
    _config.VALIDATORS["UI"] = lambda value: (bool(value), "must not be empty")


def get_socket(association: Association) -> socket.socket | None:
    """Return the association's socket, or None once it is closed."""
    return association.dul.socket.socket if association.dul.socket else None


def enable_large_reads(association: Association) -> None:
    """Replace pynetdicom's socket reader, which makes a system call for every 4 KB."""
    wrapper = association.dul.socket
    if wrapper and wrapper.socket:
        wrapper.recv = partial(_receive_bytes, wrapper.socket)  # type: ignore[method-assign]


def get_association_request(association: Association) -> A_ASSOCIATE | None:
    """Return the A-ASSOCIATE request, or None if no valid one has arrived."""
    return association.requestor.primitive


def is_request_message(event: Event) -> bool:
    """Return whether the message of an `EVT_DIMSE_SENT` is a request, and not a response."""
    return "MessageIDBeingRespondedTo" not in event.message.command_set


def get_event_report_thread() -> threading.Thread:
    """In an `EVT_N_EVENT_REPORT` handler, return a thread that ends once the response is queued.

    pynetdicom starts a thread for each N-EVENT-REPORT, and has no public way to wait for it.
    """
    return threading.current_thread()


def reject_association(association: Association, rejection: tuple[int, int, int]) -> None:
    """Queue an A-ASSOCIATE-RJ with `rejection` as its result, source and reason."""
    association.acse.send_reject(*rejection)


def wait_until_closed(association: Association) -> None:
    """Block until the queued PDUs are sent and the connection is closed."""
    association.kill()


def _receive_bytes(connection: socket.socket, count: int) -> bytearray:
    """Return `count` bytes, or fewer if the peer closes. The buffer grows as data arrives."""
    received = bytearray(min(count, MAX_READ_BYTES))
    offset = 0
    while offset < count:
        if offset == len(received):
            received += bytes(min(count - offset, offset))
        with memoryview(received)[offset:] as free_space:
            byte_count = connection.recv_into(free_space)
        if not byte_count:
            return received[:offset]
        offset += byte_count
    return received
