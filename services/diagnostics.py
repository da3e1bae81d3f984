"""The checks of `lungward doctor`. Each performs the real operation, and describes its result."""

import errno
import shutil
import socket
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from core.config.settings import DestinationSettings, Peer, Settings
from core.errors import LungwardError, PermanentError
from core.files import make_private_directory
from core.tls import create_server_context, read_certificate_expiry
from db.backlog import count_open_jobs, count_unrouted_studies
from db.restores import check_no_lost_events
from dicom_node.network.scu import DicomClient
from services.certificates import describe_expiry, is_expiring, list_certificate_files
from services.context import AppContext
from services.destinations.registry import probe_destination
from services.health import check_free_disk_space
from services.routing import check_rules

if TYPE_CHECKING:
    from models.classifier import Classifier


class CheckWarning(Exception):  # noqa: N818
    """The checked item works now, but is degraded or will stop working unless someone acts."""


@dataclass(frozen=True)
class Check:
    """A named check. `run` returns a description, or raises `LungwardError` or `OSError`.

    It may also raise `CheckWarning`. `advice` is printed unless it returns. Several checks may
    share a `name`, and a description has one line for each checked item.
    """

    name: str
    run: Callable[[], str]
    advice: str


def build_checks(
    settings: Settings, check_broker: Callable[[Settings], str], *, running: bool
) -> list[Check]:
    """Return the checks for `settings` in display order, without running them.

    `check_broker` is passed in because Celery belongs to a higher layer. With `running`, the
    listener check fails unless the listener is running.
    """
    local_checks: list[tuple[str, Callable[[Settings], str], str]] = [
        (
            "disk",
            _check_disk,
            "Free some space, or point data_dir and audit_dir at writable directories.",
        ),
        (
            "database",
            _check_database,
            "Check database_url and audit_dir, and that the server runs.",
        ),
        ("broker", check_broker, "Check broker_url, and that Redis runs."),
        ("model", _check_models, "Check the settings model and device."),
        ("rules", _check_routing_rules, "Check the [[rules]] blocks."),
        ("tls", _check_tls, "Check the files under [tls]."),
        (
            "listener",
            partial(_check_listener, running=running),
            "Check host and port under [listener].",
        ),
    ]
    advice = "Renew the certificate, or remove it if it is unused, and restart the service."
    expiry_checks = [
        Check("tls", partial(_check_certificate_expiry, key, path), advice)
        for key, path in list_certificate_files(settings).items()
    ]
    advice = "Check its [[peers]] block, and add Lungward to that system's known AE titles."
    peer_checks = [
        Check("peers", partial(_check_peer, settings, peer), advice) for peer in settings.peers
    ]
    advice = "Check its [[destinations]] block."
    destination_checks = [
        Check("peers", partial(_check_destination, settings, destination), advice)
        for destination in settings.destinations
    ]
    if settings.peers and not settings.stow_destination:
        advice = "Set results_to under [web], and send those studies again."
        destination_checks.append(Check("peers", partial(_check_stow_routing, settings), advice))
    return [
        *(Check(name, partial(run, settings), advice) for name, run, advice in local_checks),
        *expiry_checks,
        *(
            peer_checks
            or [Check("peers", _report_missing_peers, "Add a [[peers]] block for your PACS.")]
        ),
        *destination_checks,
    ]


def _check_disk(settings: Settings) -> str:
    for directory in (settings.data_dir, settings.audit_dir):
        make_private_directory(directory)
        tempfile.TemporaryFile(dir=directory).close()
    check_free_disk_space(settings)
    return f"{shutil.disk_usage(settings.data_dir).free / 1e9:.1f} GB free in {settings.data_dir}"


def _check_database(settings: Settings) -> str:
    database = AppContext.open(settings).database
    check_no_lost_events(database)
    with database.read() as session:
        open_job_count = count_open_jobs(session)
    return f"{database.engine.name}, {open_job_count} open jobs"


def _check_models(settings: Settings) -> str:
    from models.classifier_set import ClassifierSet
    from services.model_registry import get_live_classifiers

    classifiers = ClassifierSet.from_settings(settings)
    with suppress(LungwardError, OSError):  # reported by the database check
        context = AppContext.open(settings)
        with context.database.read() as session:
            classifiers = get_live_classifiers(context, session, classifiers)
    loaded_classifiers = classifiers.load_classifiers(settings.rules)
    description = "\n".join(map(_describe_engine, loaded_classifiers))
    if any(classifier.engine_selection.is_gpu_refused for classifier in loaded_classifiers):
        raise CheckWarning(description)
    return description


def _describe_engine(classifier: Classifier) -> str:
    from models.engine_check import measure_seconds_per_image
    from models.reference_images import build_reference_inputs

    engine, agreement, reason, _ = classifier.engine_selection
    seconds = measure_seconds_per_image(engine, build_reference_inputs(classifier.manifest))
    agreement_text = (
        f"deviation from the reference {agreement.deviation:.1e} "
        f"(tolerance {agreement.tolerance:.1e})"
        if agreement
        else "the bundle has no reference"
    )
    return (
        f"{classifier.stamp.name} {classifier.stamp.version} on {engine.name} ({reason}): "
        f"{agreement_text}, {1000 * seconds:.1f} ms per image"
    )


def _check_routing_rules(settings: Settings) -> str:
    check_rules(settings.rules)
    return f"{len(settings.rules)} active"


def _check_tls(settings: Settings) -> str:
    if not settings.tls:
        return "not set up: DICOM traffic is not encrypted"
    create_server_context(settings.tls)
    return "certificate, key and trusted certificates load"


def _check_certificate_expiry(key: str, path: Path) -> str:
    expires_at = read_certificate_expiry(path)
    now = datetime.now(UTC)
    message = describe_expiry(key, expires_at, now)
    if expires_at <= now:
        raise PermanentError(message)
    if is_expiring(expires_at, now):
        raise CheckWarning(message)
    return message


def _check_listener(settings: Settings, *, running: bool) -> str:
    listener = settings.listener
    address = f"{listener.host}:{listener.port}"
    try:
        family = socket.AF_INET6 if ":" in listener.host else socket.AF_INET
        socket.create_server((listener.host, listener.port), family=family).close()
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise PermanentError(f"cannot listen on {address}: {error.strerror}") from error
    else:
        if running:
            raise PermanentError(f"nothing listens on {address}")
        return f"{address} is free: the listener is not running"
    try:
        DicomClient.for_peer(listener.to_peer(), settings).send_echo()
    except LungwardError as error:
        raise PermanentError(f"{address} is taken by another program") from error
    return f"{listener.ae_title} answers on {address}"


def _check_peer(settings: Settings, peer: Peer) -> str:
    if peer.port:
        probe_destination(peer, settings)
        return f"{peer.ae_title} at {peer.address} answers a C-ECHO"
    try:
        socket.getaddrinfo(peer.host, None)
    except OSError as error:
        raise PermanentError(f"{peer.ae_title}: {peer.host}: {error.strerror}") from error
    return f"{peer.ae_title} only sends; its results go to {peer.destination}"


def _check_destination(settings: Settings, destination: DestinationSettings) -> str:
    probe_destination(destination, settings)
    return f"{destination.name} at {destination.address} answers"


def _check_stow_routing(settings: Settings) -> str:
    database = AppContext.open(settings).database
    with database.read() as session:
        if study_count := count_unrouted_studies(session, database.clock()):
            raise PermanentError(f"STOW-RS studies whose result was sent nowhere: {study_count}")
    return "STOW-RS studies have no default destination; if you send any, set web.results_to"


def _report_missing_peers() -> str:
    raise PermanentError("no peer is listed, so no sender is authorized")
