"""Decides whether an analysis that started within the quiet period may store its result."""

import time

from analysis.ct.series_selection import MISSING_SLICES_REASON
from analysis.pipeline import Analysis
from db import jobs
from db.associations import find_opened_association_ids
from db.database import Database, Transaction
from db.tables import JobRow, SenderRow, StudyRow
from dicom_node.dataset.attributes import is_ct
from services.analysis_scheduling import ASSOCIATION_TIMEOUT

FIRST_INSTANCE_TIMEOUT_SECONDS = 1
POLL_INTERVAL_SECONDS = 0.01


def is_input_complete(analysis: Analysis) -> bool:
    """Return whether `analysis` used a CT stack without gaps, or a frontal in a study without CT.

    A gap in a series that was not used counts too, as that series may become the best.
    """
    if not analysis.model or analysis.has_unreadable_files:
        return False
    if not analysis.ct_series:
        return not any(map(is_ct, analysis.headers.values()))
    stack = analysis.ct_series.stack
    messages = {exclusion.message for exclusion in analysis.exclusions.values()}
    return not (stack.has_gap_above or stack.has_gap_below or MISSING_SLICES_REASON in messages)


def confirm_transfer_complete(database: Database, job: JobRow, sender: str) -> bool:
    """Return whether `sender` is not about to continue the study of `job`.

    An association that has just been opened may be for this study. This waits for the first
    instance or the end of each, and returns False after `FIRST_INSTANCE_TIMEOUT_SECONDS`. The
    caller must then check that the study is unchanged.
    """
    deadline = time.monotonic() + FIRST_INSTANCE_TIMEOUT_SECONDS
    since = database.clock() - ASSOCIATION_TIMEOUT
    with database.read() as session:
        if (row := session.get(SenderRow, sender)) and row.split_at:
            return False
        pending_ids = find_opened_association_ids(session, sender, since)
    while pending_ids and jobs.is_in_quiet_period(job, database.clock()):
        if time.monotonic() > deadline:
            return False
        time.sleep(POLL_INTERVAL_SECONDS)
        with database.read() as session:
            pending_ids &= find_opened_association_ids(session, sender, since)
    return True


def defer_to_end_of_quiet_period(transaction: Transaction, job: JobRow) -> None:
    """Queue the analysis of `job` again for `job.quiet_until`, unless a newer job is waiting."""
    assert job.quiet_until
    study = transaction.session.get(StudyRow, job.study_id)  # an erasure may have deleted it
    if not study or jobs.get_waiting_analysis(transaction.session, study.id):
        return
    # If the clock has stepped back, the quiet period starts again.
    clock_step = max(study.images_since or transaction.now, transaction.now) - transaction.now
    next_job = jobs.add_job(transaction, jobs.Queue.ANALYSE, study.id, job.priority)
    jobs.set_due_time(next_job, job.quiet_until - clock_step)
