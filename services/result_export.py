"""Export results as JSON records or CSV, optionally pseudonymised."""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import timedelta
from io import StringIO
from typing import Any

from core.domain.location import Location
from core.domain.report_text import format_location
from core.spreadsheet import escape_formula
from db.database import Database
from db.disclosure_kinds import RESULTS_EXPORTED_EVENT, SHADOWS_EXPORTED_EVENT
from db.disclosures import describe_search
from db.history import HistoryEntry, iterate_history
from db.patients import build_person_key_function
from db.search import ResultSearch
from db.shadow_results import iterate_shadow_records

ExportRecord = dict[str, Any]
PseudonymFunction = Callable[..., str]

RESULT_COLUMNS = (
    "id",
    "patient_id",
    "patient_name",
    "issuer",
    "accession",
    "study_uid",
    "acquired_at",
    "created_at",
    "status",
    "reason",
    "superseded",
    "withdrawn",
)
FINDING_COLUMNS = ("model", "model_version", "finding", "call", "probability", "change")
DETAIL_COLUMNS = ("prevalence", "side", "location")
VERDICT_COLUMNS = ("verdict", "readers_present", "readers_absent")
TABLE_COLUMNS = RESULT_COLUMNS + FINDING_COLUMNS + DETAIL_COLUMNS + VERDICT_COLUMNS
MAX_DATE_SHIFT_DAYS = 365


def export_results(
    database: Database,
    search: ResultSearch,
    user: str,
    *,
    pseudonymise: bool,
    newest_first: bool = False,
) -> Iterator[ExportRecord]:
    """Yield a record for each result that matches the resolved `search`, in order of acquisition.

    The export is audited under the name `user` before the first record is yielded.
    """
    with database.read() as session:
        detail = describe_search(session, search)
    database.record_event(RESULTS_EXPORTED_EVENT, user=user, pseudonymised=pseudonymise, **detail)
    audited_ids = set(detail.get("results", ()))
    with database.read() as session:
        get_person_key = build_person_key_function(session)
        for entry in iterate_history(
            session, search, detail["last"], newest_first=newest_first, defer_display_columns=True
        ):
            if search.has_identity_filter and entry.result.id not in audited_ids:
                continue
            if pseudonymise:
                person_key = get_person_key(entry.result.study)
                yield _serialise_pseudonymised(entry, person_key, database.trail.make_pseudonym)
            else:
                yield serialise_entry(entry)


def export_shadow_results(
    database: Database, model: str | None, user: str
) -> Iterator[ExportRecord]:
    """Yield the shadow results of `model`, or of all models, after auditing them for `user`."""
    with database.read() as session:
        result_ids = {record["result"] for record in iterate_shadow_records(session, model=model)}
    database.record_event(SHADOWS_EXPORTED_EVENT, user=user, results=sorted(result_ids))
    with database.read() as session:
        for record in iterate_shadow_records(session, model=model):
            if record["result"] in result_ids:
                yield record


def serialise_entry(entry: HistoryEntry) -> ExportRecord:
    """Return the documented JSON object of a result."""
    result = entry.result
    prior = entry.prior
    comparison = entry.comparison
    return {
        **entry.outcome.as_json(),
        "id": result.id,
        "patient_name": result.current_name or None,
        "issuer": result.issuer or None,
        "accession": result.accession or None,
        "acquired_at": result.acquired_at and result.acquired_at.isoformat(),
        "created_at": result.created_at.isoformat(),
        "predecessor": result.predecessor_id,
        "superseded": entry.superseded,
        "withdrawn": entry.withdrawn,
        "awaiting_delivery": entry.awaiting_delivery,
        "prior": prior and {"study_uid": prior.study_uid, "id": prior.id},
        "follow_up": comparison and comparison.model_dump(mode="json", exclude={"timeline"}),
        "verdicts": {
            name: verdicts.majority
            for name, verdicts in entry.verdicts.items()
            if verdicts.majority is not None
        },
        "reader_verdicts": [
            {
                "finding": name,
                "is_present": row.is_present,
                "user": row.user_name,
                "at": row.at.isoformat(),
            }
            for name, verdicts in entry.verdicts.items()
            for row in verdicts.rows
        ],
    }


def _serialise_pseudonymised(
    entry: HistoryEntry, person_key: tuple[str, ...], make_pseudonym: PseudonymFunction
) -> ExportRecord:
    """Replace identifiers, and shift dates by an offset per patient, which preserves intervals."""
    result = entry.result
    prior = entry.prior
    study_pseudonym = make_pseudonym("study", result.study_uid)
    shift = timedelta(days=1 + int(make_pseudonym("shift", *person_key), 16) % MAX_DATE_SHIFT_DAYS)
    record = serialise_entry(entry)
    return record | {
        "reader_verdicts": [
            verdict | {"user": make_pseudonym("user", verdict["user"]), "at": None}
            for verdict in record["reader_verdicts"]
        ],
        "patient_id": make_pseudonym("patient", *person_key) if result.patient_id else None,
        "study_uid": study_pseudonym,
        "acquired_at": result.acquired_at and (result.acquired_at - shift).date().isoformat(),
        "prior": prior and {"study_uid": make_pseudonym("study", prior.study_uid), "id": prior.id},
        **dict.fromkeys(("patient_name", "issuer", "accession", "created_at")),
    }


def format_csv(records: Iterable[ExportRecord]) -> Iterator[str]:
    """Yield a header line, then a line for each of `iterate_table_rows`."""
    yield format_csv_line(TABLE_COLUMNS)
    yield from map(format_csv_line, iterate_table_rows(records))


def iterate_table_rows(records: Iterable[ExportRecord]) -> Iterator[list[object]]:
    """Yield the cells of `TABLE_COLUMNS` for each finding, or once for a result with none."""
    for record in records:
        model = record["model"] or {}
        changes = (record["follow_up"] or {}).get("changes", {})
        result_cells = [
            *(record[column] for column in RESULT_COLUMNS),
            model.get("name"),
            model.get("version"),
        ]
        for name, finding in record["findings"].items() or [(None, {})]:
            finding_cells = name, finding.get("call"), finding.get("probability"), changes.get(name)
            further_cells = *_get_detail_cells(finding), *_get_verdict_cells(record, name)
            yield [*result_cells, *finding_cells, *further_cells]


def _get_detail_cells(finding: ExportRecord) -> list[object]:
    """Return the cells of `DETAIL_COLUMNS`."""
    location = finding.get("location")
    location_text = location and format_location(Location.from_json(location))
    return [finding.get("prevalence"), location and location["side"], location_text]


def _get_verdict_cells(record: ExportRecord, finding: str | None) -> list[object]:
    """Return the cells of `VERDICT_COLUMNS`, which are empty if `finding` has no verdict."""
    votes = [row["is_present"] for row in record["reader_verdicts"] if row["finding"] == finding]
    if not votes:
        return [None] * len(VERDICT_COLUMNS)
    verdict = {True: "present", False: "absent", None: "tied"}[record["verdicts"].get(finding)]
    return [verdict, votes.count(True), votes.count(False)]


def format_csv_line(cells: Sequence[object]) -> str:
    """Return one CSV line, with every cell quoted and spreadsheet formulas escaped."""
    line = StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL).writerow(map(escape_formula, cells))
    return line.getvalue()
