"""Changes of model, and each user's access, in a period."""

from collections import Counter, defaultdict
from datetime import datetime
from typing import NamedTuple

from db import period_statistics
from db.database import Session
from db.disclosure_kinds import EXPORT_KINDS, LIST_KINDS
from db.event_details import MALFORMED_DETAIL_KEY, parse_event_detail
from db.events import EVENTS_EXPORTED_EVENT, EVENTS_LISTED_EVENT
from db.verdicts import VERDICT_RECORDED_EVENT, VERDICT_RETRACTED_EVENT
from db.view_events import RESULT_VIEWED_EVENT
from services.committee_report.period import Period

MODEL_SETTING_KEYS = "model", "ct_model", "rules"
ROLE_CHANGES = {"live": "made live", "shadow": "started in shadow", None: "ended its shadow run"}
STUDIES_COLUMN = "Studies opened"
OTHER_COLUMN = "Other actions"
KINDS_BY_COLUMN = {
    "Views": (RESULT_VIEWED_EVENT,),
    "Lists and searches": (*LIST_KINDS, EVENTS_LISTED_EVENT),
    "Exports": (*EXPORT_KINDS, EVENTS_EXPORTED_EVENT),
    "Verdicts": (VERDICT_RECORDED_EVENT, VERDICT_RETRACTED_EVENT),
    "Logins": ("login.succeeded",),
    "Failed logins": ("login.failed",),
}
ACCESS_COLUMNS = STUDIES_COLUMN, *KINDS_BY_COLUMN, OTHER_COLUMN


class ModelChange(NamedTuple):
    """An audit event that added a model, changed its role, or changed a setting that names one."""

    at: datetime
    event_number: int
    description: str
    user: str | None


def list_model_changes(session: Session, period: Period) -> list[ModelChange]:
    """Return the changes of `period`, in order."""
    changes = []
    kinds = "model.added", "model.assigned", "settings.changed"
    for event in period_statistics.list_events(session, *period.time_range, kinds):
        detail = parse_event_detail(event.detail)
        if MALFORMED_DETAIL_KEY in detail:
            description = f"A malformed {event.kind} event"
        elif event.kind == "model.added":
            description = f"{detail['model']} added"
        elif event.kind == "model.assigned":
            description = f"{detail['model']} {ROLE_CHANGES[detail['duty']]}"
        elif keys := [key for key in MODEL_SETTING_KEYS if key in detail["keys"]]:
            description = f"Settings of {detail['role']} changed: {', '.join(keys)}"
        else:
            continue
        at = datetime.fromisoformat(event.at)
        changes.append(ModelChange(at, event.number, description, event.user_name))
    return changes


def count_access(session: Session, period: Period) -> dict[str, Counter[str]]:
    """Return the counts of `ACCESS_COLUMNS` by user name, from the most studies opened."""
    columns = {kind: column for column, kinds in KINDS_BY_COLUMN.items() for kind in kinds}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for name, kind, count in period_statistics.count_user_events(session, *period.time_range):
        if kind != "login.ended":
            counts[name][columns.get(kind, OTHER_COLUMN)] += count
    for name, count in period_statistics.count_viewed_studies(session, *period.time_range).items():
        counts[name][STUDIES_COLUMN] = count
    return dict(sorted(counts.items(), key=lambda item: (-item[1][STUDIES_COLUMN], item[0])))
