"""Flower's gRPC protocol over mutual TLS. Flower's launchers request no client certificate."""

import logging
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import grpc
from flwr.common import GRPC_MAX_MESSAGE_LENGTH, Parameters
from flwr.common import ndarrays_to_parameters as to_parameters
from flwr.common import parameters_to_ndarrays as to_arrays
from flwr.proto.transport_pb2_grpc import add_FlowerServiceServicer_to_server
from flwr.server import SimpleClientManager
from flwr.server.superlink.fleet.grpc_bidi.flower_service_servicer import FlowerServiceServicer
from flwr.server.superlink.fleet.grpc_bidi.grpc_client_proxy import GrpcClientProxy
from pydantic import NonNegativeInt

from core.config.settings import TlsSettings
from core.config.validation import StrictModel
from core.errors import SettingsError
from core.tls import create_client_context
from models.network import Network
from training.recipe import Recipe

GRPC_OPTIONS = [
    ("grpc.max_send_message_length", GRPC_MAX_MESSAGE_LENGTH),
    ("grpc.max_receive_message_length", GRPC_MAX_MESSAGE_LENGTH),
    # Keepalive pings prevent firewall idle timeouts in long rounds, and detect dead peers.
    ("grpc.keepalive_time_ms", 60_000),
    ("grpc.keepalive_timeout_ms", 60_000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.http2.min_ping_interval_without_data_ms", 30_000),
    ("grpc.so_reuseport", 0),
]

logging.getLogger("flwr").setLevel(logging.ERROR)


class RoundConfig(StrictModel):
    """The configuration sent with the weights for one round. The field names are message keys."""

    written: Recipe
    """The recipe as the user wrote it, which determines how a site reads its images."""
    learnt: Recipe
    """The recipe restricted to the outputs for which the sites have training data."""
    number: NonNegativeInt
    """Zero-based round index, counted across stages."""


def serialise_weights(network: Network) -> Parameters:
    """Return the variables of `network` as Flower parameters."""
    return to_parameters([variable.numpy() for variable in network.get_variables().values()])


def assign_weights(network: Network, weights: Parameters) -> None:
    """Set the variables of `network` from the output of `serialise_weights`."""
    for variable, value in zip(network.get_variables().values(), to_arrays(weights), strict=True):
        variable.assign(value)


@contextmanager
def open_server(
    address: str, tls: TlsSettings, sites: Collection[str]
) -> Iterator[SimpleClientManager]:
    """Listen at `address` and yield the manager of connected sites.

    `sites` lists the certificate common names that may join.
    """
    trusted, key, certificate = _read_pem_files(tls)
    credentials = grpc.ssl_server_credentials([(key, certificate)], trusted, True)
    servicer = _AuthorizingServicer(sites)
    server = grpc.server(ThreadPoolExecutor(len(sites) + 2), options=GRPC_OPTIONS)
    add_FlowerServiceServicer_to_server(servicer, server)
    try:
        server.add_secure_port(address, credentials)
    except RuntimeError as error:
        raise SettingsError(f"cannot listen at {address}; is it HOST:PORT, and free?") from error
    server.start()
    try:
        yield servicer.client_manager
    finally:
        server.stop(grace=1).wait()


def open_channel(address: str, tls: TlsSettings) -> grpc.Channel:
    """Return a mutual-TLS channel to the server at `address`."""
    return grpc.secure_channel(
        address, grpc.ssl_channel_credentials(*_read_pem_files(tls)), GRPC_OPTIONS
    )


def _read_pem_files(tls: TlsSettings) -> tuple[bytes, bytes, bytes]:
    """Return the CA certificate, key and certificate.

    They are validated first, because gRPC reports a mismatched key as an address error.
    """
    create_client_context(tls)
    return tls.trusted.read_bytes(), tls.key.read_bytes(), tls.certificate.read_bytes()


class _AuthorizingServicer:
    """Accepts one connection per listed site, identified by its certificate's common name."""

    def __init__(self, sites: Collection[str]) -> None:
        self._sites = sites
        self.client_manager = SimpleClientManager()

    def Join(self, requests: Iterator[Any], context: grpc.ServicerContext) -> Iterator[Any]:  # noqa: N802
        name = b"".join(context.auth_context().get("x509_common_name", ())).decode()
        if name not in self._sites:
            context.abort(grpc.StatusCode.PERMISSION_DENIED, f"{name!r} is not a listed site")
        if name in self.client_manager.all():
            context.abort(grpc.StatusCode.ALREADY_EXISTS, f"{name!r} has joined already")
        servicer = FlowerServiceServicer(
            self.client_manager,
            grpc_client_proxy_factory=lambda _, bridge: GrpcClientProxy(name, bridge),
        )
        yield from servicer.Join(requests, context)
