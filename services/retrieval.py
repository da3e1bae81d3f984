"""Retrieve earlier studies from a peer with C-MOVE. They are analysed at low priority."""

from core.domain.study import Study
from core.errors import PermanentError, TransientError
from core.watchdog import reset_watchdog
from db.database import Database, Session
from db.receipts import list_study_receipts
from db.reconciliation import is_study_excluded
from db.result_digests import compute_study_digest
from db.studies import get_study_by_uid
from db.tables import StudyRow
from dicom_node.network import query_retrieve
from dicom_node.network.scu import DicomClient
from services.batch_indexer import index_incoming_instances
from services.context import AppContext


def was_pulled(database: Database, study: Study) -> bool:
    """Return whether `study` was retrieved completely, other than only as a prior."""
    with database.read() as session:
        row = get_study_by_uid(session, study.uid)
        return bool(row and row.pulled_at and not row.is_prior_only)


def get_received_instance_uids(session: Session, study: Study) -> set[str]:
    """Return the SOP Instance UIDs that were received of `study`, even if their files expired.

    The set is empty for a study that is stored only as a prior, as its results are not delivered.
    """
    row = get_study_by_uid(session, study.uid)
    if not row or row.is_prior_only:
        return set()
    return {receipt.sop_instance_uid for receipt in list_study_receipts(session, row.id)}


def was_received_whole(database: Database, client: DicomClient, study: Study) -> bool:
    """Return whether every radiograph and CT image that the peer has of `study` was received.

    It is False if the peer does not list the instances. Raises `UnreachableError` if it is down.
    """
    with database.read() as session:
        if not (received_uids := get_received_instance_uids(session, study)):
            return False
    try:
        series = query_retrieve.find_image_uids_by_series(client, study)
    except query_retrieve.QueryRefusedError:
        return False
    return all(uids <= received_uids for uids in series)


def pull_study(
    database: Database,
    client: DicomClient,
    study: Study,
    user: str | None,
    *,
    is_missing: bool = False,
) -> None:
    """Request `study` from the peer of `client`, and wait until it has been sent.

    `user` is who requested it. With None, a new study is stored only as a prior, and its results
    are not delivered. `is_missing` is for a study that reconciliation found: its results are
    delivered, and it is refused if it has since been erased or dismissed.

    Raises `TransientError` if the C-MOVE fails or no instance arrives, and `PermanentError` if the
    study is refused or the peer does not know this installation's AE title.
    """
    with database.write() as transaction:
        if is_missing and is_study_excluded(transaction.session, transaction.trail, study):
            raise PermanentError("the study was erased or dismissed after it was found missing")
        stored_row = get_study_by_uid(transaction.session, study.uid)
        row = stored_row or StudyRow(study=study, is_prior_only=True)
        transaction.session.add(row)
        was_prior_only = bool(stored_row and stored_row.is_prior_only)
        row.is_prior_only &= not (user or is_missing)
        row.pull_started_at = transaction.now
        previous_receipt_at = row.images_since
        transaction.session.flush()
        transaction.record_event(
            "study.requested",
            row.id,
            study_uid=study.uid,
            peer=client.peer.ae_title,
            user=user,
            study_digest=None if stored_row else compute_study_digest(row),
        )
    is_complete = is_indexed = False
    reset_watchdog(extra_seconds=query_retrieve.MOVE_TIMEOUT_SECONDS)
    try:
        try:
            query_retrieve.move_study(client, study)
        finally:
            # The C-MOVE may end or fail before the association that carried the instances ends.
            index_incoming_instances(AppContext(database.settings, database))
            is_indexed = True
        is_complete = True
    finally:
        reset_watchdog()
        with database.write() as transaction:
            row = transaction.session.get_one(StudyRow, row.id)
            # Otherwise it expires, as an instance indexed without it could count as pushed.
            if is_indexed:
                row.pull_started_at = None
            if is_complete and row.images_since != previous_receipt_at:
                row.pulled_at = transaction.now
            elif not is_complete and row.images_since == previous_receipt_at:
                # Otherwise a prior would count as received, although its result is not delivered.
                row.is_prior_only |= was_prior_only
    if row.images_since == previous_receipt_at:
        raise TransientError(f"{client} reports success, but nothing arrived here")
