"""Queries for storage commitment requests, and for the deliveries that a report refers to."""

from collections.abc import Collection, Sequence

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from db.tables import CommitmentRequestRow, DeliveryRow, ObjectRow, ResultRow


def find_requested_result(
    session: Session, transaction_uid: str, destination: str
) -> tuple[int, int] | None:
    """Return `(study_id, result_id)` of the request sent to `destination` as `transaction_uid`."""
    query = (
        select(ResultRow.study_id, ResultRow.id)
        .join(CommitmentRequestRow, CommitmentRequestRow.result_id == ResultRow.id)
        .filter_by(transaction_uid=transaction_uid, destination=destination)
    )
    row = session.execute(query).first()
    return (row.study_id, row.id) if row else None


def find_uncommitted_deliveries(
    session: Session, result_id: int, destination: str, sop_instance_uids: Collection[str]
) -> Sequence[DeliveryRow]:
    """Return the result's deliveries of those objects that are neither committed nor withdrawn."""
    query = (
        select(DeliveryRow)
        .filter_by(destination=destination, committed_at=None, is_withdrawn=False)
        .join(DeliveryRow.object)
        .where(ObjectRow.result_id == result_id, ObjectRow.sop_instance_uid.in_(sop_instance_uids))
        .order_by(ObjectRow.id)
    )
    return session.scalars(query).all()


def delete_requests(session: Session, result_id: int | None, destination: str | None) -> None:
    """Delete the requests that were sent to `destination` for a result."""
    session.execute(
        delete(CommitmentRequestRow).filter_by(result_id=result_id, destination=destination)
    )
