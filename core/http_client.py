"""An HTTP client that contacts only a destination's URL. It ignores proxies and redirects."""

import json
import os
import socket
import threading
import time
from collections.abc import Container, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection, IncompleteRead
from ssl import SSLEOFError
from typing import Any, NamedTuple

from urllib3.util import make_headers, parse_url

from core import __version__
from core.config.settings import HttpDestinationSettings, TlsSettings
from core.errors import TransientError, UnreachableError
from core.tls import create_client_context, describe_socket_error

CONNECT_TIMEOUT_SECONDS = 10
EXCHANGE_TIMEOUT_SECONDS = 60
MAX_RESPONSE_BYTES = 8 << 20
UNREACHABLE_STATUSES = {401, 403, 404, 429, 502, 503, 504}


class Response(NamedTuple):
    """A complete HTTP response."""

    status: int
    body: bytes

    def parse_json(self) -> Any:
        """Return the decoded body, or raise `ValueError`."""
        return json.loads(self.body)


def send_request(
    destination: HttpDestinationSettings,
    tls: TlsSettings | None,
    path: str,
    body: bytes | None,
    headers: dict[str, str],
    *,
    allowed_statuses: Container[int] = (),
) -> Response:
    """POST `body` to `path` under the destination's URL, or GET it if `body` is None.

    Without `tls`, the system's certificate authorities are trusted. Calls share no state.
    Raises `UnreachableError` if the exchange fails or exceeds `EXCHANGE_TIMEOUT_SECONDS`, and
    `TransientError` for a body over `MAX_RESPONSE_BYTES`. A status that is neither 2xx nor in
    `allowed_statuses` raises one of the two, depending on `UNREACHABLE_STATUSES`.
    """
    headers = {"User-Agent": f"Lungward/{__version__}", **headers, **_get_credentials(destination)}
    try:
        response = _exchange(destination.url.rstrip("/") + path, tls, body, headers)
    except (OSError, HTTPException) as error:
        cause = (
            describe_socket_error(error) if isinstance(error, OSError) else "no valid HTTP response"
        )
        raise UnreachableError(f"{destination.url} cannot be reached: {cause}") from error
    if not (200 <= response.status < 300 or response.status in allowed_statuses):
        error_type = UnreachableError if response.status in UNREACHABLE_STATUSES else TransientError
        raise error_type(f"{destination.url} answered HTTP {response.status}")
    if len(response.body) > MAX_RESPONSE_BYTES:
        raise TransientError(
            f"{destination.url} sent a response of more than {MAX_RESPONSE_BYTES >> 20} MiB"
        )
    return response


def _exchange(
    url: str, tls: TlsSettings | None, body: bytes | None, headers: dict[str, str]
) -> Response:
    deadline = time.monotonic() + EXCHANGE_TIMEOUT_SECONDS
    target = parse_url(url)
    address = str(target.netloc)
    # The timeout applies to the TCP connection and to the TLS handshake, each as a whole.
    timeout = min(CONNECT_TIMEOUT_SECONDS, EXCHANGE_TIMEOUT_SECONDS)
    connection = (
        HTTPSConnection(
            address, timeout=timeout, context=create_client_context(tls) if tls else None
        )
        if target.scheme == "https"
        else HTTPConnection(address, timeout=timeout)
    )
    with closing(connection):
        connection.connect()
        connection.sock.settimeout(None)
        with _enforce_deadline(connection.sock, deadline):
            # A server may send its error status and close before it has read the body.
            with suppress(BrokenPipeError, ConnectionResetError, SSLEOFError):
                method = "GET" if body is None else "POST"
                connection.request(method, target.request_uri, body, headers)
            with connection.getresponse() as response:
                content = response.read(MAX_RESPONSE_BYTES + 1)
                if response.length and len(content) <= MAX_RESPONSE_BYTES:
                    raise IncompleteRead(b"", response.length)
                return Response(response.status, content)


@contextmanager
def _enforce_deadline(connection: socket.socket, deadline: float) -> Iterator[None]:
    """Shut `connection` down at the monotonic time `deadline`, and raise `TimeoutError`.

    A socket timeout is not enough, as it restarts with every byte received.
    """
    expired = threading.Event()
    # A duplicate bypasses TLS, and stays valid when `http.client` closes the original.
    with socket.socket(fileno=os.dup(connection.fileno())) as duplicate:

        def shut_down() -> None:
            expired.set()
            with suppress(OSError):
                duplicate.shutdown(socket.SHUT_RDWR)

        timer = threading.Timer(deadline - time.monotonic(), shut_down)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()
            if expired.is_set():
                raise TimeoutError(f"no complete response within {EXCHANGE_TIMEOUT_SECONDS} s")


def _get_credentials(destination: HttpDestinationSettings) -> dict[str, str]:
    if destination.token:
        return {"Authorization": f"Bearer {destination.token.get_secret_value()}"}
    if destination.password:
        pair = f"{destination.user}:{destination.password.get_secret_value()}"
        return make_headers(basic_auth=pair, basic_auth_encoding="utf-8")
    return {}
