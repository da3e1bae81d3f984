"""Export audit events as JSON Lines or CSV, optionally pseudonymised."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal

from db import events
from db.database import Database, Session
from db.event_details import parse_event_detail
from db.events import EventSearch
from db.patients import build_person_key_function
from db.search import check_date_range
from db.tables import EventRow, StudyRow
from services.result_export import PseudonymFunction, format_csv_line

EVENT_COLUMNS = ("number", "at", "kind", "user_name", "study_id", "detail")
USER_KEYS = frozenset({"user", "of"})
# A list of what is safe, so that a key that is added to an event later cannot leak.
RETAINED_KEYS = frozenset(
    {
        *("result", "results", "predecessor", "by", "as_prior_of", "last", "studies", "verdict"),
        *("finding", "is_present", "status", "model", "bundle_sha256", "duty"),
        *("modality", "role", "software", "keys", "job", "queue", "attempt", "output"),
        *("sender", "peer", "destination", "destinations", "to", "receipts", "file_count"),
        *("pseudonymised", "events", "problem_count", "days", "erased", "redacted_by"),
        "study_count",
    }
)
RETAINED_OUTCOME_KEYS = "status", "reason", "model", "findings"
PATIENT_CACHE_SIZE = 4096


def export_events(
    database: Database,
    search: EventSearch,
    user: str,
    file_format: Literal["csv", "json"],
    *,
    pseudonymise: bool,
) -> Iterator[str]:
    """Audit the export under the name `user`, and return the lines of the events, from the newest.

    Raises `PermanentError` for a reversed date range.
    """

    def generate_lines() -> Iterator[str]:
        if file_format == "csv":
            yield format_csv_line(EVENT_COLUMNS)
        with database.read() as session:
            rows = events.iterate_events(session, search)
            if pseudonymise:
                rows = _pseudonymise_events(session, rows, database.trail.make_pseudonym)
            for row in rows:
                if file_format == "csv":
                    yield format_csv_line([getattr(row, column) for column in EVENT_COLUMNS])
                else:
                    yield f"{json.dumps(events.serialise_event(row))}\n"

    check_date_range(search.since, search.until)
    database.record_event(
        events.EVENTS_EXPORTED_EVENT,
        user=user,
        search=search.model_dump(exclude_none=True),
        pseudonymised=pseudonymise,
    )
    return generate_lines()


def _pseudonymise_events(
    session: Session, rows: Iterator[EventRow], make_pseudonym: PseudonymFunction
) -> Iterator[EventRow]:
    """Yield copies of `rows` with the pseudonyms that the export of results uses."""
    get_person_key = build_person_key_function(session)

    @lru_cache(PATIENT_CACHE_SIZE)
    def get_study_pseudonyms(study_id: int | None) -> dict[str, str]:
        study = session.get(StudyRow, study_id) if study_id else None
        if not study:
            return {}
        pseudonyms = {"study_uid": make_pseudonym("study", study.study_uid)}
        if study.patient_id:
            person_key = get_person_key(study.study)
            pseudonyms["patient_id"] = make_pseudonym("patient", *person_key)
        return pseudonyms

    for row in rows:
        detail = _pseudonymise_detail(row.kind, parse_event_detail(row.detail), make_pseudonym)
        yield EventRow(
            number=row.number,
            at=row.at,
            kind=row.kind,
            user_name=detail.get("user"),
            study_id=row.study_id,
            detail=json.dumps(detail | get_study_pseudonyms(row.study_id), sort_keys=True),
        )


def _pseudonymise_detail(
    kind: str, detail: dict[str, Any], make_pseudonym: PseudonymFunction
) -> dict[str, Any]:
    retained = {key: value for key, value in detail.items() if key in RETAINED_KEYS}
    retained |= {key: make_pseudonym("user", detail[key]) for key in USER_KEYS if detail.get(key)}
    if kind in ("result.withdrawn", "result.withheld"):  # other reasons may quote a peer
        retained["reason"] = detail.get("reason")
    if outcome := detail.get("outcome"):
        retained["outcome"] = {key: outcome.get(key) for key in RETAINED_OUTCOME_KEYS}
    if search := detail.get("search"):
        retained["search_fields"] = sorted(search)
    return retained
