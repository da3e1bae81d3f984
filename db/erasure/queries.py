"""The other queries of erasure and retention: preconditions, expiry and pending steps."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime

from sqlalchemy import delete, exists, func, select, update
from sqlalchemy.orm import Session, aliased

from db import jobs
from db.database import Transaction
from db.patients import PatientIdentifier
from db.tables import (
    EventRow,
    InstanceRow,
    JobRow,
    PendingErasureRow,
    ResultRow,
    StudyRow,
    WithdrawalRow,
)


def get_head_number(session: Session) -> int:
    """Return the number of the last audit event, or 0 if there is none."""
    return session.scalar(select(func.max(EventRow.number))) or 0


def find_unlabelled_receipts(session: Session, after_id: int, limit: int) -> dict[int, str]:
    """Return the SHA-256, by ID, of the next `limit` retained receipts that have no patient ID."""
    query = select(InstanceRow.id, InstanceRow.sha256).where(
        InstanceRow.patient_id.is_(None), InstanceRow.is_kept, InstanceRow.id > after_id
    )
    return dict(session.execute(query.order_by(InstanceRow.id).limit(limit)).all())


def label_receipts(transaction: Transaction, identifiers: Mapping[int, PatientIdentifier]) -> None:
    """Set the issuer and patient ID of receipts; `identifiers` is keyed by receipt ID."""
    for receipt_id, (issuer, patient_id) in identifiers.items():
        statement = update(InstanceRow).filter_by(id=receipt_id)
        transaction.session.connection().execute(
            statement.values(issuer=issuer, patient_id=patient_id)
        )


def list_unfinished_jobs(session: Session, study_ids: Collection[int]) -> list[JobRow]:
    """Return the waiting, running and parked jobs of `study_ids`."""
    query = select(JobRow).where(JobRow.study_id.in_(study_ids)).order_by(JobRow.id)
    return [job for job in session.scalars(query) if job.state in jobs.UNFINISHED_STATES]


def find_expired_study_ids(
    session: Session, cutoff: datetime, study_ids: Collection[int] | None = None
) -> Sequence[int]:
    """Return the studies, among `study_ids` if given, whose results may be removed.

    Such a study has no result, receipt or request after `cutoff`, no unfinished job and no open
    alert. Nor does another study hold a copy of one of its images, which it may have corrected.
    """
    own_receipt = aliased(InstanceRow)
    other_receipt = aliased(InstanceRow)
    is_own_result = ResultRow.study_id == StudyRow.id
    is_own_receipt = own_receipt.study_id == StudyRow.id
    query = select(StudyRow.id).where(
        StudyRow.images_since.is_(None) | (StudyRow.images_since <= cutoff),
        # As expressions, or SQLite would prefer the indexes on these columns to `study_id`.
        ~exists().where(is_own_result, (ResultRow.created_at > cutoff).is_(True)),
        ~exists().where(is_own_receipt, own_receipt.received_at > cutoff),
        ~exists().where(JobRow.study_id == StudyRow.id, jobs.IS_UNFINISHED.is_(True)),
        ~exists().where(
            is_own_result,
            WithdrawalRow.result_id == ResultRow.id,
            WithdrawalRow.closed_at.is_(None),
        ),
        ~exists().where(
            EventRow.study_id == StudyRow.id,
            ((EventRow.kind == "study.requested") & (EventRow.at > cutoff.isoformat())).is_(True),
        ),
        ~exists().where(
            is_own_receipt,
            other_receipt.sop_instance_uid == own_receipt.sop_instance_uid,
            other_receipt.study_id != own_receipt.study_id,
            other_receipt.is_kept,
        ),
    )
    if study_ids is not None:
        query = query.where(StudyRow.id.in_(study_ids))
    return session.scalars(query.order_by(StudyRow.id)).all()


def list_pending_erasures(session: Session) -> Sequence[PendingErasureRow]:
    """Return the erasures that have steps left, oldest first."""
    return session.scalars(select(PendingErasureRow).order_by(PendingErasureRow.event_number)).all()


def clear_pending_paths(transaction: Transaction, event_numbers: Sequence[int]) -> None:
    """Empty the `paths` of these erasures, so that compaction also removes their files' hashes."""
    is_selected = PendingErasureRow.event_number.in_(event_numbers)
    transaction.session.execute(update(PendingErasureRow).where(is_selected).values(paths=[]))


def delete_pending_erasure(transaction: Transaction, event_number: int) -> bool:
    """Mark an erasure as complete. Returns False if another process has already done so."""
    statement = delete(PendingErasureRow).filter_by(event_number=event_number)
    return bool(transaction.session.connection().execute(statement).rowcount)
