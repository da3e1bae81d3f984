"""Verify a study's row, the words of its patient's name, and its receipts."""

from collections.abc import Callable, Iterator

from core.domain.study import Patient
from db.name_words import extract_name_words
from db.receipts import RECEIVED_EVENT, REPEATED_EVENT
from db.result_digests import compute_study_digest
from db.tables import InstanceRow, NameWordRow, ResultRow, StudyRow
from db.verification.comparison import ExpectedRow, StudyRecords, compare_rows, describe_difference
from db.verification.loading import RowValues, SignedEvent

PatientReader = Callable[[str], Patient | None]
"""Returns the patient of the spool file with a SHA-256, or None if that is not retained."""

RECEIPT_KINDS = RECEIVED_EVENT, REPEATED_EVENT


def find_instance_problems(records: StudyRecords) -> Iterator[str]:
    """Compare each receipt with its event."""
    expected_rows = [
        ExpectedRow(
            event.detail["uid"],
            event.number,
            {
                "sha256": event.detail["sha256"],
                "sender": event.detail["sender"],
                "received_at": event.at,
            },
        )
        for event in records.get_events(RECEIVED_EVENT)
    ]
    return compare_rows(
        "Instance", records.rows[InstanceRow], expected_rows, lambda row: row["sop_instance_uid"]
    )


def find_study_problems(records: StudyRecords, read_patient: PatientReader) -> Iterator[str]:
    """Compare the study's row with the last event that set it."""
    events = records.get_events(*RECEIPT_KINDS, "study.requested", "study.reassigned")
    rows = records.rows[StudyRow]
    if not (rows and events):
        if rows or events:
            yield f"Study {records.study_id} {'has no signed event' if rows else 'is missing'}"
        return
    # A null digest means that the event left the row as it was.
    updates = [event for event in events if event.detail.get("study_digest", True)]
    event = updates[-1] if updates else events[0]
    if problem := _find_study_problem(records, event, read_patient):
        yield f"Study {records.study_id}, of event {event.number}, {problem}"


def _find_study_problem(
    records: StudyRecords, event: SignedEvent, read_patient: PatientReader
) -> str | None:
    [row] = records.rows[StudyRow]
    expected = {"study_uid": event.detail.get("study_uid", row["study_uid"])}
    if not (records.get_events("study.requested") or "study.requested" in records.erased_kinds):
        expected |= {"is_prior_only": False, "pulled_at": None}
    if problem := describe_difference(row, expected):
        return problem
    if digest := event.detail.get("study_digest"):
        if compute_study_digest(row) != digest:
            return "has been changed: its patient, accession number, time or scanner"
    elif problem := describe_difference(row, _infer_identity(records, row, read_patient)):
        return problem
    stored_words = {word_row["word"] for word_row in records.rows[NameWordRow]}
    if stored_words != set(extract_name_words(row["patient_name"])):
        return "has been changed: study_name_words"
    return None


def _infer_identity(
    records: StudyRecords, row: RowValues, read_patient: PatientReader
) -> RowValues:
    """Return the expected patient ID and name of a study whose events have no digest.

    The row then holds the header of the last receipt. That usually equals the signed result, but
    may differ if the instance was excluded or is not analysed yet. Values that cannot be
    determined are omitted.
    """
    receipts = records.get_events(*RECEIPT_KINDS)
    results = records.rows[ResultRow]
    identity = {key: results[-1][key] for key in ("patient_id", "patient_name") if results}
    if not receipts or (results and not describe_difference(row, identity)):
        return {}
    sha256 = receipts[-1].detail["sha256"]
    if patient := read_patient(sha256):
        return {"patient_id": patient.id, "patient_name": patient.name}
    if not identity.get("patient_id"):
        return {}
    if all(receipt.detail["sha256"] == sha256 for receipt in receipts):
        return identity
    analyses = records.get_events("result.created", "result.unchanged")
    used_hashes = {
        item["sha256"] for event in analyses[-1:] for item in event.detail.get("used", ())
    }
    return {"patient_id": identity["patient_id"]} if sha256 in used_hashes else {}
