"""Destinations that accept connections and never finish a response."""

import socketserver
import threading
from contextlib import contextmanager, suppress

from dicom_node.network.mock_pacs import LOOPBACK

HUNG_DESTINATIONS = ("SILENT_HL7", "DRIPPING_FHIR")
DRIP_INTERVAL_SECONDS = 2


class _SilentHandler(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError):
            while self.request.recv(1 << 16):
                pass


class _DrippingHandler(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError):
            self.request.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 1000000\r\n\r\n")
            while not self.server.stopped.wait(DRIP_INTERVAL_SECONDS):
                self.request.sendall(b" ")


@contextmanager
def _run_server(handler_class):
    with socketserver.ThreadingTCPServer((LOOPBACK, 0), handler_class) as server:
        server.daemon_threads = True
        server.stopped = threading.Event()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.stopped.set()
            server.shutdown()


@contextmanager
def run_hung_destinations():
    """Yield the `destinations` setting for a silent HL7 receiver and a dripping FHIR server."""
    hl7_name, fhir_name = HUNG_DESTINATIONS
    with _run_server(_SilentHandler) as hl7_port, _run_server(_DrippingHandler) as fhir_port:
        yield [
            {"name": hl7_name, "kind": "hl7", "host": LOOPBACK, "port": hl7_port},
            {"name": fhir_name, "kind": "fhir", "url": f"http://{LOOPBACK}:{fhir_port}"},
        ]
