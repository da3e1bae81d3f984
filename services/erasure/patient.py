"""Erase a patient: all rows in one transaction, then the files, then the database's free space."""

import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

from core.domain.patient_identity import is_placeholder_id
from core.domain.study import Patient
from core.errors import PermanentError, TransientError
from db.database import Transaction
from db.erasure.deletion import apply_deletion
from db.jobs import JobState, Queue
from db.timeouts import BULK_READ_TIMEOUT_SECONDS, use_call_timeout
from db.withdrawals import get_withdrawal
from dicom_node.network.query_retrieve import MOVE_TIMEOUT_SECONDS
from services.audit_verification import find_deletion_problems
from services.batch_indexer import index_incoming_instances
from services.context import AppContext
from services.erasure import files
from services.erasure.completion import add_pending_erasure
from services.erasure.plan import ErasurePlan, build_plan
from services.patient_corrections import withdraw_comparison

JOB_TIMEOUT_SECONDS = 60
RETRY_SECONDS = 1.0


def plan_erasure(context: AppContext, patient: Patient) -> tuple[ErasurePlan, set[Path]]:
    """Return what `erase_patient` would remove, and the patient's files that no row refers to.

    Raises `PermanentError` for an empty or placeholder ID, which many patients share.
    """
    if is_placeholder_id(patient.id):
        raise PermanentError("an empty or placeholder patient ID cannot be erased")
    index_incoming_instances(context)
    with use_call_timeout(BULK_READ_TIMEOUT_SECONDS):
        files.label_old_receipts(context)
        with context.database.read() as session:
            plan = build_plan(session, patient)
        return plan, files.find_stray_files(context, plan.identity.identifiers)


def erase_patient(
    context: AppContext,
    patient: Patient,
    user: str,
    planned: tuple[ErasurePlan, set[Path]],
    *,
    ignore_conflicts: bool = False,
) -> None:
    """Delete the rows of `patient`, and audit that. Call `complete_erasures` afterwards.

    `planned` is from `plan_erasure`. It is brought up to date under the write lock.

    Raises:
        PermanentError: If several people seem to share the ID, unless `ignore_conflicts` is set.
        TransientError: If a job that must finish first has not after `JOB_TIMEOUT_SECONDS`.
    """
    plan, stray_paths = planned
    deadline = time.monotonic() + JOB_TIMEOUT_SECONDS
    while True:
        index_incoming_instances(context)
        with context.database.write() as transaction:
            plan = build_plan(transaction.session, patient, plan)
            if plan.has_several_people and not ignore_conflicts:
                raise PermanentError(
                    "nothing was erased: by name, sex or birth date, these studies may belong to "
                    "several people; correct the others' IDs first, or pass --ignore-conflicts"
                )
            if not (blocker := next(_find_blockers(plan, transaction.now), None)):
                _apply_plan(context, transaction, plan, stray_paths, user)
                return
        if time.monotonic() >= deadline:
            raise TransientError(f"nothing was erased: {blocker}; try again when it has finished")
        time.sleep(RETRY_SECONDS)


def _apply_plan(
    context: AppContext,
    transaction: Transaction,
    plan: ErasurePlan,
    stray_paths: set[Path],
    user: str,
) -> None:
    for result in plan.deletion.dependent_results:
        if not get_withdrawal(transaction.session, result.id):
            withdraw_comparison(transaction, result)
    paths = files.list_deletion_paths(context, plan.deletion) | stray_paths
    paths |= files.find_incoming_files(context, plan.identity.identifiers)  # some may be new
    problems = find_deletion_problems(context, transaction.session, plan.deletion)
    number = apply_deletion(transaction, plan.deletion, problems, "patient.erased", user=user)
    add_pending_erasure(context, transaction, number, paths, needs_compaction=True)


def _find_blockers(plan: ErasurePlan, now: datetime) -> Iterator[str]:
    """Describe the work that could send or store the patient's data, or reassign it."""
    shared_study_ids = _find_shared_study_ids(plan)
    for job in plan.unfinished_jobs:
        if job.state == JobState.RUNNING and job.due_at > now:
            yield f"job {job.id} is running"
        elif job.queue == Queue.ANALYSE and job.study_id in shared_study_ids:
            yield f"job {job.id} is {job.state}, and its analysis may correct a patient"
    for study in plan.deletion.studies:
        started_at = study.row.pull_started_at
        if started_at and now - started_at < timedelta(seconds=MOVE_TIMEOUT_SECONDS):
            yield f"study {study.row.id} is being retrieved"


def _find_shared_study_ids(plan: ErasurePlan) -> set[int]:
    """Return the studies that name another patient, or share an instance UID with such a study."""
    identifiers = plan.identity.identifiers
    shared_uids = {
        receipt.sop_instance_uid
        for study in plan.deletion.studies
        if not all(study.names_patient(patient, identifiers) for patient in study.patients)
        for receipt in study.receipts
    }
    return {
        study.row.id
        for study in plan.deletion.studies
        if any(receipt.sop_instance_uid in shared_uids for receipt in study.receipts)
    }
