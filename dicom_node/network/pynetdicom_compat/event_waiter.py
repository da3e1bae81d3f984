"""Replaces the polling of an acceptor's threads with blocking waits."""

import os
import queue
import select
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from pynetdicom import Association

from dicom_node.network.pynetdicom_compat import get_socket

MAX_WAIT_SECONDS = 0.05
"""How long a thread waits for an event before pynetdicom checks its timers again."""


class EventWaiter:
    """Makes an acceptor's two threads block until there is work, instead of polling every 1 ms.

    The polling would add about 2 ms to each C-STORE.
    """

    def __init__(self, association: Association) -> None:
        self._association = association
        self._is_message_expected = threading.Event()
        self._descriptor_lock = threading.Lock()
        self._descriptor: int | None = None
        dul: Any = association.dul
        dimse: Any = association.dimse
        dul.run = partial(self._run_provider, dul.run)
        dul._is_transport_event = partial(self._wait_for_transport_event, dul._is_transport_event)
        dimse.get_msg = partial(self._wait_for_message, dimse.get_msg)
        _call_after_put(dul.to_provider_queue, self._wake_provider)
        _call_after_put(dul.to_user_queue, self._is_message_expected.set)
        _call_after_put(dimse.msg_queue, self._is_message_expected.set)

    def _run_provider(self, run: Callable[[], None]) -> None:
        with suppress(OSError):  # without a descriptor, pynetdicom keeps polling
            self._descriptor = os.eventfd(0, os.EFD_NONBLOCK | os.EFD_CLOEXEC)
        try:
            run()
        finally:
            with self._descriptor_lock:
                if self._descriptor is not None:
                    os.close(self._descriptor)
                self._descriptor = None

    def _wake_provider(self) -> None:
        with self._descriptor_lock:
            if self._descriptor is not None:
                os.eventfd_write(self._descriptor, 1)

    def _wait_for_transport_event(self, read_pdu: Callable[[], bool]) -> bool:
        """During data transfer, wait until a PDU can be read or one is queued for sending."""
        if read_pdu():
            return True
        dul: Any = self._association.dul
        connection = get_socket(self._association)
        is_idle = dul.state_machine.current_state == "Sta6" and dul.event_queue.empty()
        if not (is_idle and connection and self._descriptor is not None):
            return False
        poller = select.poll()
        poller.register(self._descriptor, select.POLLIN)
        poller.register(connection, select.POLLIN)
        poller.poll(MAX_WAIT_SECONDS * 1000)
        with suppress(BlockingIOError):
            os.eventfd_read(self._descriptor)
        return not dul._process_recv_primitive() and read_pdu()

    def _wait_for_message(self, get_message: Callable[..., Any], block: bool = False) -> Any:
        self._is_message_expected.clear()
        association = self._association
        if association.dimse.msg_queue.empty() and association.dul.to_user_queue.empty():
            self._is_message_expected.wait(MAX_WAIT_SECONDS)
        return get_message(block)


def _call_after_put(items: queue.Queue[Any], callback: Callable[[], None]) -> None:
    put = items.put

    def put_and_call(*arguments: Any, **options: Any) -> None:
        put(*arguments, **options)
        callback()

    items.put = put_and_call  # type: ignore[method-assign]
