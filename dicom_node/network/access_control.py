"""Access control for the listener: the TLS handshake, and checks of AE titles and addresses."""

import ipaddress
import socket
import ssl

from pynetdicom.events import Event
from pynetdicom.sop_class import Verification  # type: ignore[attr-defined]

from core.config.settings import Settings
from core.logging import describe_error, log
from core.tls import describe_socket_error
from dicom_node.network import pynetdicom_compat
from dicom_node.network.application_entity import CONNECT_TIMEOUT_SECONDS, tune_socket
from dicom_node.network.event_limiter import ConnectionEventHandler

# A-ASSOCIATE-RJ (PS3.8 9.3.4): result, source and reason
CALLING_AE_TITLE_NOT_RECOGNIZED = (1, 1, 3)
CALLED_AE_TITLE_NOT_RECOGNIZED = (1, 1, 7)


def handle_connection_open(event: Event, report_refusal: ConnectionEventHandler) -> None:
    """Handle `EVT_CONN_OPEN`: complete the TLS handshake, if any, and set the socket options.

    If the handshake fails, close the connection and call `report_refusal`.
    """
    if isinstance(connection := pynetdicom_compat.get_socket(event.assoc), ssl.SSLSocket):
        try:
            connection.settimeout(CONNECT_TIMEOUT_SECONDS)
            connection.do_handshake()
        except OSError as error:
            connection.close()
            # A load balancer's probe disconnects immediately, and is not reported.
            if not isinstance(error, ssl.SSLEOFError | ConnectionError):
                report_refusal(
                    "", event.assoc.requestor.address, f"TLS failed: {describe_socket_error(error)}"
                )
            return
    tune_socket(event)


def authorize_association(
    event: Event, settings: Settings, report_refusal: ConnectionEventHandler
) -> None:
    """Handle `EVT_REQUESTED`: reject the association unless a listed peer calls from its host.

    The called AE title must be the listener's. The listener's own AE title may call for
    Verification only, which the health check uses. A rejection is passed to `report_refusal`.
    """
    requestor = event.assoc.requestor
    calling_ae_title = ""
    rejection = CALLING_AE_TITLE_NOT_RECOGNIZED
    reason = "the request could not be checked"
    try:
        request = pynetdicom_compat.get_association_request(event.assoc)
        assert request
        calling_ae_title = request.calling_ae_title.strip()
        peer = settings.get_peer(calling_ae_title)
        if (
            not peer
            and calling_ae_title == settings.listener.ae_title
            and _requests_only_verification(event)
        ):
            peer = settings.listener.to_peer()
        if not peer:
            reason = "the calling AE title is not in [[peers]]"
        elif not _resolves_to_address(peer.host, requestor.address):
            reason = f"this AE title may call only from {peer.host}"
        elif request.called_ae_title.strip() != settings.listener.ae_title:
            rejection = CALLED_AE_TITLE_NOT_RECOGNIZED
            reason = f"the called AE title is not {settings.listener.ae_title}"
        else:
            return
    except Exception as error:  # pynetdicom would ignore the exception and accept the association
        log.error("association authorization failed", cause=describe_error(error))
    pynetdicom_compat.reject_association(event.assoc, rejection)
    try:
        report_refusal(calling_ae_title, requestor.address, reason)
    finally:
        pynetdicom_compat.wait_until_closed(event.assoc)


def _requests_only_verification(event: Event) -> bool:
    return all(
        context.abstract_syntax == Verification
        for context in event.assoc.requestor.requested_contexts
    )


def _resolves_to_address(host: str, address: str) -> bool:
    """Return whether `host` resolves to `address`.

    Not cached, because a container's address changes when it restarts.
    """
    try:
        address_records = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except OSError:
        return False
    return _normalise_address(address) in {
        _normalise_address(str(record[4][0])) for record in address_records
    }


def _normalise_address(address: str) -> object:
    """Parse `address`, converting an IPv4-mapped IPv6 address to IPv4."""
    parsed = ipaddress.ip_address(address)
    return getattr(parsed, "ipv4_mapped", None) or parsed
