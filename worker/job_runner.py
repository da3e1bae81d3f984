"""Claims a job, runs it under a lease, and maps its errors to job state transitions."""

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Protocol

from core.errors import LungwardError, PermanentError, TransientError, UnreachableError
from core.logging import describe_error, log
from db import jobs
from db.database import Database, Transaction
from db.tables import JobRow

LEASE_RENEWAL_SECONDS = jobs.LEASE_DURATION.total_seconds() / 4


class Task(Protocol):
    """The handler of the jobs of one queue."""

    def run(self, job: JobRow) -> None:
        """Run `job`. It must be idempotent, as a worker may die before completion is recorded.

        `TransientError` postpones the job, and `PermanentError` parks it. Any other exception
        counts as a fault, and the job is parked after `jobs.MAX_FAULT_COUNT` faults.
        """

    def handle_permanent_failure(self, job: JobRow, reason: str) -> bool:
        """Clean up, idempotently, before `job` is parked. Return False to finish it instead."""


class JobRunner:
    """Runs the jobs of `queue` with `task`."""

    def __init__(self, database: Database, queue: jobs.Queue, task: Task) -> None:
        self._database = database
        self._queue = queue
        self._task = task
        self._running_jobs: dict[int, JobRow] = {}

    def run_next_job(self) -> bool:
        """Run the most urgent due job on this thread, and return whether there was one."""
        if claimed_job := self.claim_next_job():
            self.run_claimed_job(claimed_job)
        return bool(claimed_job)

    def claim_next_job(self, excluded_destinations: Collection[str | None] = ()) -> JobRow | None:
        """Lease the most urgent due job that is for none of `excluded_destinations`."""
        with self._database.write() as transaction:
            return jobs.claim_job(transaction, self._queue, excluded_destinations)

    def run_claimed_job(self, claimed_job: JobRow) -> None:
        """Run a job from `claim_next` and store its outcome. Threads may call this concurrently."""
        error: Exception | None = None
        with self._keep_lease(claimed_job):
            try:
                self._run_task(claimed_job)
            except Exception as caught:
                error = caught

        with self._database.write() as transaction:
            if job := jobs.get_leased_job(transaction, claimed_job):
                self._record_outcome(transaction, job, error)

    def release_running_jobs(self, excluded_job: JobRow | None = None) -> None:
        """Release the running jobs without counting a fault, just before the process ends.

        `excluded_job` keeps its lease, whose expiry does count as a fault.
        """
        for claimed_job in self._running_jobs.copy().values():
            if claimed_job is not excluded_job:
                with self._database.write() as transaction:
                    if job := jobs.get_leased_job(transaction, claimed_job):
                        jobs.postpone_job(transaction, job, "its worker was stopped", seconds=0)

    def _run_task(self, job: JobRow) -> None:
        try:
            if job.faults >= jobs.MAX_FAULT_COUNT:
                raise PermanentError(f"failed {job.faults} times: {job.last_error}")
            self._task.run(job)
        except PermanentError as error:
            # The failure handler may hit the same fault, so its attempts are limited too.
            if job.faults > jobs.MAX_FAULT_COUNT + 1 or self._task.handle_permanent_failure(
                job, str(error)
            ):
                raise

    @contextmanager
    def _keep_lease(self, claimed_job: JobRow) -> Iterator[None]:
        done = threading.Event()
        threading.Thread(target=self._renew_lease, args=(claimed_job, done), daemon=True).start()
        self._running_jobs[claimed_job.id] = claimed_job
        try:
            yield
        finally:
            self._running_jobs.pop(claimed_job.id, None)
            done.set()

    def _renew_lease(self, claimed_job: JobRow, done: threading.Event) -> None:
        while not done.wait(LEASE_RENEWAL_SECONDS):
            try:
                with self._database.write() as transaction:
                    if job := jobs.get_leased_job(transaction, claimed_job):
                        jobs.set_due_time(job, transaction.now + jobs.LEASE_DURATION)
            except LungwardError as error:
                log.warning("lease not renewed", job=claimed_job.id, cause=describe_error(error))

    def _record_outcome(
        self, transaction: Transaction, job: JobRow, error: Exception | None
    ) -> None:
        match error:
            case None:
                jobs.transition_job(job, "finish")
                return
            case UnreachableError():
                jobs.postpone_destination(transaction, job, str(error))
            case TransientError():
                jobs.postpone_job(transaction, job, str(error))
            case PermanentError():
                jobs.park_job(transaction, job, str(error))
            case _:
                job.faults += 1
                jobs.postpone_job(transaction, job, describe_error(error))
        log.warning(
            "job attempt failed",
            job=job.id,
            study=job.study_id,
            state=job.state,
            cause=job.last_error,
        )
