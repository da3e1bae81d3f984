"""Loopback TCP servers with scripted behaviour."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from select import select

from dicom_node.network.mock_pacs import LOOPBACK


@contextmanager
def serve_connections(handle_connection):
    """Yield the port of a server that calls `handle_connection(socket)` in a thread per client."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError):
                handle_connection(self.request)

    with socketserver.ThreadingTCPServer((LOOPBACK, 0), Handler) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


class FreezableProxy:
    """Forwards to `port`, and keeps connections open without forwarding while it is frozen."""

    def __init__(self, port):
        self.port = port
        self.freeze_on = None
        """Bytes whose appearance in the traffic freezes the proxy."""
        self.forwarding = threading.Event()
        self.forwarding.set()

    def handle_connection(self, client):
        """Forward data in both directions until either side closes its connection."""
        with socket.create_connection((LOOPBACK, self.port)) as upstream:
            while True:
                source = select([client, upstream], [], [])[0][0]
                if not (data := source.recv(1 << 16)):
                    return
                if self.freeze_on and self.freeze_on in data:
                    self.freeze_on = None
                    self.forwarding.clear()
                self.forwarding.wait()
                (upstream if source is client else client).sendall(data)
