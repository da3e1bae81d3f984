"""Runs a child process per role, restarts those that exit, and stops them all on shutdown."""

import ctypes
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Mapping
from multiprocessing.process import BaseProcess

from core.errors import PermanentError
from core.logging import describe_error, log, start_logging
from core.process_setup import reuse_large_buffers

POLL_INTERVAL_SECONDS = 1
SHUTDOWN_TIMEOUT_SECONDS = 30
CONFIGURATION_EXIT_CODE = os.EX_CONFIG
# From <linux/prctl.h>.
PR_SET_PDEATHSIG = 1
PR_SET_NAME = 15

EntryPoint = Callable[[], None]
"""The main function of a child process. It runs until SIGTERM."""


def supervise_processes(
    entry_points: Mapping[str, EntryPoint], on_stop: Callable[[], None] = lambda: None
) -> None:
    """Fork a named process for each of `entry_points`, and return on SIGTERM or SIGINT.

    The caller must have no threads or open connections. `on_stop` is called before the children are
    stopped. Raises `PermanentError` if a child exits with one, since a restart would fail again.
    """
    stop_event = install_stop_handler()
    children = {name: _start_child(name, entry_point) for name, entry_point in entry_points.items()}
    try:
        while not stop_event.wait(POLL_INTERVAL_SECONDS):
            for name, child in children.items():
                if child.exitcode == CONFIGURATION_EXIT_CODE:
                    raise PermanentError(f"the {name} process cannot start; the log above says why")
                if child.exitcode is not None:
                    log.error("process died; restarting it", of=name, exit_code=child.exitcode)
                    children[name] = _start_child(name, entry_points[name])
    finally:
        on_stop()
        for child in children.values():
            child.terminate()
        deadline = time.monotonic() + SHUTDOWN_TIMEOUT_SECONDS
        for child in children.values():
            child.join(max(deadline - time.monotonic(), 0))
            child.kill()


def install_stop_handler() -> threading.Event:
    """Install SIGTERM and SIGINT handlers, and return the event that they set."""
    stop_event = threading.Event()
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(signal_number, lambda *_: stop_event.set())
    return stop_event


def _start_child(name: str, entry_point: EntryPoint) -> BaseProcess:
    child = multiprocessing.get_context("fork").Process(
        target=_run_child, args=(name, entry_point, os.getpid())
    )
    child.start()
    return child


def _run_child(name: str, entry_point: EntryPoint, parent_pid: int) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    os.setpgrp()  # Ctrl-C reaches only the supervisor, which then stops its children gracefully
    prctl = ctypes.CDLL(None).prctl
    prctl(PR_SET_NAME, f"lw-{name}".encode())
    prctl(PR_SET_PDEATHSIG, signal.SIGTERM)
    if os.getppid() != parent_pid:
        return
    start_logging(name)
    reuse_large_buffers()
    try:
        entry_point()
    except Exception as error:
        log.error("process failed", cause=describe_error(error))
        is_permanent = isinstance(error, PermanentError)
        raise SystemExit(CONFIGURATION_EXIT_CODE if is_permanent else 1) from None
