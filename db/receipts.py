"""Queries on the receipts of a study's instances."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Text, bindparam, insert, select, update
from sqlalchemy.orm import Session, aliased

from db.audit import format_event_time
from db.database import Transaction
from db.event_details import parse_event_detail
from db.result_digests import RESULT_CREATED_EVENT
from db.tables import EventRow, InstanceRow, ObjectRow, StudyRow

RESULT_UNCHANGED_EVENT = "result.unchanged"
RECEIVED_EVENT = "instance.received"
REPEATED_EVENT = "instance.repeated"
RETURNED_EVENT = "result.returned"

# Built once, as building a query costs more than running it.
_VALUES = bindparam("values", type_=Text, expanding=True)
_COPIES_BY_UID = (
    select(
        InstanceRow.sop_instance_uid,
        InstanceRow.sender,
        InstanceRow.sha256,
        InstanceRow.is_kept,
        InstanceRow.image_index,
    )
    .where(InstanceRow.sop_instance_uid.in_(_VALUES))
    .order_by(InstanceRow.id)
)
_RESULT_OBJECT_UIDS = select(ObjectRow.sop_instance_uid).where(
    ObjectRow.sop_instance_uid.in_(_VALUES)
)
_EVENTS_BY_TIME = select(EventRow.kind, EventRow.detail).where(EventRow.at.in_(_VALUES))
_INSERT_RECEIPT = insert(InstanceRow)


class InstanceCopy(NamedTuple):
    """The columns of an earlier receipt that decide whether another copy is new."""

    sender: str
    sha256: str
    is_kept: bool
    image_index: int | None


class DatedReceipt(NamedTuple):
    """A receipt with the acquisition time of its study."""

    row: InstanceRow
    acquired_at: datetime | None


def list_study_receipts(session: Session, study_id: int) -> Sequence[InstanceRow]:
    """Return the study's receipts in order of arrival."""
    query = select(InstanceRow).filter_by(study_id=study_id).order_by(InstanceRow.id)
    return session.scalars(query).all()


def find_instance_copies(
    session: Session, uids: Collection[str]
) -> defaultdict[str, list[InstanceCopy]]:
    """Return the receipts of each SOP Instance UID in `uids`, in order of arrival.

    All studies are searched, as an instance that was moved to another study may be moved back.
    """
    copies = defaultdict[str, list[InstanceCopy]](list)
    for uid, *columns in session.connection().execute(_COPIES_BY_UID, {"values": [*uids]}):
        copies[uid].append(InstanceCopy._make(columns))
    return copies


def find_result_object_uids(session: Session, uids: Collection[str]) -> set[str]:
    """Return those of `uids` that are the SOP Instance UID of a stored result's object."""
    return set(session.connection().scalars(_RESULT_OBJECT_UIDS, {"values": [*uids]}))


def find_audited_receipt_ids(session: Session, times: Collection[datetime]) -> set[str]:
    """Return the receipt IDs in the audit events of instances that arrived at one of `times`."""
    if not times:
        return set()
    parameters = {"values": [*map(format_event_time, times)]}
    return {
        parse_event_detail(detail).get("receipt", "")
        for kind, detail in session.connection().execute(_EVENTS_BY_TIME, parameters)
        if kind in (RECEIVED_EVENT, REPEATED_EVENT, RETURNED_EVENT)
    }


def insert_receipts(transaction: Transaction, rows: Sequence[Mapping[str, object]]) -> None:
    """Insert `rows` into `instances`, in order."""
    if rows:
        transaction.session.connection().execute(_INSERT_RECEIPT, rows)


def mark_files_restored(transaction: Transaction, hashes: Collection[str]) -> None:
    """Set `is_kept` on the receipts of `hashes`, whose files are in the spool again."""
    if hashes:
        statement = update(InstanceRow).where(InstanceRow.sha256.in_(hashes)).values(is_kept=True)
        transaction.session.execute(statement)


def find_receipts_to_index(session: Session, study_id: int) -> list[DatedReceipt]:
    """Return all receipts, of any study, of the UIDs for which this study lacks an `image_index`.

    They are ordered by SOP Instance UID, then by arrival.
    """
    unindexed = aliased(InstanceRow)
    uids = select(unindexed.sop_instance_uid).filter_by(study_id=study_id, image_index=None)
    query = (
        select(InstanceRow, StudyRow.acquired_at)
        .join(StudyRow)
        .where(InstanceRow.sop_instance_uid.in_(uids))
        .order_by(InstanceRow.sop_instance_uid, InstanceRow.id)
    )
    return [DatedReceipt(*row) for row in session.execute(query)]


def set_image_indexes(transaction: Transaction, image_indexes: Mapping[int, int]) -> None:
    """Set `image_index` on receipts; `image_indexes` is keyed by receipt ID."""
    rows = [{"id": row_id, "image_index": index} for row_id, index in image_indexes.items()]
    transaction.session.execute(update(InstanceRow), rows)


def get_examined_hashes(session: Session, study_id: int) -> set[str]:
    """Return the SHA-256 of every file that a completed analysis of the study used or excluded."""
    query = select(EventRow.detail).where(
        EventRow.study_id == study_id,
        EventRow.kind.in_([RESULT_CREATED_EVENT, RESULT_UNCHANGED_EVENT]),
    )
    return {
        reference["sha256"]
        for detail in map(json.loads, session.scalars(query))
        for reference in (*detail.get("used", ()), *detail.get("left_out", ()))
    }


def mark_files_lost(transaction: Transaction, study_id: int, hashes: Collection[str]) -> None:
    """Record that these spool files are gone, so that receiving one again starts an analysis."""
    query = select(InstanceRow).filter_by(study_id=study_id, is_kept=True)
    receipts: Sequence[InstanceRow] = transaction.session.scalars(
        query.where(InstanceRow.sha256.in_(hashes))
    ).all()
    transaction.session.get_one(StudyRow, study_id).receipts -= len(receipts)
    for receipt in receipts:
        receipt.is_kept = False
        transaction.record_event(
            "instance.lost", study_id, uid=receipt.sop_instance_uid, sha256=receipt.sha256
        )


def mark_files_expired(transaction: Transaction, study_id: int) -> None:
    """Clear `is_kept` on all of the study's receipts, so that their files can be removed."""
    statement = update(InstanceRow).filter_by(study_id=study_id).values(is_kept=False)
    transaction.session.execute(statement)


def find_retained_hashes(session: Session, hashes: Collection[str]) -> set[str]:
    """Return the subset of `hashes` to which a receipt with `is_kept` refers."""
    query = select(InstanceRow.sha256).where(InstanceRow.sha256.in_(hashes), InstanceRow.is_kept)
    return set(session.scalars(query))
