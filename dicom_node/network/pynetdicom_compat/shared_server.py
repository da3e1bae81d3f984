"""A server whose socket and association limit are shared between processes."""

import socket
from collections.abc import Callable
from typing import Any

from pynetdicom import AE
from pynetdicom.transport import ThreadedAssociationServer


class SharedSocketServer(ThreadedAssociationServer):
    """A server that accepts from `listening_socket`, possibly together with other processes.

    `before_accept` is called when a connection is waiting, and may delay this process.
    """

    def __init__(
        self,
        *arguments: Any,
        listening_socket: socket.socket,
        before_accept: Callable[[], None],
        **options: Any,
    ) -> None:
        self._listening_socket = listening_socket
        self._before_accept = before_accept
        super().__init__(*arguments, **options)
        self.ae._servers.append(self)  # `shutdown` expects it there

    def server_bind(self) -> None:
        """Use `listening_socket` instead of a new one."""
        self.server_close()
        self.socket = self._listening_socket
        self.socket.setblocking(False)  # another process may accept the connection first

    def server_activate(self) -> None:
        """Do nothing, as the socket is already listening."""

    def server_close(self) -> None:
        """Close this process's descriptor. pynetdicom would shut the socket down for all."""
        assert self.socket
        self.socket.close()

    def get_request(self) -> tuple[socket.socket, tuple[str, int]]:
        """Accept a connection, or raise `BlockingIOError`, which the caller ignores."""
        self._before_accept()
        return super().get_request()


class SharedLimitEntity(AE):
    """An application entity whose association limit is what `get_association_limit` returns."""

    get_association_limit: Callable[[], int]

    @property
    def maximum_associations(self) -> int:
        """The limit that pynetdicom compares with this process's connections at each request."""
        return self.get_association_limit()

    @maximum_associations.setter
    def maximum_associations(self, value: int) -> None:
        self.get_association_limit = lambda: value
