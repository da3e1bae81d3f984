"""Decides when a study is analysed, from its indexed instances and their associations.

Each function runs in the caller's write transaction, may be repeated, and keeps no state outside
the database.

An analysis is due when its study's quiet period ends. It is due earlier if a sender that is not
known to split studies has sent the whole study in one released association. `early_results` then
decides whether its result is stored.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from uuid import uuid4

from core.config.options import Priority
from core.config.settings import Settings
from core.domain.study import Status
from core.logging import log
from db import associations, deliveries, jobs
from db.database import Session, Transaction
from db.patients import get_latest_result
from db.tables import AssociationRow, AssociationState, StudyRow
from db.withdrawals import get_withdrawal
from dicom_node.network.application_entity import IDLE_TIMEOUT_SECONDS
from dicom_node.network.query_retrieve import MOVE_TIMEOUT_SECONDS

ASSOCIATION_TIMEOUT = timedelta(seconds=2 * IDLE_TIMEOUT_SECONDS)
"""An association without activity for this long is forgotten, as its listener may have died."""
EARLY_CT_DELAY = timedelta(seconds=0.5)
"""Adds to the analysis time, in which a sender can open an association for the next series."""


@dataclass(frozen=True)
class Association:
    """A DICOM association or a STOW-RS request of `sender`. `id` is unique across processes."""

    sender: str
    id: str = field(default_factory=lambda: uuid4().hex)


@dataclass(frozen=True)
class IndexedInstance:
    """The attributes of a receipt that affect scheduling.

    Attributes:
        is_new: False if the receipt repeats a file that is still in the spool.
        priority: The result of `routing.get_priority`.
        move_originator_ae_title: The AE title that requested it by C-MOVE, or an empty string.
    """

    is_new: bool
    priority: Priority
    move_originator_ae_title: str = ""


def record_association_start(transaction: Transaction, association: Association) -> None:
    """Record that `association` is open. Call this before its first instance is indexed."""
    associations.delete_inactive_associations(transaction, transaction.now - ASSOCIATION_TIMEOUT)
    _set_state(transaction, association, AssociationState.OPENED)


def schedule_analysis(
    transaction: Transaction,
    settings: Settings,
    study: StudyRow,
    instances: Sequence[IndexedInstance],
    association: Association,
) -> bool:
    """Queue or postpone the analysis of `study`, whose `instances` `transaction` has indexed.

    `association` carried the instances. Returns whether a job was added, so that the scheduler
    must be triggered after the commit.
    """
    session = transaction.session
    pushed = [
        instance for instance in instances if not _is_pulled(transaction, settings, study, instance)
    ]
    study.is_prior_only &= not pushed
    # A retrieved study has low priority, regardless of its header.
    priority = max((instance.priority.rank for instance in pushed), default=Priority.LOW.rank)
    _set_state(transaction, association, AssociationState.RECEIVING)
    if any(instance.is_new for instance in pushed):
        _record_study_association(transaction, study, association)
    job = jobs.get_waiting_analysis(session, study.id)
    was_waiting = bool(job)
    if not job:
        if not (any(instance.is_new for instance in instances) or _needs_analysis(session, study)):
            return False
        # The new job replaces any running analysis, and inherits its priority.
        running_jobs = jobs.find_study_jobs(session, study.id, jobs.JobState.RUNNING)
        inherited_priority = max((running.priority for running in running_jobs), default=priority)
        job = jobs.add_job(transaction, jobs.Queue.ANALYSE, study.id, inherited_priority)
    job.priority = max(job.priority, priority)
    job.quiet_until = None
    if not job.attempts:
        job.last_error = None  # it may say that the job waits for further images
    # Without a quiet period, `record_association_end` makes the job due.
    delay = _get_quiet_period(settings, study) or ASSOCIATION_TIMEOUT
    jobs.set_due_time(job, transaction.now + delay)
    return not was_waiting


def record_association_end(
    transaction: Transaction,
    settings: Settings,
    association: Association,
    instance_counts: Mapping[int, int],
    *,
    is_released: bool,
) -> None:
    """Record the end of `association`, after all of its instances were indexed.

    `instance_counts` maps the ID of each study that it carried to the number of instances.
    `is_released` is False if it was aborted or lost, or if an instance was not stored or indexed.
    The scheduler must be triggered after the commit.
    """
    state = AssociationState.RELEASED if is_released else AssociationState.ABORTED
    _set_state(transaction, association, state)
    for study_id, instance_count in instance_counts.items():
        if not (job := jobs.get_waiting_analysis(transaction.session, study_id)):
            continue
        study = transaction.session.get_one(StudyRow, study_id)
        quiet_period = _get_quiet_period(settings, study)
        if not quiet_period:
            jobs.set_due_time(job, transaction.now)
        elif (
            is_released
            and study.association_id == association.id
            and instance_count >= study.receipts
            and _record_release_and_check_sender(
                transaction, association.sender, study, quiet_period
            )
            and not _has_explicit_quiet_period(settings, study)
        ):
            due_at = transaction.now + (EARLY_CT_DELAY if study.has_ct else timedelta())
            if due_at < job.due_at and not job.attempts:
                job.quiet_until = job.quiet_until or job.due_at
                jobs.set_due_time(job, due_at)


def _set_state(transaction: Transaction, association: Association, state: AssociationState) -> None:
    associations.set_association_state(transaction, association.id, association.sender, state)


def _record_study_association(
    transaction: Transaction, study: StudyRow, association: Association
) -> None:
    """Set `study.association_id`, and record if its sender has split the study.

    A sender that continues after an abort has not split it.
    """
    previous_id, study.association_id = study.association_id, association.id
    if previous_id in (None, association.id):
        return
    previous = transaction.session.get(AssociationRow, previous_id)
    if (
        previous
        and previous.sender == association.sender
        and previous.state != AssociationState.ABORTED
        and transaction.now - previous.active_at <= ASSOCIATION_TIMEOUT
    ):
        sender = associations.get_or_add_sender(transaction, association.sender)
        if not sender.split_at:
            sender.split_at = transaction.now
            log.info("sender splits studies over associations", sender=sender.name, study=study.id)


def _record_release_and_check_sender(
    transaction: Transaction, name: str, study: StudyRow, quiet_period: timedelta
) -> bool:
    """Record that the sender `name` released `study`; return whether a release ends its studies.

    That is assumed once its first study of the modality has had a whole `quiet_period`, unless it
    has ever split a study.
    """
    sender = associations.get_or_add_sender(transaction, name)
    if study.has_ct:
        first_study_at = sender.first_ct_at = sender.first_ct_at or transaction.now
    else:
        first_study_at = sender.first_xray_at = sender.first_xray_at or transaction.now
    return not sender.split_at and transaction.now >= first_study_at + quiet_period


def _get_quiet_period(settings: Settings, study: StudyRow) -> timedelta:
    return timedelta(seconds=getattr(settings.listener, _get_quiet_setting_name(study)))


def _has_explicit_quiet_period(settings: Settings, study: StudyRow) -> bool:
    return _get_quiet_setting_name(study) in settings.listener.model_fields_set


def _get_quiet_setting_name(study: StudyRow) -> str:
    return "ct_quiet_seconds" if study.has_ct else "xray_quiet_seconds"


def _is_pulled(
    transaction: Transaction, settings: Settings, study: StudyRow, instance: IndexedInstance
) -> bool:
    """Return whether `instance` is the response to a C-MOVE of this installation.

    A peer need not send the Move Originator, and may keep sending after its final C-MOVE
    response, so both the originator and the time of the request are considered.
    """
    if instance.move_originator_ae_title:
        return instance.move_originator_ae_title == settings.listener.ae_title
    started_at = study.pull_started_at
    return bool(
        started_at and (transaction.now - started_at).total_seconds() < MOVE_TIMEOUT_SECONDS
    )


def _needs_analysis(session: Session, study: StudyRow) -> bool:
    """Return whether the latest result is missing, failed, withdrawn or was never routed.

    An administrator can thus request another attempt by sending the study again.
    """
    result = get_latest_result(session, study.id)
    if not result or result.status == Status.FAILED or get_withdrawal(session, result.id):
        return True
    was_withheld = result.objects and not deliveries.get_study_destinations(session, study.id)
    return bool(was_withheld) and not study.is_prior_only
