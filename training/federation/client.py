"""A site's gRPC client. `_handle_request` builds every message that leaves the site."""

import time
from contextlib import suppress
from queue import SimpleQueue

import grpc
from flwr.common import Code, FitRes, GetPropertiesRes, Status, serde
from flwr.proto.transport_pb2 import ClientMessage, ServerMessage
from flwr.proto.transport_pb2_grpc import FlowerServiceStub
from rich.console import Console

from core.config.settings import TlsSettings
from core.config.validation import translate_validation_errors
from core.errors import SettingsError
from training.federation.site import Site
from training.federation.transport import RoundConfig, open_channel
from training.recipe import Recipe

CONNECT_TIMEOUT_SECONDS = 10
RETRY_INTERVAL_SECONDS = 2
UNREACHABLE_MESSAGE = "no server responds, or one side does not trust the other's certificate"
OK_STATUS = Status(Code.OK, "")


def run_client(
    site: Site, address: str, tls: TlsSettings, timeout_seconds: float, console: Console
) -> None:
    """Handle requests until the server ends the session.

    Raises SettingsError if the server stays unreachable for `timeout_seconds`.
    """
    deadline = time.monotonic() + timeout_seconds
    last_message = None
    while True:
        error_message = UNREACHABLE_MESSAGE
        with open_channel(address, tls) as channel, suppress(grpc.FutureTimeoutError):
            grpc.channel_ready_future(channel).result(CONNECT_TIMEOUT_SECONDS)
            try:
                if _serve_requests(site, channel):
                    return
            except grpc.RpcError as error:
                error_message = _describe_rpc_error(error, address)
            deadline = time.monotonic() + timeout_seconds
        if time.monotonic() > deadline:
            raise SettingsError(f"{address}: {error_message}")
        if error_message != last_message:
            console.print(f"{address}: {error_message}; retrying")
            last_message = error_message
        time.sleep(RETRY_INTERVAL_SECONDS)


def _serve_requests(site: Site, channel: grpc.Channel) -> bool:
    """Return True if the server ended the session, or False if the stream merely closed."""
    responses: SimpleQueue[ClientMessage | None] = SimpleQueue()
    try:
        for request in FlowerServiceStub(channel).Join(iter(responses.get, None)):
            if request.HasField("reconnect_ins"):
                return True
            responses.put(_handle_request(site, request))
    finally:
        responses.put(None)
    return False


def _describe_rpc_error(error: grpc.RpcError, address: str) -> str:
    """Return the message for a retryable error. Raises SettingsError on PERMISSION_DENIED."""
    if error.code() is grpc.StatusCode.PERMISSION_DENIED:
        raise SettingsError(f"{address}: {error.details()}") from error
    return (
        UNREACHABLE_MESSAGE if error.code() is grpc.StatusCode.UNAVAILABLE else str(error.details())
    )


def _handle_request(site: Site, request: ServerMessage) -> ClientMessage:
    if request.HasField("get_properties_ins"):
        properties_request = serde.get_properties_ins_from_proto(request.get_properties_ins)
        with translate_validation_errors(lambda _: "the server's recipe"):
            recipe = Recipe.model_validate_json(properties_request.config["recipe"])
        response = GetPropertiesRes(
            OK_STATUS, {"census": site.compute_census(recipe).model_dump_json()}
        )
        return ClientMessage(get_properties_res=serde.get_properties_res_to_proto(response))
    fit_request = serde.fit_ins_from_proto(request.fit_ins)
    with translate_validation_errors(lambda _: "the server's recipe"):
        round_config = RoundConfig.model_validate_json(fit_request.config["round"])
    weights, image_count = site.train_round(round_config, fit_request.parameters)
    return ClientMessage(
        fit_res=serde.fit_res_to_proto(FitRes(OK_STATUS, weights, image_count, {}))
    )
