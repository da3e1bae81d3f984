"""Sends HL7 v2 messages over MLLP, and honours their acknowledgements."""

import asyncio
from collections.abc import Callable, Sequence

import hl7
from hl7.mllp import open_hl7_connection

from core.config.settings import Hl7DestinationSettings, TlsSettings
from core.errors import LungwardError, PermanentError, TransientError, UnreachableError
from core.tls import create_client_context, describe_socket_error
from dicom_node.dataset.attributes import translate_errors
from dicom_node.network.application_entity import CONNECT_TIMEOUT_SECONDS
from services.destinations.health_record import HealthRecord
from services.destinations.hl7v2_message import build_message, get_control_id

EXCHANGE_TIMEOUT_SECONDS = 60
MAX_RESPONSE_BYTES = 1 << 20
START_BLOCK = b"\x0b"
END_BLOCK = b"\x1c\r"

# HL7 table 0008. AE is an error in the content, and CR an unsupported message type, version or
# processing ID. AR and CE cover every other cause, such as a system that is down.
ACCEPT_CODES = ("AA", "CA")
PERMANENT_CODES = ("AE", "CR")
TRANSIENT_CODES = ("AR", "CE")


def send_records(
    destination: Hl7DestinationSettings,
    tls: TlsSettings | None,
    records: Sequence[HealthRecord],
    before_message: Callable[[], None] = lambda: None,
) -> str:
    """Send `records` in order, and return their acknowledgement codes.

    `before_message` is called before each message, and cancels the rest by raising.

    A retraction that fails never blocks the result. If the receiver accepts the result, each
    failed retraction is retried once; a second failure is permanent, since retrying the job would
    send the result again each time. Raises `TransientError` if the job should be retried, and
    `PermanentError` if it needs an administrator.
    """
    codes: dict[str, str] = {}
    errors: dict[str, LungwardError] = {}

    def send_batch(batch: Sequence[HealthRecord]) -> None:
        for record in batch:
            before_message()
            try:
                codes[get_control_id(record)] = _send_record(destination, tls, record)
                errors.pop(get_control_id(record), None)
            except LungwardError as error:
                errors[get_control_id(record)] = error
                if isinstance(error, UnreachableError):
                    return

    retractions = [record for record in records if record.is_retracted]
    results = [record for record in records if not record.is_retracted]
    send_batch(retractions)
    send_batch(results)
    if results and get_control_id(results[-1]) in codes:
        permanent_ids = {
            key for key, error in errors.items() if not isinstance(error, TransientError)
        }
        settled_ids = permanent_ids | codes.keys()
        send_batch([record for record in retractions if get_control_id(record) not in settled_ids])
        if errors:
            causes = "; ".join(map(str, errors.values()))
            raise PermanentError(f"the result was accepted, but a retraction was not: {causes}")
    if errors:
        failures = [*reversed(errors.values())]
        if results and not isinstance(failures[0], TransientError):
            # The receiver is up and has refused the result, so its error takes precedence.
            raise failures[0]
        raise next((error for error in failures if isinstance(error, TransientError)), failures[0])
    return ", ".join(codes.values())


def probe_receiver(destination: Hl7DestinationSettings, tls: TlsSettings | None) -> None:
    """Open and close a connection, or raise `UnreachableError`."""
    asyncio.run(_exchange_message(destination, tls, None))


def _send_record(
    destination: Hl7DestinationSettings, tls: TlsSettings | None, record: HealthRecord
) -> str:
    """Return the accept code. Errors omit the rest of the response, as it may quote a patient."""
    response = asyncio.run(_exchange_message(destination, tls, build_message(record, destination)))
    expected_id = get_control_id(record)
    with translate_errors("answered with no acknowledgement", TransientError):
        acknowledgement = hl7.parse(response.decode("latin-1"))
        code = str(acknowledgement["MSA.F1"])
        acknowledged_id = acknowledgement["MSA.F2"]
    if code in TRANSIENT_CODES:
        raise TransientError(f"rejected message {expected_id} with {code}")
    # A receiver that could not parse MSH has no control ID to return.
    if code in PERMANENT_CODES and acknowledged_id in ("", expected_id):
        raise PermanentError(
            f"{destination.name} answered {code} to message {expected_id}; its log says why"
        )
    if code not in ACCEPT_CODES or acknowledged_id != expected_id:
        raise TransientError(f"did not acknowledge message {expected_id}")
    return code


async def _exchange_message(
    destination: Hl7DestinationSettings, tls: TlsSettings | None, text: str | None
) -> bytes:
    """Use one connection per message, since some receivers accept no second one."""
    deadline = asyncio.get_running_loop().time() + EXCHANGE_TIMEOUT_SECONDS
    context = create_client_context(tls) if tls else None
    try:
        async with asyncio.timeout(min(CONNECT_TIMEOUT_SECONDS, EXCHANGE_TIMEOUT_SECONDS)):
            reader, writer = await open_hl7_connection(
                destination.host, destination.port, ssl=context, limit=MAX_RESPONSE_BYTES
            )
    except OSError as error:
        cause = describe_socket_error(error) or "no answer"
        raise UnreachableError(f"{destination.address} cannot be reached: {cause}") from error
    failure = (
        f"{destination.address} did not answer in MLLP within {EXCHANGE_TIMEOUT_SECONDS} s "
        f"and {MAX_RESPONSE_BYTES >> 20} MiB"
    )
    try:
        if text is None:
            return b""
        with translate_errors(failure, UnreachableError):
            async with asyncio.timeout_at(deadline):
                writer.writeblock(text.encode())
                # `readblock` would go on discarding an oversized block until the deadline.
                block = await reader.readuntil(END_BLOCK)
                return bytes(block[block.index(START_BLOCK) + 1 : -len(END_BLOCK)])
    finally:
        writer.close()
        writer.transport.abort()  # `close` alone waits for the peer to read what is buffered
