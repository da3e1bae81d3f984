"""Tell copies from distinct images, and collect the files for a study's next analysis."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import filterfalse, groupby
from pathlib import Path

from pydicom import Dataset

from analysis.image_identity import is_same_image
from core.blob_store import BlobStore
from core.errors import PermanentError, UnreadableFileError, UnsupportedImageError
from db.events import get_creation_detail
from db.patients import is_linked
from db.receipts import DatedReceipt, find_receipts_to_index, set_image_indexes
from db.shared_instances import find_moved_receipts
from db.tables import InstanceRow
from db.withdrawals import find_wrong_patient_withdrawals
from dicom_node.dataset.attributes import parse_study, read_dicom
from services import patient_corrections
from services.context import AppContext
from services.study_snapshot import StudySnapshot


@dataclass(frozen=True)
class StudyInputs:
    """The last copy of each of a study's images, by the state of its file."""

    readable: dict[Path, InstanceRow]
    lost: dict[Path, InstanceRow]
    """The file should be in the spool, but is missing or has changed."""
    expired: list[InstanceRow]
    """The file was removed by retention, or was found to be lost earlier."""

    @property
    def is_empty(self) -> bool:
        """Whether every instance was excluded as another patient's."""
        return not (self.readable or self.lost or self.expired)


def assign_image_indexes(context: AppContext, study_id: int) -> None:
    """Set `image_index` on the study's receipts that lack it, by comparing pixel data.

    Copies of one image get the same index. A different image that reuses a SOP Instance UID gets
    the next index, and an `instance.uid_collision` event.
    """
    with context.database.read() as session:
        receipts = find_receipts_to_index(session, study_id)
    new_indexes: dict[int, int] = {}
    collisions = []
    for _, receipts_of_uid in groupby(receipts, lambda receipt: receipt.row.sop_instance_uid):
        last_copies: dict[int, DatedReceipt] = {}
        for receipt in receipts_of_uid:
            index = receipt.row.image_index
            if index is None:
                matches = (
                    copy_index
                    for copy_index, copy in last_copies.items()
                    if _is_copy(context, copy, receipt)
                )
                index = new_indexes[receipt.row.id] = next(matches, len(last_copies))
                were_compared = all(copy.row.is_kept for copy in last_copies.values())
                if index not in last_copies and were_compared:
                    collisions.append(receipt.row)
            last_copies[index] = receipt
    if not new_indexes:
        return
    with context.database.write() as transaction:
        set_image_indexes(transaction, new_indexes)
        for row in collisions:
            transaction.record_event(
                "instance.uid_collision", row.study_id, uid=row.sop_instance_uid, sha256=row.sha256
            )


def collect_inputs(
    context: AppContext, snapshot: StudySnapshot, verified_paths: Container[Path]
) -> StudyInputs:
    """Check the files of `snapshot`, excluding instances that are filed under a wrong patient.

    The files at `verified_paths` are known to be intact, and are not hashed again.
    """
    inputs = StudyInputs({}, {}, [])
    with context.database.read() as session:
        moved_ids = {
            receipt_id
            for receipt_id, other_study in find_moved_receipts(session, snapshot.study_id)
            if patient_corrections.is_move_to_other_patient(
                session, snapshot.study.patient, other_study.study.patient
            )
        }
    for instance in _exclude_disowned(context, snapshot).instances:
        if instance.id in moved_ids:
            continue
        if not instance.is_kept:
            inputs.expired.append(instance)
            continue
        path = context.spool.get_path(instance.sha256)
        is_lost = path not in verified_paths and is_file_lost(context.spool, instance.sha256)
        (inputs.lost if is_lost else inputs.readable)[path] = instance
    return inputs


def lacks_used_images(context: AppContext, snapshot: StudySnapshot, inputs: StudyInputs) -> bool:
    """Return whether an image that the latest result is based on can no longer be read."""
    missing_uids = {row.sop_instance_uid for row in (*inputs.lost.values(), *inputs.expired)}
    if not (missing_uids and snapshot.latest):
        return False
    with context.database.read() as session:
        used = get_creation_detail(session, snapshot.latest).get("used", ())
    return any(reference["uid"] in missing_uids for reference in used)


def is_file_lost(store: BlobStore, sha256: str) -> bool:
    """Return whether a file of `store` is missing or has changed.

    Raises:
        TransientError: If the store as a whole cannot be read.
    """
    try:
        store.get_verified_path(sha256)
    except PermanentError:
        return True
    return False


def read_stored_header(context: AppContext, instance: InstanceRow) -> Dataset:
    """Return the header of a received instance, or an empty data set if its file is gone."""
    with suppress(UnreadableFileError):
        return read_dicom(context.spool.get_path(instance.sha256), include_pixels=False)
    return Dataset()


def _is_copy(context: AppContext, earlier: DatedReceipt, later: DatedReceipt) -> bool:
    """Return whether both receipts hold the same image.

    If a file is no longer in the spool, only a move to another study with the same acquisition
    time counts. Within a study, a different image could otherwise take back a call.
    """
    with suppress(UnsupportedImageError):
        return is_same_image(
            *(context.spool.get_path(receipt.row.sha256) for receipt in (earlier, later))
        )
    is_other_study = earlier.row.study_id != later.row.study_id
    return is_other_study and bool(earlier.acquired_at) and earlier.acquired_at == later.acquired_at


def _exclude_disowned(context: AppContext, snapshot: StudySnapshot) -> StudySnapshot:
    with context.database.read() as session:
        disowned_patients = patient_corrections.get_disowned_patients(session, snapshot.study_id)
        if not disowned_patients:
            return snapshot
        withdrawals = find_wrong_patient_withdrawals(session, snapshot.study_id)

        def is_misfiled(receipt: InstanceRow) -> bool:
            patient = parse_study(read_stored_header(context, receipt)).patient
            # Without the disowned copy, one that an earlier correction replaced would count again.
            corrected_patients = {
                row.result.study.patient for row in withdrawals if receipt.received_at < row.at
            }
            wrong_patients = disowned_patients | corrected_patients
            return any(is_linked(session, wrong, patient) for wrong in wrong_patients)

        return replace(snapshot, receipts=list(filterfalse(is_misfiled, snapshot.receipts)))
