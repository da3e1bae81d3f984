"""The listener's TCP port, which several forked processes can share."""

import mmap
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from pynetdicom.transport import AddressInformation

from core.config.settings import ListenerSettings
from core.errors import SettingsError

COUNT_BYTES = 4
ACCEPT_DELAY_SECONDS = 0.01


class ListeningPort:
    """A bound socket, and the connection counts of `process_count` processes in shared memory.

    Create it before forking. An inherited socket, unlike `SO_REUSEPORT`, keeps another installation
    from using the port. Raises `SettingsError` if the address cannot be bound.
    """

    def __init__(self, settings: ListenerSettings, process_count: int = 1) -> None:
        self._settings = settings
        self._counts = memoryview(mmap.mmap(-1, COUNT_BYTES * process_count)).cast("I")
        self._count_lock = threading.Lock()
        self._process_index = 0
        with self._translate_errors():
            address = AddressInformation.from_tuple((settings.host, settings.port))
            self.socket = socket.socket(address.address_family)
            try:
                self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                self.socket.bind((settings.host, settings.port))
            except OSError:
                self.socket.close()
                raise

    def listen(self, process_index: int) -> None:
        """Open the port as process `process_index`, whose predecessor's connections are gone."""
        self._process_index = process_index
        self._counts[process_index] = 0
        with self._translate_errors():
            self.socket.listen(self._settings.most_associations)

    def add_connections(self, count: int) -> None:
        """Add `count`, which may be negative, to the number of this process's connections."""
        with self._count_lock:
            self._counts[self._process_index] += count

    def get_association_limit(self) -> int:
        """Return `most_associations` less the connections of the other processes."""
        counts = self._counts.tolist()
        return self._settings.most_associations - sum(counts) + counts[self._process_index]

    def delay_accept_if_overloaded(self) -> None:
        """Give a process with fewer connections time to accept the waiting one."""
        if self._counts[self._process_index] > min(self._counts):
            time.sleep(ACCEPT_DELAY_SECONDS)

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise SettingsError(
                f"listener: cannot listen on {self._settings.host}:{self._settings.port}: "
                f"{error.strerror}"
            ) from error
