"""Decide which studies, receipts and results are a patient's.

After a correction, one study has rows under two patient IDs. A row is the patient's if it names
the patient, or if it holds an image that was last filed under the patient.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import batched
from typing import Self

from sqlalchemy import ColumnElement, Select, select, tuple_, union
from sqlalchemy.orm import Session, aliased, selectinload

from core.domain.patient_identity import is_placeholder_id
from core.domain.study import Patient, Status, Study
from core.errors import PermanentError
from db.events import get_creation_detail
from db.patients import WRONG_PATIENT, PatientIdentifier
from db.tables import InstanceRow, ResultRow, StudyRow, WithdrawalRow

BATCH_SIZE = 500


@dataclass
class StudySelection:
    """A study's rows, oldest first, and the IDs of those that are to be erased."""

    row: StudyRow
    results: Sequence[ResultRow]
    receipts: Sequence[InstanceRow]
    misfiled: Sequence[WithdrawalRow]
    result_ids: set[int] = field(default_factory=set)
    receipt_ids: set[int] = field(default_factory=set)

    @classmethod
    def load(cls, session: Session, study_id: int) -> Self:
        """Read the study's rows, with none of them selected."""
        return cls.load_batch(session, [study_id])[0]

    @classmethod
    def load_batch(cls, session: Session, study_ids: Sequence[int]) -> list[Self]:
        """Return `load` for each of `study_ids`, with one query per table."""

        def load_by_study[T](query: Select[int, T]) -> dict[int, list[T]]:
            rows_by_study = defaultdict(list)
            for study_id, row in session.execute(query).all():
                rows_by_study[study_id].append(row)
            return rows_by_study

        studies = load_by_study(select(StudyRow.id, StudyRow).where(StudyRow.id.in_(study_ids)))
        results = load_by_study(
            select(ResultRow.study_id, ResultRow)
            .where(ResultRow.study_id.in_(study_ids))
            .order_by(ResultRow.id)
            .options(selectinload(ResultRow.objects))
        )
        receipts = load_by_study(
            select(InstanceRow.study_id, InstanceRow)
            .where(InstanceRow.study_id.in_(study_ids))
            .order_by(InstanceRow.id)
        )
        misfiled = load_by_study(
            select(ResultRow.study_id, WithdrawalRow)
            .join_from(ResultRow, WithdrawalRow)
            .where(ResultRow.study_id.in_(study_ids), WithdrawalRow.reason == WRONG_PATIENT)
        )
        # Another erasure may have deleted a study since its ID was read.
        return [
            cls(row, results[study_id], receipts[study_id], misfiled[study_id])
            for study_id in study_ids
            for row in studies[study_id]
        ]

    def select_all(self) -> Self:
        """Select every result and receipt."""
        self.result_ids = {result.id for result in self.results}
        self.receipt_ids = {receipt.id for receipt in self.receipts}
        return self

    @property
    def erased_results(self) -> list[ResultRow]:
        """The selected results."""
        return [result for result in self.results if result.id in self.result_ids]

    @property
    def erased_receipts(self) -> list[InstanceRow]:
        """The selected receipts."""
        return [receipt for receipt in self.receipts if receipt.id in self.receipt_ids]

    @property
    def kept_results(self) -> list[ResultRow]:
        """The results of another patient."""
        return [result for result in self.results if result.id not in self.result_ids]

    @property
    def kept_receipts(self) -> list[InstanceRow]:
        """The receipts of another patient."""
        return [receipt for receipt in self.receipts if receipt.id not in self.receipt_ids]

    @property
    def is_whole(self) -> bool:
        """Whether nothing is kept, so that the study's own row is deleted too."""
        return not (self.kept_results or self.kept_receipts)

    @property
    def is_affected(self) -> bool:
        """Whether the study loses any row."""
        return self.is_whole or bool(self.result_ids or self.receipt_ids)

    @property
    def headers(self) -> list[Study]:
        """The study's attributes in its own row and in each result."""
        return [self.row.study, *(result.study for result in self.results)]

    @cached_property
    def patients(self) -> set[Patient]:
        """Every patient that a row of the study names."""
        named = {header.patient for header in self.headers}
        return named | set(map(self.get_receipt_patient, self.receipts))

    def get_receipt_patient(self, receipt: InstanceRow) -> Patient:
        """Return the patient in the receipt's file; if unknown, that of the next result."""
        if receipt.patient_id is not None:
            return Patient(receipt.patient_id, receipt.issuer or "")
        later_results = (row for row in self.results if row.created_at > receipt.received_at)
        return next(later_results, self.row).study.patient

    def names_patient(self, named: Patient, identifiers: Collection[PatientIdentifier]) -> bool:
        """Return whether `named`, from a row of this study, is the patient of `identifiers`.

        Within one study, a missing issuer or a placeholder ID does not make another patient.
        """
        own = [patient for patient in self.patients if (patient.issuer, patient.id) in identifiers]
        if not is_placeholder_id(named.id):
            return any(named.has_same_id(patient) for patient in own)
        is_disowned = any(withdrawal.is_disowned for withdrawal in self.misfiled)
        return (bool(own) and not is_disowned) and all(
            is_placeholder_id(patient.id) or self.names_patient(patient, identifiers)
            for patient in self.patients
        )


def select_patient_rows(
    session: Session, identifiers: Collection[PatientIdentifier]
) -> list[StudySelection]:
    """Return the studies that name the patient or share a SOP Instance UID with one that does.

    In each, the patient's rows are selected. That may be none of them.
    """
    studies = [
        study
        for batch in batched(_find_study_ids(session, identifiers), BATCH_SIZE, strict=False)
        for study in StudySelection.load_batch(session, batch)
    ]
    image_receipt_ids = set(_find_image_receipts(studies, identifiers))
    for study in studies:
        if _is_settled_under_patient(study, identifiers):
            image_receipt_ids |= {receipt.id for receipt in study.receipts}
        study.receipt_ids = {
            receipt.id
            for receipt in study.receipts
            if receipt.id in image_receipt_ids
            or study.names_patient(study.get_receipt_patient(receipt), identifiers)
        }
        image_hashes = {row.sha256 for row in study.receipts if row.id in image_receipt_ids}
        study.result_ids = {
            result.id
            for result in study.results
            if study.names_patient(result.study.patient, identifiers)
            or _is_misfiled_result_of_images(session, study, result, image_hashes)
        }
    return studies


def find_dependent_results(session: Session, erased: Sequence[ResultRow]) -> list[ResultRow]:
    """Return the other results whose stored comparison includes one of `erased`.

    Such a result has the patient ID of its prior, or was withdrawn when their link ended.
    """
    erased_ids = {result.id for result in erased}
    candidate_ids = union(
        select(WithdrawalRow.result_id),
        select(ResultRow.id).where(ResultRow.patient_id.in_({row.patient_id for row in erased})),
    )
    query = select(ResultRow.id, ResultRow.comparison).where(ResultRow.id.in_(candidate_ids))
    return [
        session.get_one(ResultRow, result_id)
        for result_id, comparison in session.execute(query.order_by(ResultRow.id)).all()
        if comparison and result_id not in erased_ids
        if any(entry["result"] in erased_ids for entry in comparison["timeline"])
    ]


def find_other_identifiers(
    session: Session, identifiers: Collection[PatientIdentifier], excluded_study_ids: set[int]
) -> set[PatientIdentifier]:
    """Return the patient IDs of `identifiers` that other studies have under another issuer."""
    query = select(StudyRow.issuer, StudyRow.patient_id).where(
        StudyRow.patient_id.in_([patient_id for _, patient_id in identifiers]),
        StudyRow.id.not_in(excluded_study_ids),
    )
    return {(issuer, patient_id) for issuer, patient_id in session.execute(query)} - {*identifiers}


def _find_study_ids(session: Session, identifiers: Collection[PatientIdentifier]) -> list[int]:
    def has_identifier(table: type[StudyRow | ResultRow | InstanceRow]) -> ColumnElement[bool]:
        # The first condition is redundant, but lets the planner use the index.
        has_id = table.patient_id.in_([patient_id for _, patient_id in identifiers])
        return has_id & tuple_(table.issuer, table.patient_id).in_(list(identifiers))

    study_ids = set(
        session.scalars(
            union(
                select(StudyRow.id).where(has_identifier(StudyRow)),
                select(ResultRow.study_id).where(has_identifier(ResultRow)),
                select(InstanceRow.study_id).where(has_identifier(InstanceRow)),
            )
        )
    )
    own_receipt = aliased(InstanceRow)
    uids = select(own_receipt.sop_instance_uid).where(own_receipt.study_id.in_(study_ids))
    sharing_studies = select(InstanceRow.study_id).where(InstanceRow.sop_instance_uid.in_(uids))
    return sorted(study_ids.union(session.scalars(sharing_studies.distinct())))


def _find_image_receipts(
    studies: Sequence[StudySelection], identifiers: Collection[PatientIdentifier]
) -> Iterator[int]:
    """Yield the receipts, under any ID, of the images that were last filed under the patient."""
    receipts = [(receipt, study) for study in studies for receipt in study.receipts]
    is_patients_image: dict[object, bool] = {}
    for receipt, study in sorted(receipts, key=lambda pair: -pair[0].id):
        is_indexed = receipt.image_index is not None
        image = (receipt.sop_instance_uid, receipt.image_index) if is_indexed else receipt.id
        named = study.get_receipt_patient(receipt)
        if not is_placeholder_id(named.id):  # an anonymised copy corrects nothing
            is_patients_image.setdefault(image, study.names_patient(named, identifiers))
        if is_patients_image.get(image):
            yield receipt.id


def _is_settled_under_patient(
    study: StudySelection, identifiers: Collection[PatientIdentifier]
) -> bool:
    """Return whether the latest analysis found that all the study's images are the patient's.

    That includes copies that a correction replaced under new UIDs. A study with the distinct images
    of two patients is not analysed.
    """
    if not study.results:
        return False
    latest = study.results[-1]
    return (
        latest.status == Status.ANALYSED
        and all(withdrawal.result_id != latest.id for withdrawal in study.misfiled)
        and all(study.names_patient(row.study.patient, identifiers) for row in (latest, study.row))
    )


def _is_misfiled_result_of_images(
    session: Session, study: StudySelection, result: ResultRow, image_hashes: set[str]
) -> bool:
    """Return whether `result` shows one of `image_hashes` under a wrong patient ID."""
    if not image_hashes or all(row.result_id != result.id for row in study.misfiled):
        return False
    if not study.kept_receipts:
        return True
    with suppress(PermanentError):  # `audit verify` reports a result that has no event
        used = get_creation_detail(session, result).get("used", ())
        return any(reference["sha256"] in image_hashes for reference in used)
    return False
