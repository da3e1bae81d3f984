"""Index a batch of receipts in one transaction: rows, audit events and analysis jobs."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from core.config.options import Priority
from core.config.settings import Settings
from core.domain.study import Study
from core.errors import UnsupportedImageError
from db import receipts
from db.audit import NewEvent
from db.database import Transaction
from db.receipts import InstanceCopy
from db.result_digests import compute_study_digest
from db.studies import get_study_by_uid
from db.tables import StudyRow
from dicom_node.dataset.attributes import is_ct
from dicom_node.network.received_instance import InstanceHeader
from dicom_node.objects.common_modules import is_created_by_lungward
from services.analysis_scheduling import Association, IndexedInstance, schedule_analysis
from services.incoming import Receipt
from services.routing import get_priority


@dataclass(frozen=True)
class IndexEntry:
    """A receipt, with the few attributes of its header that indexing needs."""

    receipt: Receipt
    sop_class_uid: str
    sop_instance_uid: str
    study: Study
    priority: Priority
    is_ct: bool
    is_created_by_lungward: bool

    @classmethod
    def from_header(cls, settings: Settings, receipt: Receipt, header: InstanceHeader) -> Self:
        """Return the entry of `receipt`, with the priority that the rules in `settings` give."""
        return cls(
            receipt,
            header.sop_class_uid,
            header.sop_instance_uid,
            header.study,
            get_priority(settings, receipt.sender, header.dataset),
            is_ct(header.dataset),
            is_created_by_lungward(header.dataset),
        )


class IndexWriter:
    """Writes one batch in `transaction`. The spool must have the files of its entries.

    Attributes:
        studies: The rows of the batch's studies, by Study Instance UID.
        has_new_job: Whether the scheduler must be triggered after the commit.
    """

    def __init__(self, settings: Settings, transaction: Transaction) -> None:
        self.studies: dict[str, StudyRow] = {}
        self.has_new_job = False
        self._settings = settings
        self._transaction = transaction
        self._events: list[NewEvent] = []
        self._new_rows: list[dict[str, object]] = []
        self._restored_hashes: set[str] = set()

    def write_entries(
        self, entries: Sequence[IndexEntry], max_instance_count: int | None = None
    ) -> None:
        """Index `entries` in order. An object that Lungward created is only audited.

        Raises `UnsupportedImageError` if a study would exceed `max_instance_count`.
        """
        if not entries:
            return
        transaction = self._transaction
        uids = {entry.sop_instance_uid for entry in entries}
        # Also checked by UID, since a PACS may rewrite the equipment attributes.
        result_uids = receipts.find_result_object_uids(transaction.session, uids)
        copies_by_uid = receipts.find_instance_copies(transaction.session, uids)
        groups = defaultdict[tuple[str, Association], list[IndexedInstance]](list)
        for entry in entries:
            receipt = entry.receipt
            if entry.is_created_by_lungward or entry.sop_instance_uid in result_uids:
                self._add_event(receipts.RETURNED_EVENT, None, entry)
                continue
            is_new = self._add_entry(
                entry, copies_by_uid[entry.sop_instance_uid], max_instance_count
            )
            groups[entry.study.uid, Association(receipt.sender, receipt.association_id)].append(
                IndexedInstance(is_new, entry.priority, receipt.move_originator_ae_title)
            )
        receipts.insert_receipts(transaction, self._new_rows)
        receipts.mark_files_restored(transaction, self._restored_hashes)
        transaction.record_events(self._events)
        for (study_uid, association), instances in groups.items():
            self.has_new_job |= schedule_analysis(
                transaction, self._settings, self.studies[study_uid], instances, association
            )

    def _add_entry(
        self, entry: IndexEntry, copies: list[InstanceCopy], max_instance_count: int | None
    ) -> bool:
        """Update the study and `copies`, and collect the receipt's row and event.

        Returns True if the file differs from this sender's last copy, or if it had been removed
        from the spool.
        """
        receipt = entry.receipt
        sender_copies = [copy for copy in copies if copy.sender == receipt.sender]
        is_new = not sender_copies or sender_copies[-1].sha256 != receipt.sha256
        study = self._get_study(entry)
        if is_new:  # a repeated instance must not undo a correction from another sender
            self._update_study(study, entry)
        study.has_ct |= entry.is_ct
        restored_count = 0
        if receipt.sha256 not in self._restored_hashes:
            restored_count = sum(
                copy.sha256 == receipt.sha256 and not copy.is_kept for copy in copies
            )
        if restored_count:
            self._restored_hashes.add(receipt.sha256)
            study.receipts += restored_count
        if is_new:
            if max_instance_count and study.receipts >= max_instance_count:
                raise UnsupportedImageError(
                    f"a study of more than {max_instance_count:,} instances"
                )
            study.receipts += 1
            image_index = _get_known_image_index(copies, receipt.sha256)
            copies.append(InstanceCopy(receipt.sender, receipt.sha256, True, image_index))
            self._new_rows.append(
                {
                    "study_id": study.id,
                    "sop_instance_uid": entry.sop_instance_uid,
                    "sop_class_uid": entry.sop_class_uid,
                    "sha256": receipt.sha256,
                    "sender": receipt.sender,
                    "received_at": receipt.received_at,
                    "image_index": image_index,
                    "patient_id": entry.study.patient.id,
                    "issuer": entry.study.patient.issuer,
                }
            )
        self._add_event(
            receipts.RECEIVED_EVENT if is_new else receipts.REPEATED_EVENT,
            study.id,
            entry,
            study_uid=entry.study.uid,
            sha256=receipt.sha256,
            address=receipt.address,
            study_digest=compute_study_digest(study) if is_new else None,
        )
        return is_new or bool(restored_count)

    def _get_study(self, entry: IndexEntry) -> StudyRow:
        """Return the row of the entry's study, which is inserted if necessary."""
        if not (study := self.studies.get(entry.study.uid)):
            session = self._transaction.session
            study = get_study_by_uid(session, entry.study.uid) or StudyRow(study=entry.study)
            study.images_since = self._transaction.now
            if study.id is None:
                session.add(study)
                session.flush()
            self.studies[entry.study.uid] = study
        return study

    def _update_study(self, row: StudyRow, entry: IndexEntry) -> None:
        """Update the study from its new instance, keeping a name or sex that the instance lacks."""
        stored_patient = row.study.patient
        patient = entry.study.patient.update_from(stored_patient).update_from(entry.study.patient)
        if (
            stored_patient.name
            and stored_patient.has_same_id(patient)
            and stored_patient.name != patient.name
        ):
            self._events.append(NewEvent(entry.receipt.received_at, "patient.renamed", row.id, {}))
        row.study = replace(entry.study, patient=patient)

    def _add_event(
        self, kind: str, study_id: int | None, entry: IndexEntry, **detail: object
    ) -> None:
        receipt = entry.receipt
        detail |= {"uid": entry.sop_instance_uid, "sender": receipt.sender, "receipt": receipt.id}
        self._events.append(NewEvent(receipt.received_at, kind, study_id, detail))


def _get_known_image_index(copies: Sequence[InstanceCopy], sha256: str) -> int | None:
    """Return the new receipt's `image_index`, or None if only its pixels can determine it."""
    if not copies:
        return 0
    return next((copy.image_index for copy in copies if copy.sha256 == sha256), None)
