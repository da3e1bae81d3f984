"""Remove patient data from audit events, and keep who did what and when."""

import json
from collections.abc import Collection, Mapping
from itertools import batched
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session, aliased

from db.database import Transaction
from db.erasure.selection import StudySelection
from db.tables import EventRow

Detail = dict[str, Any]

ERASED_TEXT = "[erased]"
BATCH_SIZE = 500
KEPT_KEYS = frozenset(
    {
        *("result", "results", "by", "predecessor", "as_prior_of", "verdict", "job"),
        *("user", "sender", "address", "peer", "destination", "destinations"),
        *("queue", "attempt", "software", "redacted_by", "receipt"),
    }
)
"""The keys whose values an erased event keeps. Any other key may hold patient data."""


def parse_detail(text: str) -> Detail:
    """Return the detail of an event, or an empty one if someone has replaced it with other text."""
    try:
        detail = json.loads(text)
    except TypeError, ValueError:
        return {}
    return detail if isinstance(detail, dict) else {}


def build_erased_detail(detail: Detail) -> Detail:
    """Return `detail` for an event whose rows are deleted. All its keys stay, for its readers."""
    empty_values: dict[type, object] = {str: ERASED_TEXT, list: [], dict: {}}
    erased = {
        key: value if key in KEPT_KEYS else empty_values.get(type(value))
        for key, value in detail.items()
    }
    return erased | {"erased": True}


def find_study_edits(
    session: Session, study: StudySelection, patient_ids: Collection[str]
) -> dict[int, Detail]:
    """Return the redacted detail, by number, of each event of `study` that must change.

    `patient_ids` are the IDs of the erased patient.
    """
    is_whole = study.is_whole
    kept_ids = {study.get_receipt_patient(receipt).id for receipt in study.kept_receipts}
    erased_ids = {*patient_ids} - kept_ids - {result.patient_id for result in study.kept_results}
    erased_hashes = {receipt.sha256 for receipt in study.erased_receipts}
    erased_hashes -= {receipt.sha256 for receipt in study.kept_receipts}

    def has_erased_file(value: object) -> bool:
        return isinstance(value, dict) and str(value.get("sha256")) in erased_hashes

    def redact_value(key: str, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: redact_value(key, item) for key, item in value.items()}
        if isinstance(value, list):
            return [item for item in value if not has_erased_file(item)]
        if key == "study_digest" and study.is_affected:  # it could confirm a guessed identity
            return None
        is_erased_id = key in ("old", "new", "patient_id") and value in erased_ids
        return ERASED_TEXT if is_erased_id else value

    edits = {}
    query = select(EventRow.number, EventRow.detail).filter_by(study_id=study.row.id)
    for number, text in session.execute(query):
        detail = parse_detail(text)
        is_erased = (
            is_whole or has_erased_file(detail) or detail.get("result") in [*study.result_ids]
        )
        redacted = build_erased_detail(detail) if is_erased else redact_value("", detail)
        if redacted != detail:
            edits[number] = redacted
    return edits


def apply_edits(transaction: Transaction, edits: Mapping[int, Detail], redacted_by: int) -> None:
    """Store `edits`, each with the number of the event that records the erasure, `redacted_by`."""
    previous = aliased(EventRow)
    query = select(EventRow, previous.mac).outerjoin(
        previous, previous.number == EventRow.number - 1
    )
    for numbers in batched(edits, BATCH_SIZE, strict=False):
        rows = transaction.session.execute(query.where(EventRow.number.in_(numbers))).all()
        for event, previous_mac in rows:
            transaction.trail.redact(
                event, previous_mac or "", edits[event.number] | {"redacted_by": redacted_by}
            )
        transaction.session.flush()
