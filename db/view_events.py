"""Query the audit trail for a user's views of a result."""

from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from db.audit import format_event_time
from db.event_details import parse_event_detail
from db.tables import EventRow, ResultRow

RESULT_VIEWED_EVENT = "result.viewed"


def has_viewed_since(session: Session, user_name: str, result: ResultRow, since: datetime) -> bool:
    """Return whether an event at or after the UTC time `since` records a view of `result`."""
    query = select(EventRow.detail).where(
        EventRow.study_id == result.study_id,
        EventRow.kind == RESULT_VIEWED_EVENT,
        EventRow.user_name == user_name,
        EventRow.at >= format_event_time(since),
    )
    return any(
        parse_event_detail(text).get("result") == result.id for text in session.scalars(query)
    )
