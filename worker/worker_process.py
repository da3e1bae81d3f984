"""The worker process: one Celery worker that serves the queues of one role."""

import faulthandler
import os
import socket
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from functools import partial

from celery import signals

from core.logging import describe_error, log
from core.process_setup import freeze_loaded_objects
from core.queues import QUEUES_BY_ROLE, Queue, WorkerRole
from db.tables import JobRow
from services.context import AppContext
from worker.celery_app import NOTIFY_TASK_NAME, create_celery_app, get_queue_name, notify_workers
from worker.dispatcher import Dispatcher
from worker.idle_runner import IdleRunner
from worker.job_runner import JobRunner, Task
from worker.scheduler import Scheduler
from worker.tasks.deliver_result import DeliverResultTask
from worker.tasks.purge_expired import purge_expired

JOB_TIMEOUT_SECONDS = 300
SHUTDOWN_GRACE_SECONDS = 15
BACKGROUND_NICE_INCREMENT = 10
PURGE_INTERVAL_SECONDS = 900
RECONCILE_POLL_SECONDS = 60
NETWORK_QUEUES = (Queue.DELIVER, Queue.FETCH)
"""Their jobs run on threads. The others use a model, and run on the main thread."""


def run_worker_process(context: AppContext, role: WorkerRole) -> None:
    """Serve the queues of `role` until SIGTERM, and then finish or release the running jobs."""
    if role is WorkerRole.BACKGROUND:
        os.nice(BACKGROUND_NICE_INCREMENT)
    with freeze_loaded_objects():
        tasks = {queue: _create_task(context, queue) for queue in QUEUES_BY_ROLE[role]}
    runners = {queue: JobRunner(context.database, queue, task) for queue, task in tasks.items()}
    app = create_celery_app(context.settings, is_low_priority=role is WorkerRole.BACKGROUND)
    stopping = threading.Event()
    scheduler = Scheduler(context.database, partial(notify_workers, app))
    on_timeout = partial(_exit_after_timeout, runners.values())
    dispatchers = [
        Dispatcher(runner, JOB_TIMEOUT_SECONDS, on_timeout, scheduler.trigger_poll, stopping)
        for queue, runner in runners.items()
        if queue in NETWORK_QUEUES
    ]

    def handle_notification() -> None:
        # If a job hangs, dump its traceback and exit, so that its lease expires.
        faulthandler.dump_traceback_later(JOB_TIMEOUT_SECONDS, exit=True)
        try:
            for dispatcher in dispatchers:
                dispatcher.start_due_jobs()
            with pause_precomputation():
                for queue, runner in runners.items():
                    if queue not in NETWORK_QUEUES and runner.run_next_job():
                        scheduler.trigger_poll()
                        notify_workers(app, queue)
        except Exception as error:  # the scheduler notifies a worker again
            log.warning("task failed", cause=describe_error(error))
        finally:
            faulthandler.cancel_dump_traceback_later()

    app.task(name=NOTIFY_TASK_NAME, shared=False)(handle_notification)
    signals.setup_logging.connect(lambda **_: None, weak=False)  # keeps our logging setup
    signals.worker_ready.connect(lambda **_: log.info("ready"), weak=False)
    # Celery sends this from its signal handler, in the middle of a job.
    signals.worker_shutting_down.connect(lambda **_: stopping.set(), weak=False)
    threading.Thread(
        target=_exit_after_grace_period, args=(runners.values(), stopping), daemon=True
    ).start()
    if Queue.DELIVER in runners:
        threading.Thread(target=_purge_periodically, args=(context,), daemon=True).start()
    if Queue.FETCH in runners:
        threading.Thread(target=_reconcile_periodically, args=(context,), daemon=True).start()
    with scheduler, ExitStack() as shutdown:
        for dispatcher in dispatchers:
            shutdown.callback(dispatcher.wait_until_idle)
        shutdown.callback(stopping.set)
        pause_precomputation = _start_precomputation(tasks.get(Queue.ANALYSE), stopping)
        # The solo pool does not fork, so the model loads once and TensorFlow cannot hang.
        app.Worker(
            hostname=f"{role}-{os.getpid()}@{socket.gethostname()}",
            queues=[*map(get_queue_name, runners)],
            pool="solo",
            concurrency=1,
            quiet=True,
            redirect_stdouts=False,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
        ).start()


def _start_precomputation(
    task: Task | None, stopping: threading.Event
) -> Callable[[], AbstractContextManager[None]]:
    """Start the precomputation of the analysis `task`, if any; return a function that pauses it."""
    if not task:
        return nullcontext
    from worker.tasks.analyse_study import AnalyseStudyTask

    assert isinstance(task, AnalyseStudyTask)
    runner = IdleRunner(task.precomputer.iterate_steps)
    # Not a daemon, as the interpreter must not be finalised during an inference.
    threading.Thread(target=runner.run_until, args=(stopping,), name="precomputation").start()
    return runner.pause


def _exit_after_timeout(runners: Iterable[JobRunner], hung_job: JobRow) -> None:
    """A thread cannot be killed, so end the process. Other jobs are released for its successor."""
    faulthandler.dump_traceback()
    faulthandler.dump_traceback_later(SHUTDOWN_GRACE_SECONDS, exit=True)
    try:
        for runner in runners:
            runner.release_running_jobs(excluded_job=hung_job)
    finally:
        os._exit(1)


def _exit_after_grace_period(runners: Iterable[JobRunner], stopping: threading.Event) -> None:
    stopping.wait()
    time.sleep(SHUTDOWN_GRACE_SECONDS)
    try:
        for runner in runners:
            runner.release_running_jobs()
    finally:
        os._exit(0)


def _purge_periodically(context: AppContext) -> None:
    while True:
        try:
            purge_expired(context)
        except Exception as error:
            log.warning("purging expired images failed", cause=describe_error(error))
        time.sleep(PURGE_INTERVAL_SECONDS)


def _reconcile_periodically(context: AppContext) -> None:
    from services.reconciliation.runner import reconcile_due_peers

    while True:
        time.sleep(RECONCILE_POLL_SECONDS)  # first, so that the listener is up before a pull
        try:
            reconcile_due_peers(context)
        except Exception as error:
            log.warning("reconciliation failed", cause=describe_error(error))


def _create_task(context: AppContext, queue: Queue) -> Task:
    if queue is Queue.DELIVER:
        return DeliverResultTask(context)
    # Imported here, so that a delivery worker does not load the model libraries.
    from models.classifier_set import ClassifierSet
    from services.bundle_archive import archive_bundle
    from services.model_registry import get_live_classifiers
    from worker.tasks.analyse_study import AnalyseStudyTask
    from worker.tasks.fetch_priors import FetchPriorsTask
    from worker.tasks.run_shadow_model import RunShadowModelTask

    if queue is Queue.FETCH:
        return FetchPriorsTask(context)
    classifiers = ClassifierSet.from_settings(
        context.settings, on_load=partial(archive_bundle, context)
    )
    if queue is Queue.SHADOW:
        return RunShadowModelTask(context, classifiers)
    with context.database.read() as session:
        live_classifiers = get_live_classifiers(context, session, classifiers)
    for model in live_classifiers.preload(context.settings.rules):
        log.info("model loaded", name=model.name, version=model.version, engine=model.engine)
    return AnalyseStudyTask(context, classifiers)
