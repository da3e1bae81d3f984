"""Queries on patient identifiers and merges, and on a patient's earlier results."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, partial
from itertools import chain

from sqlalchemy import ColumnElement, Text, and_, bindparam, exists, select, tuple_, union
from sqlalchemy.orm import Session, aliased
from sqlalchemy.orm.interfaces import ORMOption

from core.domain.patient_identity import (
    are_several_people,
    has_demographic_conflict,
    is_placeholder_id,
)
from core.domain.study import Patient, Study
from db.jobs import IS_UNFINISHED, Queue
from db.patient_timeline import Demographics, PatientTimeline, ResultSummary, get_demographics
from db.tables import JobRow, MergeRow, ResultRow, StudyRow, WithdrawalRow

MAX_PRIOR_RESULT_COUNT = 12
"""The length of a timeline. "Flagged again" also considers only this many earlier results."""

# Values of `WithdrawalRow.reason`.
WRONG_PATIENT = "wrong_patient"
WRONG_PRIOR = "wrong_prior"

PatientIdentifier = tuple[str, str]
"""`(issuer, patient_id)`."""

_successor = aliased(ResultRow)
IS_SUPERSEDED = exists().where(_successor.predecessor_id == ResultRow.id)
IS_MISFILED = exists().where(
    WithdrawalRow.result_id == ResultRow.id, WithdrawalRow.reason == WRONG_PATIENT
)
# A corrected header takes effect as it arrives, before the new result is made.
_IS_BEING_CORRECTED = exists().where(
    StudyRow.id == ResultRow.study_id,
    StudyRow.patient_id != ResultRow.patient_id,
    StudyRow.patient_id != "",
    JobRow.study_id == StudyRow.id,
    JobRow.queue == Queue.ANALYSE,
    IS_UNFINISHED,
)


# Built once, as building a query costs more than running it.
_PATIENT_IDS = bindparam("ids", type_=Text, expanding=True)
_MERGES_BY_PATIENT_ID = select(MergeRow).where(
    MergeRow.old_id.in_(_PATIENT_IDS) | MergeRow.new_id.in_(_PATIENT_IDS)
)
_FILED_RESULTS = select(*(getattr(ResultRow, field) for field in ResultSummary._fields)).where(
    ResultRow.patient_id.in_(_PATIENT_IDS), ~IS_MISFILED
)
_CURRENT_RESULTS = _FILED_RESULTS.where(~IS_SUPERSEDED, ~_IS_BEING_CORRECTED)
_LATEST_RESULT = (
    select(ResultRow).filter_by(study_id=bindparam("study")).order_by(ResultRow.id.desc()).limit(1)
)


def get_linked_identifiers(session: Session, patient: Patient) -> set[PatientIdentifier]:
    """Return the identifier of `patient` and all that are linked to it by a chain of merges."""
    linked: set[PatientIdentifier] = set()
    frontier = {(patient.issuer, patient.id)}
    while frontier:
        linked |= frontier
        merges = _find_merges(session, [patient_id for _, patient_id in frontier])
        frontier = {
            identifier for merge in merges if merge.pair & linked for identifier in merge.pair
        } - linked
    return linked


def _find_merges(session: Session, patient_ids: list[str]) -> Sequence[MergeRow]:
    return session.scalars(_MERGES_BY_PATIENT_ID, {"ids": patient_ids}).all()


def find_merged_identifiers(session: Session, patient_id: str) -> set[PatientIdentifier]:
    """Return the identifiers linked to `patient_id` under any issuer; empty if it has no merge."""
    return {
        identifier
        for merge in _find_merges(session, [patient_id])
        for issuer, merged_id in merge.pair
        if merged_id == patient_id
        for identifier in get_linked_identifiers(session, Patient(patient_id, issuer))
    }


def build_person_key_function(session: Session) -> Callable[[Study], tuple[str, ...]]:
    """Return a function that maps all studies of one patient to one key, for a pseudonym.

    A study with a placeholder patient ID gets a key of its own. Only a merged ID causes queries.
    """
    merged_ids = set(session.scalars(union(select(MergeRow.old_id), select(MergeRow.new_id))))

    @cache
    def get_merged_key(patient: Patient) -> PatientIdentifier:
        return min(get_linked_identifiers(session, patient))

    def get_key(study: Study) -> tuple[str, ...]:
        patient = study.patient
        if is_placeholder_id(patient.id):
            return (study.uid,)
        return get_merged_key(patient) if patient.id in merged_ids else (patient.issuer, patient.id)

    return get_key


def build_identifier_condition(identifiers: Collection[PatientIdentifier]) -> ColumnElement[bool]:
    """Return the SQL condition that a result has one of `identifiers`, ignoring placeholders."""
    real_identifiers = _exclude_placeholders(identifiers)
    return and_(
        ResultRow.patient_id.in_(
            [patient_id for _, patient_id in real_identifiers]
        ),  # redundant, but lets the planner use the index
        tuple_(ResultRow.issuer, ResultRow.patient_id).in_(real_identifiers),
    )


def _exclude_placeholders(identifiers: Collection[PatientIdentifier]) -> list[PatientIdentifier]:
    return [
        (issuer, patient_id)
        for issuer, patient_id in identifiers
        if not is_placeholder_id(patient_id)
    ]


def find_other_results(session: Session, study: Study) -> list[ResultSummary]:
    """Return the current results of the patient's other studies, oldest first."""
    [timeline] = _load_timelines(session, [study])
    return timeline.list_other_results(study)


def count_conflicting_results(session: Session, study: Study) -> int:
    """Return how many current results have the patient's ID, but may be another person's."""
    [timeline] = _load_timelines(session, [study])
    return timeline.count_conflicting_results(study)


def _load_timelines(session: Session, studies: Sequence[Study]) -> list[PatientTimeline]:
    """Return the timeline of each study. Studies under the same IDs share one instance."""
    merges = _find_merges(session, list({study.patient.id for study in studies}))
    merged_identifiers = {identifier for merge in merges for identifier in merge.pair}
    load_merged_patient = cache(partial(_MergedPatient, session))
    identifiers_per_study = []
    for study in studies:
        own_identifier = study.patient.issuer, study.patient.id
        identifiers = {own_identifier}
        if own_identifier in merged_identifiers:
            identifiers = load_merged_patient(own_identifier).get_unshared_identifiers(study)
        identifiers_per_study.append(frozenset(_exclude_placeholders(identifiers)))
    patient_ids = {patient_id for _, patient_id in chain(*identifiers_per_study)}
    results_by_identifier: dict[PatientIdentifier, list[ResultSummary]] = defaultdict(list)
    rows = session.execute(_CURRENT_RESULTS, {"ids": list(patient_ids)}).all()
    for result in map(ResultSummary._make, rows):
        results_by_identifier[result.issuer, result.patient_id].append(result)
    timelines = {
        key: PatientTimeline(chain(*(results_by_identifier[identifier] for identifier in key)))
        for key in set(identifiers_per_study)
    }
    return [timelines[key] for key in identifiers_per_study]


class _MergedPatient:
    """The demographics of every study under `identifier` and the IDs that are merged with it."""

    def __init__(self, session: Session, identifier: PatientIdentifier) -> None:
        issuer, own_id = self._identifier = identifier
        self._linked_identifiers = get_linked_identifiers(session, Patient(own_id, issuer))
        patient_ids = [patient_id for _, patient_id in self._linked_identifiers]
        rows = session.execute(_FILED_RESULTS.order_by(ResultRow.id), {"ids": patient_ids}).all()
        by_study: dict[PatientIdentifier, dict[str, Demographics]] = defaultdict(dict)
        for result in map(ResultSummary._make, rows):
            by_study[result.issuer, result.patient_id][result.study_uid] = result.demographics
        self._shared_identifiers = {key for key in by_study if _is_shared(by_study[key])}
        self._own_studies = by_study[identifier]

    def get_unshared_identifiers(self, study: Study) -> set[PatientIdentifier]:
        """Return the identifier of `study`, and those merged with it that only one person has used.

        A merge vouches for one person, so it does not extend to others who were given the same ID.
        """
        demographics = get_demographics(study.patient)
        if self._own_studies.get(study.uid) == demographics:
            is_shared = self._identifier in self._shared_identifiers
        else:
            is_shared = _is_shared(self._own_studies | {study.uid: demographics})
        if is_shared:
            return {self._identifier}
        return (self._linked_identifiers - self._shared_identifiers) | {self._identifier}


def _is_shared(demographics_by_study: Mapping[str, Demographics]) -> bool:
    distinct = dict.fromkeys(demographics_by_study.values())
    return are_several_people(Patient(*fields) for fields in distinct)


def is_linked(session: Session, first: Patient, second: Patient) -> bool:
    """Return whether two patients have the same ID, or IDs that are linked by merges."""
    return first.has_same_id(second) or (second.issuer, second.id) in get_linked_identifiers(
        session, first
    )


def is_same_patient(session: Session, first: Patient, second: Patient) -> bool:
    """Return whether the IDs are linked, and name, sex and birth date do not conflict."""
    return is_linked(session, first, second) and not has_demographic_conflict(first, second)


def find_prior_results(session: Session, study: Study, modality: str | None) -> list[ResultRow]:
    """Return the patient's current results of `modality` that were acquired before `study`.

    They are ordered by acquisition time, so the last is the prior, and limited to the newest
    `MAX_PRIOR_RESULT_COUNT`. The list is empty if `study` has no date, or if `modality` is None, as
    it is for a study that was not analysed.
    """
    return find_prior_results_batch(session, [(study, modality)])[0]


def find_prior_results_batch(
    session: Session,
    requests: Sequence[tuple[Study, str | None]],
    loader_options: Sequence[ORMOption] = (),
) -> list[list[ResultRow]]:
    """Return `find_prior_results` for each `(study, modality)` of `requests`, in few queries."""
    timelines = _load_timelines(session, [study for study, _ in requests])
    ids_per_study = [
        timeline.list_prior_ids(study, modality, MAX_PRIOR_RESULT_COUNT)
        for (study, modality), timeline in zip(requests, timelines, strict=True)
    ]
    query = select(ResultRow).where(ResultRow.id.in_({*chain(*ids_per_study)}))
    query = query.options(*loader_options)
    rows = {result.id: result for result in session.scalars(query)} if any(ids_per_study) else {}
    # An erasure may have committed between the two queries.
    return [[rows[row_id] for row_id in row_ids if row_id in rows] for row_ids in ids_per_study]


def get_latest_result(session: Session, study_id: int) -> ResultRow | None:
    """Return the study's latest result, even if it is withdrawn, or None if it has none."""
    return session.scalar(_LATEST_RESULT, {"study": study_id})


def get_merge(session: Session, old_patient: Patient) -> MergeRow | None:
    """Return the merge of the ID of `old_patient` into another ID, or None."""
    query = select(MergeRow).filter_by(old_issuer=old_patient.issuer, old_id=old_patient.id)
    return session.scalar(query)


def has_results(session: Session, identifiers: Collection[PatientIdentifier]) -> bool:
    """Return whether any result has one of `identifiers`."""
    query = select(ResultRow.id).where(build_identifier_condition(identifiers)).limit(1)
    return session.scalar(query) is not None


def find_results_with_comparison(
    session: Session, identifiers: Collection[PatientIdentifier]
) -> Sequence[ResultRow]:
    """Return the results under `identifiers` that include a comparison with a prior."""
    query = select(ResultRow).where(
        build_identifier_condition(identifiers), ResultRow.comparison.is_not(None)
    )
    return session.scalars(query).all()
