"""Queries for the report on a period, which runs from `start` up to but excluding `end`."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, exists, func, select
from sqlalchemy.orm import Session, aliased

from core.domain.study import Status
from db.audit import format_event_time
from db.result_state import IS_WITHDRAWN
from db.statistics import WAS_PULLED
from db.tables import DeliveryRow, EventRow, InstanceRow, ObjectRow, ResultFindingRow, ResultRow
from db.view_events import RESULT_VIEWED_EVENT

BATCH_SIZE = 2000


class StudyOutcome(NamedTuple):
    """The last result that a study got in the period."""

    created_at: datetime
    status: str
    reason: str | None
    modality: str | None
    is_withdrawn: bool
    was_pulled: bool


class ResultTimes(NamedTuple):
    """When a result's last input was received, and when the result was created and first stored."""

    modality: str
    received_at: datetime | None
    created_at: datetime
    stored_at: datetime | None


class CallCount(NamedTuple):
    """The number of studies of one scanner with the same call on one finding of one model."""

    model_label: str
    triage_rank: int
    finding: str
    scanner: str
    call: str
    has_probability: bool
    can_be_absent: bool
    study_count: int


class ModelUse(NamedTuple):
    """The results that one model created in the period."""

    model_label: str
    result_count: int
    first_at: datetime
    last_at: datetime


def match_created(start: datetime, end: datetime) -> ColumnElement[bool]:
    """Return the condition that a result was created in the period."""
    return (ResultRow.created_at >= start) & (ResultRow.created_at < end)


def _match_last_of_study(start: datetime, end: datetime) -> ColumnElement[bool]:
    successor = aliased(ResultRow)
    is_replaced = exists().where(
        successor.predecessor_id == ResultRow.id, successor.created_at < end
    )
    return match_created(start, end) & ~is_replaced


def _match_event_time(start: datetime, end: datetime) -> ColumnElement[bool]:
    first, last = map(format_event_time, (start, end))
    return and_(EventRow.at >= first, EventRow.at < last)


def get_result_time_range(session: Session) -> list[datetime]:
    """Return the creation times of the oldest and the newest result, or an empty list."""
    limits = func.min(ResultRow.created_at), func.max(ResultRow.created_at)
    return [value for limit in limits if (value := session.scalar(select(limit)))]


def count_results(session: Session, start: datetime, end: datetime) -> int:
    """Return the number of results of the period, including superseded ones."""
    return session.scalar(select(func.count(ResultRow.id)).where(match_created(start, end))) or 0


def iterate_study_outcomes(
    session: Session, start: datetime, end: datetime
) -> Iterator[StudyOutcome]:
    """Yield the outcome of each study that got a result in the period."""
    query = select(
        ResultRow.created_at,
        ResultRow.status,
        ResultRow.reason,
        ResultRow.modality,
        IS_WITHDRAWN,
        WAS_PULLED,
    ).where(_match_last_of_study(start, end))
    return map(StudyOutcome._make, session.execute(query.execution_options(yield_per=BATCH_SIZE)))


def iterate_result_times(session: Session, start: datetime, end: datetime) -> Iterator[ResultTimes]:
    """Yield the times of each study's first analysed result. Retrieved studies are excluded."""
    earlier = aliased(ResultRow)
    was_analysed_before = exists().where(
        earlier.study_id == ResultRow.study_id,
        earlier.id < ResultRow.id,
        earlier.modality.is_not(None),
    )
    received_at = select(func.max(InstanceRow.received_at)).where(
        InstanceRow.study_id == ResultRow.study_id, InstanceRow.received_at <= ResultRow.created_at
    )
    stored_at = select(func.min(DeliveryRow.stored_at)).where(
        DeliveryRow.object_id == ObjectRow.id, ObjectRow.result_id == ResultRow.id
    )
    query = select(
        ResultRow.modality,
        received_at.scalar_subquery(),
        ResultRow.created_at,
        stored_at.scalar_subquery(),
    ).where(
        match_created(start, end),
        # As an expression, or SQLite would prefer the status index to that of the time.
        ResultRow.status.concat("") == Status.ANALYSED.value,
        ~was_analysed_before,
        ~WAS_PULLED,
    )
    return map(ResultTimes._make, session.execute(query.execution_options(yield_per=BATCH_SIZE)))


def count_calls(session: Session, start: datetime, end: datetime) -> list[CallCount]:
    """Count the calls of each study's last result, by model and triage rank, unless withdrawn."""
    row = ResultFindingRow
    keys = (
        row.model_label,
        row.triage_rank,
        row.finding,
        ResultRow.scanner,
        row.call,
        row.probability.is_not(None),
        row.can_be_absent,
    )
    query = (
        select(*keys, func.count())
        .join_from(ResultRow, row)
        .where(_match_last_of_study(start, end), ~IS_WITHDRAWN)
        .group_by(*keys)
    )
    return sorted(map(CallCount._make, session.execute(query)))


def list_model_uses(session: Session, start: datetime, end: datetime) -> list[ModelUse]:
    """Return the models that created a result in the period, in order of their first."""
    first_at = func.min(ResultRow.created_at)
    query = (
        select(ResultFindingRow.model_label, func.count(), first_at, func.max(ResultRow.created_at))
        .join_from(ResultRow, ResultFindingRow)
        .where(match_created(start, end), ResultFindingRow.triage_rank == 0)
        .group_by(ResultFindingRow.model_label)
        .order_by(first_at, ResultFindingRow.model_label)
    )
    return [*map(ModelUse._make, session.execute(query))]


def list_events(
    session: Session, start: datetime, end: datetime, kinds: Sequence[str]
) -> Sequence[EventRow]:
    """Return the period's events of `kinds`, in order."""
    query = select(EventRow).where(EventRow.kind.in_(kinds), _match_event_time(start, end))
    return session.scalars(query.order_by(EventRow.number)).all()


def count_user_events(
    session: Session, start: datetime, end: datetime
) -> list[tuple[str, str, int]]:
    """Return `(user name, kind, event count)`. The name is empty for a login of an unknown user."""
    keys = EventRow.user_name, EventRow.kind
    has_user = EventRow.user_name.is_not(None) | (EventRow.kind == "login.failed")
    query = select(*keys, func.count()).where(has_user, _match_event_time(start, end))
    return [
        (name or "", kind, count) for name, kind, count in session.execute(query.group_by(*keys))
    ]


def count_viewed_studies(session: Session, start: datetime, end: datetime) -> dict[str, int]:
    """Return the number of distinct studies that each user opened, by user name."""
    query = (
        select(EventRow.user_name, func.count(EventRow.study_id.distinct()))
        .where(EventRow.kind == RESULT_VIEWED_EVENT, _match_event_time(start, end))
        .group_by(EventRow.user_name)
    )
    return {name or "": count for name, count in session.execute(query)}
