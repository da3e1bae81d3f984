"""The listener process: receives and stores instances, and notifies the workers."""

import os
from functools import partial

from core.config.settings import ListenerSettings
from core.logging import log
from dicom_node.network.listening_port import ListeningPort
from dicom_node.network.scp import run_listener
from services.context import AppContext
from services.ingestion import IngestionService
from worker.celery_app import create_celery_app, notify_workers
from worker.scheduler import Scheduler
from worker.supervisor import install_stop_handler

MAX_DEFAULT_PROCESS_COUNT = 4


def get_listener_process_count(settings: ListenerSettings) -> int:
    """Return `settings.processes`, or else one for each usable core, up to a maximum."""
    return settings.processes or min(os.process_cpu_count() or 1, MAX_DEFAULT_PROCESS_COUNT)


def run_listener_process(context: AppContext, port: ListeningPort, process_index: int) -> None:
    """Accept associations on `port` until SIGTERM. Senders resend what was not acknowledged."""
    listener = context.settings.listener
    stop_event = install_stop_handler()
    scheduler = Scheduler(
        context.database, partial(notify_workers, create_celery_app(context.settings))
    )
    ingestion = IngestionService(context, scheduler.trigger_poll)
    with scheduler, run_listener(context.settings, ingestion, port, process_index):
        uses_tls = bool(context.settings.get_tls_settings(listener))
        log.info(
            "listening",
            ae_title=listener.ae_title,
            host=listener.host,
            port=listener.port,
            tls=uses_tls,
        )
        if not (context.settings.peers or process_index):
            log.warning("no sender is authorized: the settings list no [[peers]]")
        stop_event.wait()
