"""An installation's state, for `lungward status` and monitoring. It holds no patient data."""

import shutil
from dataclasses import dataclass
from datetime import datetime
from weakref import WeakKeyDictionary

from core.config.settings import Settings
from core.domain.study import Status
from core.errors import TransientError
from core.queues import QUEUES_BY_ROLE, Queue, WorkerRole
from db.backlog import (
    STUCK_AFTER,
    Backlog,
    BacklogSnapshot,
    ResultCounter,
    count_unrouted_studies,
    find_failing_destinations,
    find_stuck_destinations,
    get_last_receive_time,
    is_stalled,
)
from db.database import Database
from db.withdrawals import list_open_alerts
from services.certificates import describe_certificate_concerns, read_certificate_expiries
from services.incoming import OVERDUE_AGE, IncomingDirectory
from services.reconciliation.status import (
    ReconciliationStatus,
    describe_reconciliation_concerns,
    get_reconciliation_statuses,
)

_RESULT_COUNTERS: WeakKeyDictionary[Database, ResultCounter] = WeakKeyDictionary()
_EARLIEST_EXPIRIES: WeakKeyDictionary[Database, dict[str, datetime]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Health:
    """A snapshot of the installation's state. The field names are public JSON keys."""

    faults: list[str]
    """Conditions that stop the service from receiving, analysing or delivering."""
    concerns: list[str]
    """Conditions that need an administrator, while the service keeps working."""
    queues: dict[str, Backlog]
    destinations: dict[str, Backlog]
    results: dict[str, int]
    last_received_at: datetime | None
    free_bytes: int
    alerts: int
    reconciliation: dict[str, ReconciliationStatus]
    certificates: dict[str, datetime]
    """The expiry of each certificate file, by the key of its setting."""


def check_free_disk_space(settings: Settings) -> None:
    """Raise `TransientError` if free space in `data_dir` is below `least_free_gb`.

    The reserve leaves space for the results of instances that were already acknowledged.
    """
    free_bytes = shutil.disk_usage(settings.data_dir).free
    if free_bytes < settings.least_free_gb * 1e9:
        raise TransientError(
            f"only {free_bytes / 1e9:.1f} GB are free in {settings.data_dir}, "
            "so new images are refused"
        )


def get_health(settings: Settings, database: Database, *, count_results: bool = True) -> Health:
    """Return the state of the installation.

    The first call for a `database` reads every result's status, and later calls only new rows.
    Without `count_results`, no result is read and `Health.results` is empty.
    """
    now = database.clock()
    with database.read() as session:
        snapshot = BacklogSnapshot(session, now)
        names = snapshot.destinations | {peer.destination for peer in settings.peers}
        queues = {queue.value: snapshot.summarise_queue(queue) for queue in Queue}
        destinations = {name: snapshot.summarise_destination(name) for name in sorted(names)}
        faults: list[str] = []
        concerns: list[str] = []
        for queue in Queue:
            if is_stalled(session, now, queue):
                is_background = queue in QUEUES_BY_ROLE[WorkerRole.BACKGROUND]
                (concerns if is_background else faults).append(f"no worker takes {queue} jobs")
        concerns += [
            f"deliveries to {name} are failing" for name in find_failing_destinations(session)
        ]
        concerns += [
            f"a delivery to {name} has been running for over {STUCK_AFTER.seconds} s"
            for name in find_stuck_destinations(session, now)
        ]
        if unrouted_count := count_unrouted_studies(session, now):
            concerns.append(
                f"studies whose result was sent nowhere: {unrouted_count}; "
                "set web.results_to and send them again"
            )
        alert_count = len(list_open_alerts(session))
        results: dict[str, int] = {}
        if count_results:
            counter = _RESULT_COUNTERS.setdefault(database, ResultCounter())
            results = {status.value: 0 for status in Status} | counter.count_by_status(session)
        last_received_at = get_last_receive_time(session)
        reconciliation = get_reconciliation_statuses(settings, session, now)
    certificates = _get_certificate_expiries(settings, database)
    concerns += describe_reconciliation_concerns(reconciliation)
    concerns += describe_certificate_concerns(certificates, now)
    if parked_count := sum(backlog.parked for backlog in queues.values()):
        concerns.append(f"parked jobs: {parked_count}; see `lungward jobs list --state parked`")
    if overdue_count := len(IncomingDirectory(settings).list_overdue_receipts(now)):
        concerns.append(
            f"instances not indexed after {OVERDUE_AGE.seconds} s: {overdue_count}; "
            "start a listener, or see its log"
        )
    if alert_count:
        concerns.append(f"results to remove from a PACS: {alert_count}; see `lungward alerts list`")
    try:
        check_free_disk_space(settings)
    except TransientError as error:
        faults.append(str(error))
    free_bytes = shutil.disk_usage(settings.data_dir).free
    return Health(
        faults,
        concerns,
        queues,
        destinations,
        results,
        last_received_at,
        free_bytes,
        alert_count,
        reconciliation,
        certificates,
    )


def _get_certificate_expiries(settings: Settings, database: Database) -> dict[str, datetime]:
    """Return the earliest expiry that this process has read from each file.

    The servers load their certificates once, so a renewed file takes effect only at a restart.
    """
    expiries = _EARLIEST_EXPIRIES.setdefault(database, {})
    for key, expires_at in read_certificate_expiries(settings).items():
        expiries[key] = min(expiries.get(key, expires_at), expires_at)
    return dict(expiries)
