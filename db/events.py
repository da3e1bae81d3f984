"""Queries on the events of the audit trail."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Select, bindparam, select
from sqlalchemy.orm import InstrumentedAttribute, Session

from core.config.validation import StrictModel
from core.errors import PermanentError
from db.audit import format_event_time
from db.disclosure_kinds import EXPORT_KINDS, QUEUE_VIEWED_EVENT
from db.disclosures import find_disclosures
from db.event_details import parse_event_detail
from db.history import find_result_ids
from db.result_digests import RESULT_CREATED_EVENT
from db.search import ResultSearch
from db.tables import EventRow, ResultRow, StudyRow
from db.tables.audit import IS_DISCLOSURE
from db.text_queries import get_distinct_values, match_any_case, match_user_text

EVENTS_LISTED_EVENT = "events.listed"
EVENTS_EXPORTED_EVENT = "events.exported"
SERVICE_STARTED_EVENT = "service.started"
PATIENT_ID_KINDS = "patients.merged", "patients.unmerged", "upload.analysed"
"""Events that state a patient ID, but belong to no study."""
BATCH_SIZE = 500


class EventSearch(StrictModel):
    """Filters on audit events. An event must match every filter that is set."""

    kind: str | None = None
    user: str | None = None
    patient: str | None = None
    since: date | None = None
    until: date | None = None
    """`since` and `until` are inclusive, and in UTC."""

    def build_query(self, session: Session) -> Select[EventRow]:
        """Return the query for the matching events, from the newest."""
        conditions = [*self.build_column_conditions()]
        if self.patient:
            conditions.append(PatientEvents(session, self.patient).build_condition(conditions))
        query = select(EventRow).where(*conditions)
        return query.order_by(EventRow.at.desc(), EventRow.number.desc())

    def build_column_conditions(self) -> Iterator[ColumnElement[bool]]:
        """Yield the conditions of all filters but `patient`."""
        for column, user_text in ((EventRow.kind, self.kind), (EventRow.user_name, self.user)):
            if user_text:
                yield match_user_text(column, user_text)
        if self.since:
            yield EventRow.at >= self.since.isoformat()
        if self.until and self.until < date.max:
            yield EventRow.at < (self.until + timedelta(days=1)).isoformat()


class PatientEvents:
    """Finds every event that concerns a patient ID, in any case, or an ID merged with it."""

    def __init__(self, session: Session, patient_id: str) -> None:
        self._session = session
        search = ResultSearch(patient=patient_id)
        merged_ids = [merged_id for _, merged_id in search.find_merged_identifiers(session)]
        self._patient_ids = {value.strip().casefold() for value in (patient_id, *merged_ids)}
        self._result_ids = find_result_ids(session, search)
        has_id = match_any_case(StudyRow.patient_id, patient_id) | StudyRow.patient_id.in_(
            merged_ids
        )
        self._study_ids = {
            *session.scalars(select(ResultRow.study_id).where(*search.build_conditions(session))),
            *session.scalars(select(StudyRow.id).where(has_id)),
        }

    def build_condition(self, filters: Sequence[ColumnElement[bool]]) -> ColumnElement[bool]:
        """Return the condition on `audit_events`. It is valid only together with `filters`."""
        numbers = set(find_disclosures(self._session, self._result_ids, *filters))
        is_other = EventRow.kind.in_(
            [*PATIENT_ID_KINDS, EVENTS_LISTED_EVENT, EVENTS_EXPORTED_EVENT, QUEUE_VIEWED_EVENT]
        )
        # A subquery, so that SQLite scans its covering index and not the table.
        searches_by_id = select(EventRow.number).where(
            IS_DISCLOSURE, EventRow.detail.contains('"patient": '), *filters
        )
        query = select(EventRow).where(is_other | EventRow.number.in_(searches_by_id), *filters)
        for event in self._session.scalars(query.execution_options(yield_per=BATCH_SIZE)):
            if self._is_mentioned(event):
                numbers.add(event.number)
        return self._match_studies() | _match_integers(EventRow.number, numbers)

    def _match_studies(self) -> ColumnElement[bool]:
        return _match_integers(EventRow.study_id, self._study_ids)

    def _is_mentioned(self, event: EventRow) -> bool:
        detail = parse_event_detail(event.detail)
        search = detail.get("search", {})
        patient_ids = [
            search.get("patient"),
            detail.get("outcome", {}).get("patient_id"),
            *(patient_id for _, patient_id in detail.get("identifiers", ())),
        ]
        if any(value and value.strip().casefold() in self._patient_ids for value in patient_ids):
            return True
        if event.kind != EVENTS_EXPORTED_EVENT or "patient" in search:
            return not self._study_ids.isdisjoint(detail.get("studies", ()))
        exported = EventSearch(**{key: search.get(key) for key in EventSearch.model_fields})
        query = select(EventRow.number).where(
            self._match_studies(),
            EventRow.number < event.number,
            *exported.build_column_conditions(),
        )
        return self._session.scalar(query.limit(1)) is not None


def _match_integers(
    column: InstrumentedAttribute[Any], values: Collection[int]
) -> ColumnElement[bool]:
    """The values are rendered as literals, as they may exceed the limit on bound parameters."""
    return column.in_(bindparam(None, sorted(values), expanding=True, literal_execute=True))


def get_event_page(
    session: Session, search: EventSearch, limit: int, offset: int
) -> list[EventRow]:
    """Return `limit` events that match `search` after the first `offset`, from the newest."""
    return list(session.scalars(search.build_query(session).offset(offset).limit(limit)))


def iterate_events(session: Session, search: EventSearch) -> Iterator[EventRow]:
    """Yield all events that match `search`, from the newest, without loading them all at once."""
    yield from session.scalars(search.build_query(session).execution_options(yield_per=BATCH_SIZE))


def list_event_kinds(session: Session) -> list[str]:
    """Return the kinds of event that occur in the audit trail, in ascending order."""
    return get_distinct_values(session, EventRow.kind)


def get_result_events(session: Session, result: ResultRow) -> Sequence[EventRow]:
    """Return the events of the result's study and of the exports that included it, in order."""
    is_later = EventRow.at >= format_event_time(result.created_at)
    exports = [*find_disclosures(session, [result.id], EventRow.kind.in_(EXPORT_KINDS), is_later)]
    is_match = (EventRow.study_id == result.study_id) | _match_integers(EventRow.number, exports)
    return sorted(session.scalars(select(EventRow).where(is_match)), key=lambda row: row.number)


def group_consecutive_events(events: Sequence[EventRow]) -> list[list[EventRow]]:
    """Group adjacent events of the same kind and user, such as a CT's hundreds of instances."""
    return [[*group] for _, group in groupby(events, lambda event: (event.kind, event.user_name))]


def serialise_event(event: EventRow) -> dict[str, Any]:
    """Return the documented JSON object of `event`, with its detail keys at the top level."""
    detail = parse_event_detail(event.detail)
    return {"event": event.number, "at": event.at, "kind": event.kind, **detail}


def get_creation_detail(session: Session, result: ResultRow) -> dict[str, Any]:
    """Return the detail of the `result.created` event of `result`, or raise `PermanentError`."""
    study_events = session.scalars(select(EventRow).filter_by(study_id=result.study_id))
    for detail in (
        parse_event_detail(event.detail)
        for event in study_events
        if event.kind == RESULT_CREATED_EVENT
    ):
        if detail.get("result") == result.id:
            return dict(detail)
    raise PermanentError(f"result {result.id} has no event; run `lungward audit verify`")


def get_last_started_settings(session: Session, role: str) -> dict[str, Any] | None:
    """Return the settings with which `role` last started, or None if it never has."""
    start_events = session.scalars(EventSearch(kind=SERVICE_STARTED_EVENT).build_query(session))
    details = (parse_event_detail(event.detail) for event in start_events)
    return next((detail["settings"] for detail in details if detail.get("role") == role), None)
