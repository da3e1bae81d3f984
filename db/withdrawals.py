"""Queries on withdrawn results. A withdrawal that is not closed is an alert."""

from collections.abc import Collection, Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from db.patients import IS_MISFILED, WRONG_PATIENT
from db.tables import ResultRow, WithdrawalRow


def get_withdrawal(session: Session, result_id: int) -> WithdrawalRow | None:
    """Return the withdrawal of a result, or None if it is not withdrawn."""
    return session.scalar(select(WithdrawalRow).filter_by(result_id=result_id))


def is_misfiled(session: Session, result: ResultRow) -> bool:
    """Return whether `result` was withdrawn because it names the wrong patient."""
    return bool(session.scalar(select(IS_MISFILED).select_from(ResultRow).filter_by(id=result.id)))


def get_misfiled_flags(session: Session, result_ids: Collection[int]) -> list[tuple[int, bool]]:
    """Return `(study_id, is_misfiled)` for each of `result_ids`, in no particular order."""
    query = select(ResultRow.study_id, IS_MISFILED).where(ResultRow.id.in_(result_ids))
    return [(study_id, bool(flag)) for study_id, flag in session.execute(query)]


def find_wrong_patient_withdrawals(session: Session, study_id: int) -> Sequence[WithdrawalRow]:
    """Return the withdrawals of the study's results that named the wrong patient."""
    query = select(WithdrawalRow).filter_by(reason=WRONG_PATIENT).join(ResultRow)
    return session.scalars(query.filter_by(study_id=study_id)).all()


def list_open_alerts(session: Session) -> Sequence[WithdrawalRow]:
    """Return the withdrawals that are not closed, oldest first."""
    query = select(WithdrawalRow).filter_by(closed_at=None)
    return session.scalars(query.order_by(WithdrawalRow.id)).all()


def find_results_to_disown(session: Session, result: ResultRow) -> Sequence[ResultRow]:
    """Return the results with the study and patient ID of `result` that are not misfiled yet."""
    query = select(ResultRow).filter_by(study_id=result.study_id, patient_id=result.patient_id)
    return session.scalars(query.where(~IS_MISFILED)).all()


def find_disowned_withdrawals(session: Session, result: ResultRow) -> Sequence[WithdrawalRow]:
    """Return the withdrawals of the disowned results with the study and patient ID of `result`."""
    query = select(WithdrawalRow).filter_by(is_disowned=True).join(ResultRow)
    query = query.filter_by(study_id=result.study_id, patient_id=result.patient_id)
    return session.scalars(query).all()
