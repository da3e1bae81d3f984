"""Jobs, peers and alerts, for the administrator."""

from collections.abc import Sequence
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response

from core.errors import LungwardError, NotFoundError
from db import backlog, jobs, withdrawals
from db.disclosure_kinds import QUEUE_VIEWED_EVENT
from db.job_listing import JobEntry, get_job_entry, list_job_entries
from services import patient_corrections
from services.destinations.registry import find_destination
from services.health import get_health
from web.access import ADMINISTRATORS, Caller, RowId, require_login
from web.rendering import redirect_to, render_page

router = APIRouter(prefix="/queue")
AdministratorCaller = Annotated[Caller, require_login(ADMINISTRATORS)]
DestinationName = Annotated[str, Form(pattern=r"^[^\x00]*$")]
MAX_LISTED_JOBS = 100


@router.get("")
def show_queue(caller: AdministratorCaller) -> Response:
    """Show health, open alerts, peers, and unfinished and cancelled jobs."""
    return _render_queue(caller, None)


@router.get("/jobs/{number}/cancel")
def confirm_cancellation(caller: AdministratorCaller, job_id: RowId) -> Response:
    """Show the job and the effect of cancelling it, with the form that does so."""
    with caller.database.read() as session:
        entry = get_job_entry(session, job_id)
        jobs.get_next_state(entry.job, "cancel")
        _record_view(caller, [entry])
        return render_page(caller, "cancel_job", entry=entry)


@router.post("/jobs/{number}/{action}")
def update_job(
    caller: AdministratorCaller, job_id: RowId, action: Literal["retry", "cancel"]
) -> Response:
    """Retry or cancel one job."""
    with caller.database.write() as transaction:
        apply_action = jobs.retry_job if action == "retry" else jobs.cancel_job
        apply_action(transaction, jobs.get_job(transaction.session, job_id), caller.name)
    return redirect_to("/queue")


@router.post("/retry")
def retry_destination(caller: AdministratorCaller, name: DestinationName) -> Response:
    """Retry all waiting and parked jobs of the destination `name`."""
    with caller.database.write() as transaction:
        for job in backlog.find_idle_jobs(transaction.session, only_parked=False, destination=name):
            jobs.retry_job(transaction, job, caller.name)
    return redirect_to("/queue")


@router.post("/try")
def probe_destination(caller: AdministratorCaller, name: DestinationName) -> Response:
    """Test the connection to the destination `name`, and show the outcome."""
    if not (destination := find_destination(caller.context.settings, name)):
        raise NotFoundError("the settings have no such destination")
    try:
        destination.probe()
    except LungwardError as error:
        return _render_queue(caller, str(error))
    return _render_queue(caller, f"{name} answers.")


@router.post("/alerts/{number}/close")
def close_alert(caller: AdministratorCaller, alert_id: RowId) -> Response:
    """Record that a withdrawn result has been removed from the PACS."""
    with caller.database.write() as transaction:
        patient_corrections.close_alert(transaction, alert_id, caller.name)
    return redirect_to("/queue")


def _record_view(
    caller: Caller, entries: Sequence[JobEntry], alert_result_ids: Sequence[int] = ()
) -> None:
    result_ids = {entry.result.id for entry in entries if entry.result}
    caller.record_event(
        QUEUE_VIEWED_EVENT,
        results=sorted(result_ids.union(alert_result_ids)),
        studies=sorted({entry.job.study_id for entry in entries}),
    )


def _render_queue(caller: Caller, probe_message: str | None) -> Response:
    settings = caller.context.settings
    health = get_health(settings, caller.database)
    names = [peer.ae_title for peer in settings.peers] + [
        destination.name for destination in settings.destinations
    ]
    with caller.database.read() as session:
        alerts = withdrawals.list_open_alerts(session)
        unfinished_jobs = [
            *list_job_entries(session, [jobs.JobState.PARKED], MAX_LISTED_JOBS),
            *list_job_entries(
                session, [jobs.JobState.WAITING, jobs.JobState.RUNNING], MAX_LISTED_JOBS
            ),
        ]
        cancelled_jobs = list_job_entries(session, [jobs.JobState.CANCELLED], MAX_LISTED_JOBS)
        _record_view(
            caller, unfinished_jobs + cancelled_jobs, [alert.result_id for alert in alerts]
        )
        return render_page(
            caller,
            "queue",
            health=health,
            probe_message=probe_message,
            peers={name: settings.get_destination(name) for name in [*names, *health.destinations]},
            unfinished_jobs=unfinished_jobs,
            cancelled_jobs=cancelled_jobs[::-1],
            alerts=alerts,
            withdrawal_explanations=patient_corrections.WITHDRAWAL_EXPLANATIONS,
        )
