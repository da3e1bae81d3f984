"""Statistics of unfinished jobs, for health checks and job lists."""

import threading
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import product
from typing import NamedTuple

from sqlalchemy import ColumnElement, exists, func, select
from sqlalchemy.orm import InstrumentedAttribute, Session

from core.domain.findings import Call
from db.audit import format_event_time
from db.jobs import (
    CLOCK_TOLERANCE,
    IS_DUE,
    IS_OPEN,
    IS_UNFINISHED,
    LEASE_DURATION,
    JobState,
    Queue,
    is_ahead_of_clock,
)
from db.tables import (
    DeliveryRow,
    EventRow,
    InstanceRow,
    JobRow,
    ObjectRow,
    ResultFindingRow,
    ResultRow,
    StudyRow,
)
from db.text_queries import get_distinct_values

STALLED_AFTER = timedelta(minutes=2)
STUCK_AFTER = timedelta(seconds=20)
"""A delivery that has run for this long is reported."""
UNROUTED_REPORTING_PERIOD = timedelta(days=7)
COUNT_BATCH_SIZE = 100_000
MAX_UNROUTED_EVENTS = 1000


@dataclass(frozen=True)
class Backlog:
    """The unfinished jobs of a queue or a destination. The field names are public JSON keys."""

    waiting: int
    running: int
    parked: int
    oldest_seconds: float
    """The age of the oldest job that is waiting or running."""
    last_error: str | None


class _JobGroup(NamedTuple):
    queue: str
    destination: str | None
    state: str
    job_count: int
    oldest_created_at: datetime


class BacklogSnapshot:
    """The unfinished jobs, counted in one statement so that none is missed between two queues."""

    def __init__(self, session: Session, now: datetime) -> None:
        self._session = session
        self._now = now
        keys = JobRow.queue, JobRow.destination, JobRow.state
        query = select(*keys, func.count(), func.min(JobRow.created_at)).where(IS_UNFINISHED)
        self._groups = [*map(_JobGroup._make, session.execute(query.group_by(*keys)))]

    @property
    def destinations(self) -> set[str]:
        """The destinations that have an unfinished job."""
        return {group.destination for group in self._groups if group.destination}

    def summarise_queue(self, queue: Queue) -> Backlog:
        """Return the backlog of `queue`."""
        groups = [group for group in self._groups if group.queue == queue]
        return self._summarise_groups(groups, JobRow.queue == queue)

    def summarise_destination(self, destination: str) -> Backlog:
        """Return the backlog of `destination`."""
        groups = [group for group in self._groups if group.destination == destination]
        return self._summarise_groups(groups, JobRow.destination == destination)

    def _summarise_groups(
        self, groups: Sequence[_JobGroup], condition: ColumnElement[bool]
    ) -> Backlog:
        waiting_count, running_count, parked_count = (
            sum(group.job_count for group in groups if group.state == state)
            for state in (JobState.WAITING, JobState.RUNNING, JobState.PARKED)
        )
        open_times = [group.oldest_created_at for group in groups if group.state != JobState.PARKED]
        oldest_seconds = (self._now - min([self._now, *open_times])).total_seconds()
        select_last_error = (
            select(JobRow.last_error)
            .where(condition, IS_UNFINISHED, JobRow.last_error.is_not(None))
            .order_by(JobRow.started_at.desc().nulls_last())
            .limit(1)
        )
        last_error = self._session.scalar(select_last_error) if groups else None
        return Backlog(waiting_count, running_count, parked_count, oldest_seconds, last_error)


def count_open_jobs(session: Session) -> int:
    """Count the jobs that are waiting or running."""
    return session.scalar(select(func.count(JobRow.id)).where(IS_OPEN)) or 0


def get_last_receive_time(session: Session) -> datetime | None:
    """Return when the newest stored instance was received, or None if there is none."""
    return session.scalar(select(InstanceRow.received_at).order_by(InstanceRow.id.desc()).limit(1))


def is_stalled(session: Session, now: datetime, queue: Queue) -> bool:
    """Return whether `queue` has an overdue job and no sign of a worker.

    A job is overdue after `STALLED_AFTER`. A valid lease, or a job that was claimed within that
    period, shows that a worker is running.
    """
    in_queue = select(JobRow.id).filter_by(queue=queue).limit(1)
    since = now - STALLED_AFTER
    # Any live worker reschedules jobs that are ahead of the clock within a second.
    has_overdue_job = session.scalar(in_queue.where(IS_DUE), {"now": since}) or session.scalar(
        in_queue.where(is_ahead_of_clock(now + STALLED_AFTER))
    )
    was_started_recently = (JobRow.started_at > since) & (
        JobRow.started_at <= now + CLOCK_TOLERANCE
    )
    is_leased = (JobRow.state == JobState.RUNNING) & JobRow.due_at.between(
        now, now + LEASE_DURATION + CLOCK_TOLERANCE
    )
    return bool(has_overdue_job) and not (
        session.scalar(in_queue.where(was_started_recently))
        or session.scalar(in_queue.where(is_leased))
    )


def find_failing_destinations(session: Session) -> Sequence[str | None]:
    """Return the destinations of deliveries that await a retry or are being retried."""
    is_postponed = (JobRow.state == JobState.WAITING) & (JobRow.attempts > 0)
    query = select(JobRow.destination).filter_by(queue=Queue.DELIVER).where(IS_OPEN)
    return session.scalars(query.where(is_postponed | (JobRow.attempts > 1)).distinct()).all()


def find_stuck_destinations(session: Session, now: datetime) -> Sequence[str | None]:
    """Return the destinations of deliveries that have been running for `STUCK_AFTER`."""
    query = select(JobRow.destination).filter_by(queue=Queue.DELIVER, state=JobState.RUNNING)
    rows = session.execute(query.add_columns(JobRow.started_at))
    # Filtered in Python, as the planner might scan the index of `started_at` from its start.
    return sorted({name for name, started_at in rows if started_at <= now - STUCK_AFTER})


def count_unrouted_studies(session: Session, now: datetime) -> int:
    """Count the studies whose result recently had no destination, and still has none."""
    since = format_event_time(now - UNROUTED_REPORTING_PERIOD)
    events = (
        select(EventRow.study_id)
        .where(EventRow.kind == "result.unrouted", EventRow.at >= since)
        .order_by(EventRow.at.desc())
        .limit(MAX_UNROUTED_EVENTS)
        .subquery()
    )
    has_delivery = exists().where(
        ResultRow.study_id == events.c.study_id,
        ObjectRow.result_id == ResultRow.id,
        DeliveryRow.object_id == ObjectRow.id,
    )
    study_count = select(func.count(events.c.study_id.distinct())).where(~has_delivery)
    return session.scalar(study_count) or 0


class IncrementalCounter[Key: Hashable](ABC):
    """Counts rows that belong to the results of one database, reading each row only once.

    Results are append-only and writes are serial, so every new result has a higher ID.
    """

    def __init__(self, result_id: InstrumentedAttribute[int]) -> None:
        self._result_id = result_id.expression
        self._counts: Counter[Key] = Counter()
        self._last_id = 0
        self._lock = threading.Lock()

    def get_counts(self, session: Session) -> dict[Key, int]:
        """Return the number of rows for each key that occurs."""
        with self._lock:
            last_id = session.scalar(select(func.max(ResultRow.id))) or 0
            if last_id < self._last_id:  # a backup was restored
                self._counts.clear()
                self._last_id = 0
            if not self._last_id and session.connection().dialect.name == "sqlite":
                # As an expression, so that SQLite reads a covering index and not the table. On
                # PostgreSQL, one query over all rows could exceed the call timeout.
                self._counts.update(self._count_by_index(session, self._result_id + 0 <= last_id))
                self._last_id = last_id
            while self._last_id < last_id:
                batch_end = min(self._last_id + COUNT_BATCH_SIZE, last_id)
                is_in_batch = self._result_id.between(self._last_id + 1, batch_end)
                self._counts.update(self._count_rows(session, is_in_batch))
                self._last_id = batch_end
            return dict(self._counts)

    @abstractmethod
    def _count_rows(self, session: Session, condition: ColumnElement[bool]) -> dict[Key, int]:
        """Count the rows that match `condition`, grouped in the column order of an index."""

    def _count_by_index(self, session: Session, condition: ColumnElement[bool]) -> dict[Key, int]:
        """Like `_count_rows`, for a `condition` that nearly all rows match."""
        return self._count_rows(session, condition)


class ResultCounter(IncrementalCounter[str]):
    """Counts results by status."""

    def __init__(self) -> None:
        super().__init__(ResultRow.id)

    def count_by_status(self, session: Session) -> dict[str, int]:
        """Return the number of results of each status that occurs."""
        return self.get_counts(session)

    def _count_rows(self, session: Session, condition: ColumnElement[bool]) -> dict[str, int]:
        query = select(ResultRow.status, func.count()).group_by(ResultRow.status)
        return dict(session.execute(query.where(condition)).all())


class CallCounter(IncrementalCounter[tuple[str, str, str]]):
    """Counts the findings of results by `(model_label, finding, call)`."""

    def __init__(self) -> None:
        super().__init__(ResultFindingRow.result_id)

    def _count_rows(
        self, session: Session, condition: ColumnElement[bool]
    ) -> dict[tuple[str, str, str], int]:
        row = ResultFindingRow
        keys = row.finding, row.call, row.model_label
        query = select(*keys, func.count()).where(condition)
        return {
            (model_label, finding, call): count
            for finding, call, model_label, count in session.execute(query.group_by(*keys))
        }

    def _count_by_index(
        self, session: Session, condition: ColumnElement[bool]
    ) -> dict[tuple[str, str, str], int]:
        """Count each key's range of the index, as GROUP BY compares three strings for each row."""
        row = ResultFindingRow
        counts = {}
        for model_label, finding, call in product(
            get_distinct_values(session, row.model_label),
            get_distinct_values(session, row.finding),
            Call,
        ):
            keys = {"model_label": model_label, "finding": finding, "call": call.value}
            query = select(func.count()).select_from(row).filter_by(**keys).where(condition)
            if count := session.scalar(query):
                counts[model_label, finding, call.value] = count
        return counts


def find_jobs_by_state(
    session: Session, states: Sequence[JobState], limit: int
) -> Sequence[tuple[JobRow, StudyRow]]:
    """Return the newest `limit` jobs in `states` with their studies, oldest first."""
    # Nearly all jobs are done. An expression makes SQLite read them from the newest, instead of
    # sorting all that the index on `state` gives.
    state = JobRow.state.concat("") if JobState.DONE in states else JobRow.state
    query = select(JobRow, StudyRow).join(StudyRow).where(state.in_(states))
    return [
        (job, study)
        for job, study in session.execute(query.order_by(JobRow.id.desc()).limit(limit))
    ][::-1]


def find_idle_jobs(
    session: Session, *, only_parked: bool, destination: str | None
) -> Sequence[JobRow]:
    """Return the parked and, unless `only_parked`, waiting jobs; all if `destination` is None."""
    states = [JobState.PARKED] if only_parked else [JobState.PARKED, JobState.WAITING]
    query = select(JobRow).where(JobRow.state.in_(states))
    return session.scalars(query.filter_by(destination=destination) if destination else query).all()
