"""Find the lists, searches and exports that showed given results, though they name no study."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, or_, select, true
from sqlalchemy.orm import Session

from db.event_details import parse_event_detail
from db.history import find_result_ids, get_max_result_id
from db.search import ResultSearch
from db.tables import EventRow, ResultRow
from db.tables.audit import IS_DISCLOSURE

BATCH_SIZE = 2000
MAX_PREFILTER_IDS = 50


def describe_search(session: Session, search: ResultSearch) -> dict[str, Any]:
    """Return the event detail that identifies the results that `search` matches now.

    Results are immutable, so the search and the newest result ID, `last`, usually suffice.
    """
    detail: dict[str, Any] = {
        "search": search.model_dump(exclude_none=True),
        "merged": search.find_merged_identifiers(session),
        "last": get_max_result_id(session),
    }
    if search.created_range:  # the server's time zone may change
        detail["created_range"] = search.created_range
    # A name may be corrected later, so repeating the search would not give the same results.
    if search.has_identity_filter:
        result_ids = find_result_ids(session, search)
        detail["results"] = [row_id for row_id in result_ids if row_id <= detail["last"]]
    return detail


def find_disclosures(
    session: Session, result_ids: Collection[int], *conditions: ColumnElement[bool]
) -> Iterator[int]:
    """Yield the number of each list or export in `conditions` that showed any of `result_ids`."""
    expected_ids = set(result_ids)
    if not expected_ids:
        return
    matches_by_search: dict[str, list[tuple[int, datetime]]] = {}
    query = select(EventRow.number, EventRow.at, EventRow.detail).where(
        IS_DISCLOSURE, *conditions, _build_prefilter(expected_ids)
    )
    for number, at, text in session.execute(query.execution_options(yield_per=BATCH_SIZE)):
        detail = parse_event_detail(text)
        if "results" in detail:
            if not expected_ids.isdisjoint(detail["results"]):
                yield number
        elif "search" in detail:
            key = repr([detail.get(name) for name in ("search", "merged", "created_range")])
            if key not in matches_by_search:
                matches_by_search[key] = _repeat_search(session, detail, expected_ids)
            # In revision 0001, `lungward history` recorded only its search.
            if any(
                result_id <= detail["last"]
                if "last" in detail
                else created_at <= datetime.fromisoformat(at)
                for result_id, created_at in matches_by_search[key]
            ):
                yield number


def _build_prefilter(result_ids: Collection[int]) -> ColumnElement[bool]:
    """Exclude most lists in SQL, which is much faster than parsing each."""
    if len(result_ids) > MAX_PREFILTER_IDS:
        return true()
    has_list = EventRow.detail.contains('"results": [')
    return or_(~has_list, *(EventRow.detail.contains(str(row_id)) for row_id in result_ids))


def _repeat_search(
    session: Session, detail: dict[str, Any], result_ids: Collection[int]
) -> list[tuple[int, datetime]]:
    """Return the ID and creation time of those of `result_ids` that a recorded search matches."""
    search = ResultSearch.model_validate(
        detail["search"] | {"created_since": None, "created_until": None}
    )
    merged = detail["merged"] if "merged" in detail else search.find_merged_identifiers(session)
    query = select(ResultRow.id, ResultRow.created_at).where(
        ResultRow.id.in_(result_ids),
        *search.build_replay_conditions(session, [(pair[0], pair[1]) for pair in merged]),
    )
    if created_range := detail.get("created_range"):
        start, end = map(datetime.fromisoformat, created_range)
        query = query.where(ResultRow.created_at >= start, ResultRow.created_at < end)
    return [(result_id, created_at) for result_id, created_at in session.execute(query)]
