"""Runs the service in one process, with real DICOM and SQL, a manual clock and no broker."""

import json
from datetime import UTC, datetime, timedelta

from db.database import Database
from db.history import iterate_history
from db.jobs import Queue
from db.search import ResultSearch
from db.tables import EventRow
from services.batch_indexer import index_incoming_instances
from services.context import AppContext
from tests.support.command import run_lungward
from tests.support.indexing import get_rows
from worker.job_runner import JobRunner
from worker.tasks.analyse_study import AnalyseStudyTask
from worker.tasks.deliver_result import DeliverResultTask
from worker.tasks.fetch_priors import FetchPriorsTask
from worker.tasks.run_shadow_model import RunShadowModelTask


class ManualClock:
    """A clock that changes only through `advance` or `now`. Call it to get the time."""

    def __init__(self):
        self.now = datetime(2026, 3, 1, 12, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, seconds):
        """Move the clock forward by `seconds`."""
        self.now += timedelta(seconds=seconds)


class ServiceHarness:
    """The database and tasks of a service, whose jobs run only when the test requests it."""

    def __init__(self, settings, pacs, classifiers):
        self.clock = ManualClock()
        self.pacs = pacs
        self.database = Database(settings, self.clock)
        self.context = AppContext(settings, self.database)
        self.handlers = {
            Queue.ANALYSE: AnalyseStudyTask(self.context, classifiers),
            Queue.DELIVER: DeliverResultTask(self.context),
            Queue.FETCH: FetchPriorsTask(self.context),
            Queue.SHADOW: RunShadowModelTask(self.context, classifiers),
        }

    def send(self, *datasets):
        """Send `datasets` from the mock PACS to the listener."""
        self.pacs.send(self.context.settings.listener.to_peer(), *datasets)

    def run_next_job(self, queue):
        """Run the next due job of `queue`, and return whether there was one."""
        return JobRunner(self.database, queue, self.handlers[queue]).run_next_job()

    def run_due_jobs(self, seconds=20):
        """Advance the clock by `seconds`, run all due jobs, and return what the PACS received."""
        index_incoming_instances(self.context)  # those of an association that was not released
        self.clock.advance(seconds)
        while any(self.run_next_job(queue) for queue in Queue):
            pass
        return [self.pacs.received.get() for _ in range(self.pacs.received.qsize())]

    def run(self, *arguments, stdin=None):
        """Run the `lungward` command on this service's data; return its `CompletedProcess`."""
        settings = self.context.settings
        url = settings.database_url.get_secret_value() if settings.database_url else ""
        variables = {
            "LUNGWARD_DATA_DIR": str(settings.data_dir),
            "LUNGWARD_DATABASE_URL": url,
            "LUNGWARD_MODEL": settings.model,
        }
        return run_lungward(*arguments, cwd=settings.data_dir, env=variables, stdin=stdin)

    def get_rows(self, table):
        """Return all rows of the ORM class `table`, in primary key order."""
        return get_rows(self.context, table)

    def get_events(self, kind):
        """Return the parsed details of all audit events of `kind`, oldest first."""
        return [json.loads(event.detail) for event in self.get_rows(EventRow) if event.kind == kind]

    def get_history(self, patient=None):
        """Return the history entries of the patient ID `patient`, or of all patients."""
        with self.database.read() as session:
            return list(iterate_history(session, ResultSearch(patient=patient)))
