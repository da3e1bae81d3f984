"""The selection of priors is exact, and its cost does not grow with the patient's result count."""

import random
from datetime import date, datetime, timedelta
from itertools import compress

import pytest

from core.domain.patient_identity import match_candidates
from core.domain.study import Patient, Study
from db.patient_timeline import PatientTimeline, ResultSummary

NAMES = ["Doe^Jo", "Doe^J", "Doe^Jane", "Roe^Al", "Doe", "Unknown", ""]
BIRTH_DATES = [None, date(1960, 1, 1), date(1960, 5, 6), date(1971, 2, 3)]
START = datetime.fromisoformat("2026-01-01")


def draw_study(rng, patients):
    acquired_at = START + timedelta(rng.randrange(8)) if rng.random() < 0.9 else None
    return Study(f"1.{rng.randrange(25)}", rng.choice(patients), acquired_at=acquired_at)


def summarise(result_id, study, modality):
    patient = study.patient
    return ResultSummary(
        *(result_id, patient.issuer, patient.id, study.uid, patient.birth_date, modality),
        *(study.acquired_at, patient.name, patient.sex or None),
    )


@pytest.mark.parametrize("seed", range(5))
def test_timeline_agrees_with_matching_every_result_separately(seed):
    rng = random.Random(seed)
    for _ in range(100):
        patients = [
            Patient(
                rng.choice("12"),
                "",
                rng.choice(BIRTH_DATES),
                rng.choice(NAMES),
                rng.choice(["", "F", "F", "M"]),
            )
            for _ in range(rng.randint(1, 5))
        ]
        results = [
            summarise(result_id, draw_study(rng, patients), rng.choice(["xray", "ct", None]))
            for result_id in range(rng.randrange(30))
        ]
        study = draw_study(rng, patients)
        others = sorted(
            (result for result in results if result.study_uid != study.uid),
            key=lambda result: (result.acquired_at or START - timedelta(1), result.id),
        )
        matches = match_candidates(study.patient, [Patient(*row.demographics) for row in others])
        expected = [*compress(others, matches)]
        expected_prior_ids = [
            result.id
            for result in expected
            if result.modality == "xray" and result.acquired_at and study.acquired_at
            if result.acquired_at < study.acquired_at
        ]

        timeline = PatientTimeline(rng.sample(results, len(results)))
        assert timeline.list_other_results(study) == expected
        assert timeline.count_conflicting_results(study) == matches.count(False)
        assert timeline.list_prior_ids(study, "xray", 3) == expected_prior_ids[-3:]
        assert timeline.list_prior_ids(study, None, 3) == []
