"""Queries on the results of studies that share an image.

A PACS may correct a patient by moving the instances into a new study.
"""

from collections.abc import Sequence

from sqlalchemy import BigInteger, ColumnElement, Select, bindparam, func, select, true
from sqlalchemy.orm import Session, aliased

from db.tables import InstanceRow, ResultRow, StudyRow, WithdrawalRow

_STUDY_ID = bindparam("study", type_=BigInteger)
_study_receipt = aliased(InstanceRow)
_other_receipt = aliased(InstanceRow)


def _select_results_sharing_images(receipt_condition: ColumnElement[bool]) -> Select[ResultRow]:
    is_same_image = (_other_receipt.id == _study_receipt.id) | (
        _other_receipt.image_index == _study_receipt.image_index
    )
    is_same_image &= _other_receipt.sop_instance_uid == _study_receipt.sop_instance_uid
    study_ids = select(_other_receipt.study_id).where(
        _study_receipt.study_id == _STUDY_ID, is_same_image, receipt_condition
    )
    return select(ResultRow).where(ResultRow.study_id.in_(study_ids)).order_by(ResultRow.id)


_LAST_RECEIPT_ID = select(func.max(InstanceRow.id)).filter_by(study_id=_STUDY_ID).scalar_subquery()
_EARLIER_RESULTS = _select_results_sharing_images(_other_receipt.id <= _study_receipt.id)
_LATER_RESULTS = _select_results_sharing_images(_other_receipt.id > _LAST_RECEIPT_ID)
_DISOWNED_RESULTS = (
    _select_results_sharing_images(true()).join(WithdrawalRow).where(WithdrawalRow.is_disowned)
)
_MOVED_RECEIPTS = select(_study_receipt.id, StudyRow).where(
    _study_receipt.study_id == _STUDY_ID,
    _other_receipt.sop_instance_uid == _study_receipt.sop_instance_uid,
    _other_receipt.image_index == _study_receipt.image_index,
    _other_receipt.id > _study_receipt.id,
    _other_receipt.study_id != _STUDY_ID,
    StudyRow.id == _other_receipt.study_id,
)


def find_moved_receipts(session: Session, study_id: int) -> list[tuple[int, StudyRow]]:
    """Return `(receipt_id, other_study)` for each image that another study received later."""
    rows = session.execute(_MOVED_RECEIPTS, {"study": study_id})
    return [(receipt_id, other_study) for receipt_id, other_study in rows]


def get_instance_uids(session: Session, study_id: int) -> set[str]:
    """Return the SOP Instance UIDs of all the study's receipts."""
    return set(session.scalars(select(InstanceRow.sop_instance_uid).filter_by(study_id=study_id)))


def find_disowned_results(session: Session, study_id: int) -> Sequence[ResultRow]:
    """Return the disowned results of the study, and of any study that shares an image with it."""
    return session.scalars(_DISOWNED_RESULTS, {"study": study_id}).all()


def find_earlier_results(session: Session, study_id: int) -> Sequence[ResultRow]:
    """Return the results of the study, and of studies that received one of its images earlier."""
    return session.scalars(_EARLIER_RESULTS, {"study": study_id}).all()


def find_later_results(session: Session, study_id: int) -> Sequence[ResultRow]:
    """Return the results of studies that received one of its images after its last receipt."""
    return session.scalars(_LATER_RESULTS, {"study": study_id}).all()
