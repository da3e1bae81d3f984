"""`lungward serve`, `listen`, `work` and `web`."""

import os
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Annotated

from typer import Context, Option

from cli.command_context import load_command_settings
from core.process_setup import freeze_loaded_objects
from core.queues import WorkerRole

if TYPE_CHECKING:
    from core.config.settings import Settings
    from dicom_node.network.listening_port import ListeningPort


def serve(context: Context) -> None:
    """Run the listener, the workers and the web server on this machine."""
    _run_roles(context, "serve", "listener", *WorkerRole, "web")


def listen(context: Context) -> None:
    """Run the DICOM listener alone."""
    _run_roles(context, "listen", "listener")


def work(
    context: Context,
    queue: Annotated[WorkerRole | None, Option(help="Serve only this queue.")] = None,
) -> None:
    """Run the workers alone: one analyses, one delivers, and one fetches priors and shadows."""
    _run_roles(context, "work", *([queue] if queue else WorkerRole))


def web(context: Context) -> None:
    """Run the web server alone: console, API, health and metrics."""
    _run_roles(context, "web", "web")


def _run_roles(context: Context, command: str, *roles: str) -> None:
    """Audit the start of `command`, and supervise the processes of `roles` until a stop signal."""
    # Imported once before the fork, instead of in every child process.
    with freeze_loaded_objects():
        from core.logging import start_logging
        from db.restores import check_no_lost_events
        from services.context import AppContext
        from services.routing import check_rules
        from worker.supervisor import supervise_processes

        if set(roles) & set(WorkerRole):
            import_module("worker.worker_process")
        if "listener" in roles:
            import_module("worker.listener_process")

    os.umask(0o077)
    settings = load_command_settings(context)
    check_rules(settings.rules)
    start_logging(command)
    app_context = AppContext.open(settings)
    check_no_lost_events(app_context.database)
    app_context.record_start(command)
    app_context.database.engine.dispose()
    port = None
    if "listener" in roles:
        from dicom_node.network.listening_port import ListeningPort
        from worker.listener_process import get_listener_process_count

        process_count = get_listener_process_count(settings.listener)
        port = ListeningPort(settings.listener, process_count)
    entry_points = {
        f"{role}-{index + 1}" if index else str(role): partial(
            _run_role, role, settings, port, index
        )
        for role in roles
        for index in range(process_count if role == "listener" else 1)
    }
    supervise_processes(entry_points, on_stop=port.socket.close if port else lambda: None)


def _run_role(
    role: str, settings: Settings, port: ListeningPort | None, process_index: int
) -> None:
    """Run `role` in a child process, importing only the modules that it needs."""
    from services.context import AppContext

    if port and role != "listener":
        port.socket.close()  # otherwise a worker that outlives its supervisor would keep the port
    app_context = AppContext.open(settings)
    if role == "listener":
        from worker import listener_process

        assert port
        listener_process.run_listener_process(app_context, port, process_index)
    elif role == "web":
        with freeze_loaded_objects():
            from web import server
        server.run_web_server(app_context)
    else:
        from worker import worker_process

        worker_process.run_worker_process(app_context, WorkerRole(role))
