"""The job store: states and their transitions, leases, due times and retry backoff."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy import ColumnElement, and_, bindparam, func, or_, select, update
from sqlalchemy.orm import Session

from core.config.options import Priority
from core.errors import NotFoundError, PermanentError
from core.queues import Queue as Queue
from db.database import Transaction
from db.tables import JobRow, StudyRow, UtcDateTime

LEASE_DURATION = timedelta(seconds=30)
"""A running worker renews the lease, so a dead worker's job is claimed again after this long."""
MAX_BACKOFF_SECONDS = 300
MAX_FAULT_COUNT = 5
MAX_DELAY = timedelta(hours=1)
"""The longest quiet period, notice delay, or wait for a storage commitment report."""
CLOCK_TOLERANCE = timedelta(seconds=5)
"""Clocks of different machines may differ by this much."""


class JobState(StrEnum):
    """The state of a job. A parked job has failed permanently, and awaits an administrator."""

    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    PARKED = "parked"
    CANCELLED = "cancelled"


STATE_TRANSITIONS: dict[tuple[str, str], JobState] = {
    (JobState.WAITING, "claim"): JobState.RUNNING,
    (JobState.RUNNING, "claim"): JobState.RUNNING,  # its lease expired: the worker died
    (JobState.RUNNING, "postpone"): JobState.WAITING,
    (JobState.RUNNING, "finish"): JobState.DONE,
    (JobState.RUNNING, "park"): JobState.PARKED,
    (JobState.WAITING, "resolve"): JobState.DONE,  # another job or a report made it redundant
    (JobState.PARKED, "resolve"): JobState.DONE,
    # Actions of an administrator:
    (JobState.WAITING, "retry"): JobState.WAITING,
    (JobState.PARKED, "retry"): JobState.WAITING,
    (JobState.CANCELLED, "retry"): JobState.WAITING,
    (JobState.WAITING, "cancel"): JobState.CANCELLED,
    (JobState.PARKED, "cancel"): JobState.CANCELLED,
}

IS_OPEN = JobRow.state.in_([JobState.WAITING, JobState.RUNNING])
UNFINISHED_STATES = (JobState.WAITING, JobState.RUNNING, JobState.PARKED)
IS_UNFINISHED = JobRow.state.in_(UNFINISHED_STATES)
SELECT_STUDY_JOBS = select(JobRow).filter_by(study_id=bindparam("study_id")).order_by(JobRow.id)

NOW = bindparam("now", type_=UtcDateTime)
IS_DUE = IS_OPEN & (JobRow.due_at <= NOW)
SELECT_NEXT_JOB = (
    select(JobRow)
    .where(IS_DUE, JobRow.queue == bindparam("queue"))
    .order_by(JobRow.priority.desc(), JobRow.due_at, JobRow.attempts, JobRow.id)
    .limit(1)
)
IS_AWAITING_DESTINATION = and_(
    IS_OPEN, JobRow.destination == bindparam("destination"), JobRow.awaits_destination
)
SELECT_AWAITING_JOBS = select(JobRow).where(IS_AWAITING_DESTINATION)
SELECT_WAITING_CT_STUDIES = (
    select(StudyRow.id, StudyRow.receipts)
    .join(JobRow)
    .where(JobRow.state == JobState.WAITING, JobRow.queue == Queue.ANALYSE, JobRow.attempts == 0)
    .where(
        JobRow.last_error.is_(None), StudyRow.has_ct, StudyRow.images_since >= bindparam("since")
    )
    .order_by(JobRow.priority.desc(), JobRow.id)
    .limit(bindparam("limit"))
)


def get_next_state(job: JobRow, action: str) -> JobState:
    """Return the state of `job` after `action`; raise `PermanentError` if its state forbids it."""
    if (job.state, action) not in STATE_TRANSITIONS:
        raise PermanentError(f"cannot {action} job {job.id}: it is {job.state}")
    return STATE_TRANSITIONS[job.state, action]


def transition_job(job: JobRow, action: str) -> None:
    """Apply `action` of `STATE_TRANSITIONS`; raise `PermanentError` if the state forbids it."""
    job.state = get_next_state(job, action)


def add_job(
    transaction: Transaction,
    queue: Queue,
    study_id: int,
    priority: int = Priority.NORMAL.rank,
    result_id: int | None = None,
    destination: str | None = None,
) -> JobRow:
    """Add and return a waiting job that is due now. A higher `priority` is claimed first."""
    job = JobRow(
        queue=queue,
        study_id=study_id,
        result_id=result_id,
        destination=destination,
        state=JobState.WAITING,
        priority=priority,
        created_at=transaction.now,
        due_at=transaction.now,
    )
    transaction.session.add(job)
    return job


def get_job(session: Session, job_id: int) -> JobRow:
    """Return the job with `job_id`, or raise `NotFoundError`."""
    if not (job := session.get(JobRow, job_id)):
        raise NotFoundError(f"there is no job {job_id}")
    return job


def find_study_jobs(
    session: Session, study_id: int, state: JobState, **columns: object
) -> Sequence[JobRow]:
    """Return the study's jobs in `state` whose attributes equal `columns`, oldest first."""
    # Filter in Python: with `state` in the WHERE clause, a planner without statistics picks the
    # state index instead of `study_id`, and scans the whole backlog.
    study_jobs = session.scalars(SELECT_STUDY_JOBS, {"study_id": study_id})
    expected_values = {"state": state, **columns}.items()
    return [
        job
        for job in study_jobs
        if all(getattr(job, key) == value for key, value in expected_values)
    ]


def get_waiting_analysis(session: Session, study_id: int) -> JobRow | None:
    """Return the study's oldest waiting analysis job, or None."""
    return next(
        iter(find_study_jobs(session, study_id, JobState.WAITING, queue=Queue.ANALYSE)), None
    )


def find_waiting_ct_studies(session: Session, since: datetime, limit: int) -> dict[int, int]:
    """Return the receipt count by ID of up to `limit` CT studies that await a first attempt.

    Only studies with a receipt from `since` on are included, the most urgent first.
    """
    rows = session.connection().execute(SELECT_WAITING_CT_STUDIES, {"since": since, "limit": limit})
    return {row.id: row.receipts for row in rows}


def is_in_quiet_period(job: JobRow, now: datetime) -> bool:
    """Return whether `job` was made due early, and its quiet period has not ended at `now`."""
    return job.quiet_until is not None and now < job.quiet_until


def has_successor(session: Session, job: JobRow) -> bool:
    """Return whether the study has a newer job than `job` in the same queue."""
    same_queue = select(JobRow.id).filter_by(study_id=job.study_id, queue=job.queue)
    return session.scalar(same_queue.where(JobRow.id > job.id).limit(1)) is not None


def has_due_job(session: Session, destination: str | None, now: datetime) -> bool:
    """Return whether a job for `destination` could be claimed at `now`."""
    query = select(JobRow.id).filter_by(destination=destination).where(IS_DUE).limit(1)
    return session.scalar(query, {"now": now}) is not None


def set_due_time(job: JobRow, due_at: datetime) -> None:
    """Make `job` claimable at `due_at`, when the scheduler will notify a worker again."""
    job.due_at = due_at
    job.woken_at = None


def is_ahead_of_clock(now: datetime) -> ColumnElement[bool]:
    """Return the condition that an open job has a time that only a later clock could have set."""
    limit = now + CLOCK_TOLERANCE
    is_backing_off = (JobRow.queue != Queue.ANALYSE) & (
        JobRow.awaits_destination | (JobRow.attempts > 0)
    )
    return IS_OPEN & or_(
        JobRow.created_at > limit,
        JobRow.started_at > limit,
        JobRow.woken_at > limit,
        JobRow.due_at > limit + MAX_DELAY,
        is_backing_off & (JobRow.due_at > limit + timedelta(seconds=MAX_BACKOFF_SECONDS)),
        (JobRow.state == JobState.RUNNING) & (JobRow.due_at > limit + LEASE_DURATION),
    )


def reschedule_after_clock_step(transaction: Transaction) -> None:
    """Move jobs that were scheduled before the clock stepped back onto the current clock.

    A job's delay starts again, so no quiet period or lease is cut short.
    """
    now = transaction.now
    affected_jobs = transaction.session.scalars(select(JobRow).where(is_ahead_of_clock(now))).all()
    for job in affected_jobs:
        scheduled_at = max(job.created_at, job.started_at or job.created_at)
        # An earlier `due_at` was set after the step, and is correct.
        is_stale = job.state == JobState.WAITING and now < scheduled_at <= job.due_at
        delay = job.due_at - (scheduled_at if is_stale else now)
        set_due_time(job, now + min(delay, _get_max_delay(job)))
        job.created_at = min(job.created_at, now)
        job.started_at = job.started_at and min(job.started_at, now)
    if affected_jobs:
        transaction.record_event("clock.stepped_back", jobs=len(affected_jobs))


def _get_max_delay(job: JobRow) -> timedelta:
    if job.state == JobState.RUNNING:
        return LEASE_DURATION
    if job.queue != Queue.ANALYSE and (job.awaits_destination or job.attempts):
        return timedelta(seconds=MAX_BACKOFF_SECONDS)
    return MAX_DELAY


def claim_job(
    transaction: Transaction, queue: Queue, excluded_destinations: Collection[str | None] = ()
) -> JobRow | None:
    """Lease the most urgent due job of `queue`; of equals, the one that is due longest.

    Jobs for `excluded_destinations` are skipped, where None means jobs without a destination.
    """
    query = SELECT_NEXT_JOB
    if excluded_destinations:
        names = [name or "" for name in excluded_destinations]
        query = query.where(func.coalesce(JobRow.destination, "").not_in(names))
    parameters = {"queue": queue, "now": transaction.now}
    if not (job := transaction.session.scalar(query, parameters)):
        reschedule_after_clock_step(transaction)
        job = transaction.session.scalar(query, parameters)
    if job:
        if job.state == JobState.RUNNING:
            job.faults += 1
            job.last_error = "the worker died or timed out"
            transaction.record_event(
                "job.abandoned", job.study_id, job=job.id, attempt=job.attempts
            )
        transition_job(job, "claim")
        job.attempts += 1
        job.created_at = min(job.created_at, transaction.now)
        job.started_at = transaction.now
        job.awaits_destination = False
        set_due_time(job, transaction.now + LEASE_DURATION)
    return job


def get_leased_job(transaction: Transaction, claimed: JobRow) -> JobRow | None:
    """Return the current row of a `claimed` job, or None if the caller has lost its lease."""
    job = transaction.session.get(JobRow, claimed.id)  # an erasure may have deleted it
    is_leased = job and (job.state, job.attempts) == (JobState.RUNNING, claimed.attempts)
    return job if is_leased else None


def postpone_job(
    transaction: Transaction, job: JobRow, error: str, seconds: int | None = None
) -> None:
    """Return a running job to waiting, and audit `error` as the cause.

    It is due again after `seconds`, or by default after an exponential backoff.
    """
    transition_job(job, "postpone")
    job.last_error = error
    delay_seconds = _compute_backoff_seconds(job.attempts) if seconds is None else seconds
    set_due_time(job, transaction.now + timedelta(seconds=delay_seconds))
    record_job_event(transaction, "job.postponed", job)


def postpone_destination(transaction: Transaction, job: JobRow, error: str) -> None:
    """Postpone `job` and all waiting jobs for `job.destination`.

    Only one is retried per backoff interval, which limits attempts and audit events during an
    outage. The others are due before `job`, in case its own objects cause the failure.
    """
    job.awaits_destination = True
    session = transaction.session
    now = transaction.now
    outage_started_at = session.scalar(
        select(func.min(JobRow.started_at)).where(IS_AWAITING_DESTINATION),
        {"destination": job.destination},
    )
    outage_seconds = int((now - (outage_started_at or now)).total_seconds())
    delay_seconds = min(max(outage_seconds, 1), MAX_BACKOFF_SECONDS - 1)
    postpone_job(
        transaction, job, error, max(_compute_backoff_seconds(job.attempts), delay_seconds + 1)
    )
    next_attempt_at = now + timedelta(seconds=delay_seconds)
    waiting_jobs = update(JobRow).filter_by(destination=job.destination, state=JobState.WAITING)
    session.execute(
        waiting_jobs.where(JobRow.due_at <= next_attempt_at).values(
            due_at=next_attempt_at, woken_at=None, awaits_destination=True, last_error=error
        )
    )


def resume_destination(transaction: Transaction, destination: str) -> None:
    """End the delay set by `postpone_destination`. Each job keeps only its own backoff."""
    for job in transaction.session.scalars(
        SELECT_AWAITING_JOBS, {"destination": destination}
    ).all():
        backoff_end = job.started_at and job.started_at + timedelta(
            seconds=_compute_backoff_seconds(job.attempts)
        )
        set_due_time(job, backoff_end or transaction.now)
        job.awaits_destination = False


def _compute_backoff_seconds(attempts: int) -> int:
    return min(1 << min(attempts, 16), MAX_BACKOFF_SECONDS)


def park_job(transaction: Transaction, job: JobRow, error: str) -> None:
    """Park a running job until an administrator retries it, and audit `error` as the cause."""
    transition_job(job, "park")
    job.last_error = error
    record_job_event(transaction, "job.parked", job)


def retry_job(transaction: Transaction, job: JobRow, user: str) -> None:
    """Make a waiting, parked or cancelled job due now for `user`, and reset its fault count."""
    transition_job(job, "retry")
    job.faults = 0
    job.quiet_until = None
    set_due_time(job, transaction.now)
    record_job_event(transaction, "job.retried", job, user=user)


def cancel_job(transaction: Transaction, job: JobRow, user: str) -> None:
    """Cancel a waiting or parked job for `user`. Any other state raises `PermanentError`."""
    transition_job(job, "cancel")
    record_job_event(transaction, "job.cancelled", job, user=user)


def record_job_event(transaction: Transaction, kind: str, job: JobRow, **detail: object) -> None:
    """Record an audit event of `kind` that identifies `job`, with `detail` as further keys."""
    transaction.record_event(
        kind,
        job.study_id,
        job=job.id,
        queue=job.queue,
        result=job.result_id,
        destination=job.destination,
        attempt=job.attempts,
        error=job.last_error,
        **detail,
    )
