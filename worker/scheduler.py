"""Polls the database and notifies workers of due jobs, so that a wiped broker loses nothing."""

import threading
from collections.abc import Callable
from datetime import timedelta
from functools import partial

from core.logging import describe_error, log
from db import job_notifications, jobs
from db.database import Database

MAX_POLL_INTERVAL_SECONDS = 1.0
ERROR_RETRY_SECONDS = 3.0
RENOTIFY_INTERVAL = timedelta(seconds=10)


def poll_due_jobs(database: Database, notify: Callable[[jobs.Queue], None]) -> float:
    """Call `notify` for the queues of due jobs, and return the seconds until the next poll.

    A job is notified again after `RENOTIFY_INTERVAL`. A worker that finishes a job publishes the
    next notification, so a few messages drain any backlog.
    """
    now = database.clock()
    stale_before = now - RENOTIFY_INTERVAL
    with database.read() as session:
        has_unnotified_job = job_notifications.has_unnotified_job(session, now, stale_before)
        has_clock_stepped = job_notifications.has_job_ahead_of_clock(session, now)
        next_due_at = job_notifications.get_next_due_time(session, now)
    if has_unnotified_job or has_clock_stepped:
        with database.write() as transaction:
            if has_clock_stepped:
                jobs.reschedule_after_clock_step(transaction)
                now = transaction.now
            due_jobs = job_notifications.mark_jobs_notified(transaction.session, now, stale_before)
        # A new job gets its own message. Jobs that were notified before share one per queue.
        first_notifications = [queue for queue, notified_at in due_jobs if not notified_at]
        repeated_notifications = {queue for queue, notified_at in due_jobs if notified_at}
        for queue in [*first_notifications, *repeated_notifications]:
            notify(queue)
    if not next_due_at:
        return MAX_POLL_INTERVAL_SECONDS
    return min((next_due_at - database.clock()).total_seconds(), MAX_POLL_INTERVAL_SECONDS)


class Scheduler:
    """Calls `poll_due_jobs` on a background thread while its `with` block runs."""

    def __init__(self, database: Database, notify: Callable[[jobs.Queue], None]) -> None:
        self._poll = partial(poll_due_jobs, database, notify)
        self._poll_requested = threading.Event()
        self._stopped = threading.Event()

    def trigger_poll(self) -> None:
        """Poll now instead of at the end of the current interval."""
        self._poll_requested.set()

    def __enter__(self) -> None:
        threading.Thread(target=self._poll_until_stopped, name="scheduler", daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self._stopped.set()
        self.trigger_poll()

    def _poll_until_stopped(self) -> None:
        while not self._stopped.is_set():
            self._poll_requested.clear()
            try:
                self._poll_requested.wait(self._poll())
            except Exception as error:
                log.warning("polling for due jobs failed", cause=describe_error(error))
                self._stopped.wait(ERROR_RETRY_SECONDS)
