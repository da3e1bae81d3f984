"""Queries on recent associations and on their senders."""

from datetime import datetime

from sqlalchemy import bindparam, delete, select
from sqlalchemy.orm import Session

from db.database import Transaction
from db.tables import AssociationRow, AssociationState, SenderRow

# Built once, as these statements run for every association.
_DELETE_INACTIVE = delete(AssociationRow).where(AssociationRow.active_at < bindparam("before"))
_SELECT_OPENED = select(AssociationRow.id).where(
    AssociationRow.sender == bindparam("sender"),
    AssociationRow.state == AssociationState.OPENED,
    AssociationRow.active_at >= bindparam("since"),
)


def set_association_state(
    transaction: Transaction, association_id: str, sender: str, state: AssociationState
) -> None:
    """Insert or update the row of `association_id`, and set its `active_at` to now."""
    row = AssociationRow(id=association_id, sender=sender, state=state, active_at=transaction.now)
    transaction.session.flush()  # `merge` must find a row that is pending
    transaction.session.merge(row)


def delete_inactive_associations(transaction: Transaction, before: datetime) -> None:
    """Delete the associations, ended or left by a crash, with an `active_at` before `before`."""
    transaction.session.connection().execute(_DELETE_INACTIVE, {"before": before})


def find_opened_association_ids(session: Session, sender: str, since: datetime) -> set[str]:
    """Return the associations of `sender` that started from `since` and have no instance yet."""
    return set(session.connection().scalars(_SELECT_OPENED, {"sender": sender, "since": since}))


def get_or_add_sender(transaction: Transaction, name: str) -> SenderRow:
    """Return the row of the sender `name`, which is inserted if there is none."""
    if not (sender := transaction.session.get(SenderRow, name)):
        transaction.session.add(sender := SenderRow(name=name))
        transaction.session.flush()
    return sender
