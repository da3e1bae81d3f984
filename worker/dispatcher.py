"""Runs jobs that wait for the network on threads, so that no destination delays another."""

import threading
from collections.abc import Callable
from functools import partial

from core.logging import describe_error, log
from core.watchdog import watch_job
from db.tables import JobRow
from worker.job_runner import JobRunner


class Dispatcher:
    """Runs the jobs of `runner`, at most one per destination at a time, each on its own thread.

    Args:
        runner: Claims and runs the jobs. Those without a destination run one at a time.
        timeout_seconds: How long a job may run without progress.
        on_timeout: Called with a job that has exceeded `timeout_seconds`.
        on_finish: Called after each job.
        stopping: Once it is set, no further job is claimed.
    """

    def __init__(
        self,
        runner: JobRunner,
        timeout_seconds: float,
        on_timeout: Callable[[JobRow], None],
        on_finish: Callable[[], None],
        stopping: threading.Event,
    ) -> None:
        self._runner = runner
        self._timeout_seconds = timeout_seconds
        self._on_timeout = on_timeout
        self._on_finish = on_finish
        self._stopping = stopping
        self._busy_destinations: set[str | None] = set()
        self._changed = threading.Condition()

    def start_due_jobs(self) -> None:
        """Start the most urgent due job of each idle destination, and return without waiting."""
        with self._changed:
            while not self._stopping.is_set() and (
                job := self._runner.claim_next_job(self._busy_destinations)
            ):
                name = f"job-{job.id}"
                threading.Thread(target=self._run_job, args=(job,), name=name, daemon=True).start()
                self._busy_destinations.add(job.destination)

    def wait_until_idle(self) -> None:
        """Block until no job is running."""
        with self._changed:
            self._changed.wait_for(lambda: not self._busy_destinations)

    def _run_job(self, job: JobRow) -> None:
        try:
            try:
                with watch_job(self._timeout_seconds, partial(self._on_timeout, job)):
                    self._runner.run_claimed_job(job)
            finally:
                with self._changed:
                    self._busy_destinations.remove(job.destination)
                    self._changed.notify_all()
            self._on_finish()
            self.start_due_jobs()
        except Exception as error:  # the scheduler notifies a worker again
            log.warning("task failed", cause=describe_error(error))
