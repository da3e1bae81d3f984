"""Generates synthetic studies and results."""

import math
import random
from collections.abc import Callable, Container, Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import batched
from typing import Any, NamedTuple

from sqlalchemy import insert

from core.domain.findings import Call, FindingRecord, Thresholds
from core.domain.study import Outcome, Patient, Status, Study
from db.database import Database, Session
from db.name_words import extract_name_words
from db.result_rows import build_finding_values, build_result_values
from db.tables import Base, NameWordRow, ResultFindingRow, ResultRow, StudyRow

INSERT_BATCH_SIZE = 10_000
STUDIES_PER_PATIENT = 4
FREQUENT_PATIENT_ID = "FREQUENT"
TWO_SIDED = Thresholds(absent_below=0.012, present_from=0.23)
PRESENT_ONLY = Thresholds(present_from=0.23)
THRESHOLDS_BY_FINDING = {
    "pneumonia": TWO_SIDED,
    "covid19": None,
    "effusion": TWO_SIDED,
    "pneumothorax": None,
    "edema": None,
    "mass": PRESENT_ONLY,
    "atelectasis": PRESENT_ONLY,
    "cardiomegaly": TWO_SIDED,
}
MODEL = {"name": "chest-xray", "version": "2", "bundle_sha256": "0" * 64}
NAME_SYLLABLES = [consonant + vowel for consonant in "bdklmnrs" for vowel in "aeiou"]

type RowValues = dict[str, Any]
type RowsByTable = dict[type[Base], list[RowValues]]
ProbabilityTransform = Callable[[str, datetime, str, float], float]
"""Maps (scanner, time, finding, probability) to a probability."""


class SyntheticResult(NamedTuple):
    """A study's only result. Both rows have the ID `id`."""

    id: int
    created_at: datetime
    outcome: Outcome
    study_values: RowValues
    result_values: RowValues


def insert_synthetic_results(
    database: Database,
    count: int,
    days: int,
    transform_probability: ProbabilityTransform | None = None,
) -> None:
    """Insert the results of `generate_results`, without files or audit events."""
    results = generate_results(count, days, database.clock(), transform_probability)
    for batch in batched(results, INSERT_BATCH_SIZE, strict=False):
        with database.write() as transaction:
            insert_rows(transaction.session, build_result_rows(batch))


def generate_results(
    count: int,
    days: int,
    now: datetime,
    transform_probability: ProbabilityTransform | None = None,
    frequent_patient_ids: Container[int] = (),
) -> Iterator[SyntheticResult]:
    """Yield `count` studies with one result each, evenly spaced over the `days` before `now`.

    About 10% are not analysed. The others have eight findings, with probabilities that are mostly
    below 2%, to which `transform_probability` is applied. The results with the row IDs
    `frequent_patient_ids` belong to `FREQUENT_PATIENT_ID`.
    """
    rng = random.Random(0)
    for row_id in range(1, count + 1):
        created_at = now - timedelta(days) * (1 - row_id / count)
        patient_index = rng.randrange(count // STUDIES_PER_PATIENT)
        is_frequent = row_id in frequent_patient_ids
        patient = Patient(
            FREQUENT_PATIENT_ID if is_frequent else f"P{patient_index}",
            birth_date=date(1960, 1, 1),
            name="Frequent^Patient" if is_frequent else build_patient_name(patient_index),
        )
        scanner = f"Room {rng.randrange(5)}"
        study = Study(
            f"2.25.{row_id}", patient, f"A{row_id}", created_at.replace(tzinfo=None), scanner
        )
        scores = {name: _draw_probability(rng) for name in THRESHOLDS_BY_FINDING}
        if transform_probability:
            scores = {
                name: transform_probability(scanner, created_at, name, score)
                for name, score in scores.items()
            }
        outcome = _make_outcome(scores if rng.random() > 0.1 else {}, study)
        study_values = {
            "id": row_id,
            "study_uid": study.uid,
            "patient_id": patient.id,
            "issuer": patient.issuer,
            "birth_date": patient.birth_date,
            "patient_name": patient.name,
            "patient_sex": None,
            "accession": study.accession,
            "acquired_at": study.acquired_at,
            "scanner": scanner,
        }
        result_values = study_values | build_result_values(outcome)
        modality = "xray" if outcome.model else None
        result_values |= {"study_id": row_id, "created_at": created_at, "modality": modality}
        yield SyntheticResult(row_id, created_at, outcome, study_values, result_values)


def build_result_rows(results: Sequence[SyntheticResult]) -> RowsByTable:
    """Return the rows of the studies, name words, results and findings of `results`."""
    return {
        StudyRow: [result.study_values for result in results],
        NameWordRow: [
            {"study_id": result.id, "word": word}
            for result in results
            for word in extract_name_words(result.outcome.study.patient.name)
        ],
        ResultRow: [result.result_values for result in results],
        ResultFindingRow: [
            values | {"result_id": result.id}
            for result in results
            for values in build_finding_values(result.outcome)
        ],
    }


def insert_rows(session: Session, rows_by_table: RowsByTable) -> None:
    """Insert `rows_by_table` in the order of its keys."""
    for table, rows in rows_by_table.items():
        if rows:
            session.connection().execute(insert(table), rows)


def build_patient_name(patient_index: int) -> str:
    """Return the DICOM name of a synthetic patient, with one of 1,600 family names."""
    base = len(NAME_SYLLABLES)
    first, second, third, fourth = (
        NAME_SYLLABLES[patient_index // base**power % base] for power in range(4)
    )
    return f"{first}{second}son^{third}{fourth}".title()


def _draw_probability(rng: random.Random) -> float:
    """About 4% are positives, with much higher log odds than the others."""
    log_odds = rng.gauss(-0.5, 1.2) if rng.random() < 0.04 else rng.gauss(-5.2, 1)
    return 1 / (1 + math.exp(-log_odds))


def _make_outcome(scores: dict[str, float], study: Study) -> Outcome:
    if not scores:
        return Outcome(Status.NOT_ANALYSED, study, "a lateral view")
    findings = {}
    for rank, (name, score) in enumerate(scores.items()):
        thresholds = THRESHOLDS_BY_FINDING[name]
        call = thresholds.classify(score) if thresholds else Call.UNDETERMINED
        probability = score if thresholds else None
        findings[name] = FindingRecord(
            name, rank, call, probability, score, can_be_absent=thresholds is not PRESENT_ONLY
        )
    return Outcome(Status.ANALYSED, study, None, MODEL, findings)
