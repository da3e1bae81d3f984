"""Queries for the scheduler: which due jobs no worker has been notified of."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import bindparam, func, select, update
from sqlalchemy.orm import Session

from db import jobs
from db.tables import JobRow

# Built once, as every process runs these statements at least once a second.
NEEDS_NOTIFICATION = jobs.IS_DUE & (
    JobRow.woken_at.is_(None) | (JobRow.woken_at < bindparam("stale_before"))
)
SELECT_UNNOTIFIED = select(JobRow.queue, JobRow.woken_at).where(NEEDS_NOTIFICATION)
SELECT_ONE_UNNOTIFIED = SELECT_UNNOTIFIED.limit(1)
MARK_NOTIFIED = update(JobRow).where(NEEDS_NOTIFICATION).values(woken_at=jobs.NOW)
SELECT_NEXT_DUE_TIME = select(func.min(JobRow.due_at)).where(jobs.IS_OPEN, JobRow.due_at > jobs.NOW)


def has_unnotified_job(session: Session, now: datetime, stale_before: datetime) -> bool:
    """Return whether a due job has had no notification, or none since `stale_before`."""
    parameters = {"now": now, "stale_before": stale_before}
    return session.connection().execute(SELECT_ONE_UNNOTIFIED, parameters).first() is not None


def mark_jobs_notified(
    session: Session, now: datetime, stale_before: datetime
) -> Sequence[tuple[jobs.Queue, datetime | None]]:
    """Mark the jobs that `has_unnotified_job` looks for as notified at `now`.

    Returns the queue of each job, and the time of its previous notification or None.
    """
    session.flush()  # statements on the connection bypass autoflush
    parameters = {"now": now, "stale_before": stale_before}
    rows = session.connection().execute(SELECT_UNNOTIFIED, parameters).all()
    session.connection().execute(MARK_NOTIFIED, parameters)
    return [(jobs.Queue(queue), notified_at) for queue, notified_at in rows]


def get_next_due_time(session: Session, now: datetime) -> datetime | None:
    """Return the earliest time after `now` at which an open job becomes due."""
    due_at: datetime | None = session.connection().scalar(SELECT_NEXT_DUE_TIME, {"now": now})
    return due_at


def has_job_ahead_of_clock(session: Session, now: datetime) -> bool:
    """Return whether an open job was scheduled before the clock stepped back to `now`."""
    return session.scalar(select(JobRow.id).where(jobs.is_ahead_of_clock(now)).limit(1)) is not None
