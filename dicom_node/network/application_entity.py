"""Timeouts and socket options that the SCP and the SCU share."""

import socket

from pynetdicom import AE
from pynetdicom.events import Event

from dicom_node.network import pynetdicom_compat

CONNECT_TIMEOUT_SECONDS = 10
IDLE_TIMEOUT_SECONDS = 60

pynetdicom_compat.configure_library()


def create_application_entity[Entity: AE = AE](
    ae_title: str,
    entity_class: type[Entity] = AE,  # type: ignore[assignment]
) -> Entity:
    """Return an application entity with Lungward's timeouts and no presentation contexts."""
    entity = entity_class(ae_title)
    entity.connection_timeout = entity.acse_timeout = CONNECT_TIMEOUT_SECONDS
    entity.dimse_timeout = entity.network_timeout = IDLE_TIMEOUT_SECONDS
    return entity


def tune_socket(event: Event) -> None:
    """Handle `EVT_CONN_OPEN`: set `TCP_NODELAY`, a socket timeout and a larger read size.

    Without them, small messages are delayed by 40 ms and a stalled peer blocks a read forever.
    """
    if connection := pynetdicom_compat.get_socket(event.assoc):
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection.settimeout(IDLE_TIMEOUT_SECONDS)
        pynetdicom_compat.enable_large_reads(event.assoc)
