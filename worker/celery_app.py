"""The Celery app. A message only notifies a worker to check a queue; the jobs are in SQL."""

import ssl

from celery import Celery
from kombu.exceptions import OperationalError

from core.config.settings import Settings
from core.errors import TransientError, get_first_line
from db.jobs import Queue

NOTIFY_TASK_NAME = "lungward.wake"
BROKER_TIMEOUT_SECONDS = 5


def create_celery_app(settings: Settings, *, is_low_priority: bool = False) -> Celery:
    """Return an app that uses `settings.broker_url`, or else the embedded file broker.

    With `is_low_priority`, the embedded broker is polled less often.
    """
    app = Celery("lungward", set_as_current=False, fixups=[])
    if settings.broker_url:
        url = settings.broker_url.get_secret_value()
        transport = None
        options: dict[str, object] = {
            "socket_timeout": BROKER_TIMEOUT_SECONDS,
            "socket_connect_timeout": BROKER_TIMEOUT_SECONDS,
            # A worker whose acknowledgement fails while Redis is down never consumes again.
            # Acknowledgements are unnecessary, as the scheduler resends a lost notification.
            "ack_emulation": False,
        }
    else:
        url = "directory://localhost"
        transport = "worker.file_transport:Transport"
        options = {
            "directory": str(settings.data_dir / "broker"),
            "polling_interval": 0.25 if is_low_priority else 0.005,
        }
    app.conf.update(
        # Unlike broker_url, these two cannot be redirected by another program's CELERY_ variables.
        broker_read_url=url,
        broker_write_url=url,
        broker_transport=transport,
        broker_transport_options=options,
        # By default, Kombu accepts any certificate.
        broker_use_ssl=url.startswith("rediss:") and {"ssl_cert_reqs": ssl.CERT_REQUIRED},
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        task_ignore_result=True,
        task_publish_retry=False,
        # This affects none of our tasks, but silences a warning.
        worker_cancel_long_running_tasks_on_connection_loss=True,
        worker_enable_remote_control=False,
        worker_prefetch_multiplier=1,
    )
    return app


def get_queue_name(queue: Queue) -> str:
    """Return the name of the broker's queue that carries notifications for `queue`."""
    return f"lungward-{queue}"


def notify_workers(app: Celery, queue: Queue) -> None:
    """Publish one notification for `queue`. Raises `TransientError` if the broker is down."""
    try:
        app.send_task(NOTIFY_TASK_NAME, queue=get_queue_name(queue), ignore_result=True)
    except (OperationalError, OSError) as error:
        raise TransientError(f"the broker is not available: {get_first_line(error)}") from error


def check_broker(settings: Settings) -> str:
    """Publish a notification, which is harmless, and describe the broker for `lungward doctor`."""
    notify_workers(create_celery_app(settings), Queue.DELIVER)
    return "Redis answers" if settings.broker_url else "embedded"
