"""Select one person's results among those that share a patient ID."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime
from itertools import islice
from typing import Any, NamedTuple

from core.domain.patient_identity import match_candidates
from core.domain.study import Patient, Study

type Demographics = tuple[str, str, date | None, str, str]
"""The fields of a `Patient`, whose own equality ignores name and sex."""


class ResultSummary(NamedTuple):
    """The columns of a result that identify its patient and order it in time."""

    id: int
    issuer: str
    patient_id: str
    study_uid: str
    birth_date: date | None
    modality: str | None
    acquired_at: datetime | None
    current_name: str
    current_sex: str | None

    @property
    def demographics(self) -> Demographics:
        """The patient of the result, with the current name and sex."""
        sex = self.current_sex or ""
        return self.patient_id, self.issuer, self.birth_date, self.current_name, sex


def get_demographics(patient: Patient) -> Demographics:
    """Return the fields of `patient`."""
    return patient.id, patient.issuer, patient.birth_date, patient.name, patient.sex


def _get_sort_key(result: ResultSummary) -> tuple[Any, ...]:
    """Results without an acquisition time come first."""
    return bool(result.acquired_at), result.acquired_at, result.id


class PatientTimeline:
    """The current results under one set of linked IDs, which may belong to several people.

    It is built once for all the studies under those IDs. Each distinct `Demographics` is matched
    once per study, however many results have it.
    """

    def __init__(self, results: Iterable[ResultSummary]) -> None:
        self._results = sorted(results, key=_get_sort_key)
        self._indexes_by_demographics: dict[Demographics, list[int]] = defaultdict(list)
        for index, result in enumerate(self._results):
            self._indexes_by_demographics[result.demographics].append(index)

    def list_other_results(self, study: Study) -> list[ResultSummary]:
        """Return the results of the other studies of the patient of `study`, oldest first."""
        matches = self._match_demographics(study)
        return [
            result
            for result in self._results
            if result.study_uid != study.uid and result.demographics in matches
        ]

    def count_conflicting_results(self, study: Study) -> int:
        """Return how many results of other studies may be another person's."""
        other_count = sum(result.study_uid != study.uid for result in self._results)
        return other_count - len(self.list_other_results(study))

    def list_prior_ids(self, study: Study, modality: str | None, limit: int) -> list[int]:
        """Return the IDs of the last `limit` other results of `modality` before `study`."""
        if not (modality and study.acquired_at):
            return []
        matches = self._match_demographics(study)
        end = bisect_left(self._results, (True, study.acquired_at), key=_get_sort_key)
        prior_ids = (
            result.id
            for result in (self._results[index] for index in reversed(range(end)))
            if result.acquired_at and result.modality == modality
            if result.study_uid != study.uid and result.demographics in matches
        )
        return [*islice(prior_ids, limit)][::-1]

    def _match_demographics(self, study: Study) -> set[Demographics]:
        """Return the demographics of other studies that are those of the patient of `study`."""
        first_indexes: list[int] = []
        for indexes in self._indexes_by_demographics.values():
            others = (index for index in indexes if self._results[index].study_uid != study.uid)
            first_indexes += islice(others, 1)
        candidates = [self._results[index].demographics for index in sorted(first_indexes)]
        matches = match_candidates(study.patient, [Patient(*fields) for fields in candidates])
        return {fields for fields, is_match in zip(candidates, matches, strict=True) if is_match}
