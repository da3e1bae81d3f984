"""Runs optional work on a thread, in short steps, only while the process has no job."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from core.logging import describe_error, log

POLL_INTERVAL_SECONDS = 0.15
ERROR_RETRY_SECONDS = 3.0


class IdleRunner:
    """Repeatedly exhausts the iterator that `iterate_steps` returns, except during `pause`."""

    def __init__(self, iterate_steps: Callable[[], Iterator[None]]) -> None:
        self._iterate_steps = iterate_steps
        self._lock = threading.Lock()
        self._is_pause_requested = False

    @contextmanager
    def pause(self) -> Iterator[None]:
        """Abandon the iterator after its current step, and run no step during the block.

        Only one thread may call this.
        """
        self._is_pause_requested = True
        with self._lock:
            try:
                yield
            finally:
                self._is_pause_requested = False

    def run_until(self, stopping: threading.Event) -> None:
        """Run steps on the calling thread until `stopping` is set."""
        while not stopping.wait(POLL_INTERVAL_SECONDS):
            try:
                self._run_steps(stopping)
            except Exception as error:
                log.warning("precomputation failed", cause=describe_error(error))
                stopping.wait(ERROR_RETRY_SECONDS)

    def _run_steps(self, stopping: threading.Event) -> None:
        if self._is_pause_requested or not self._lock.acquire(blocking=False):
            return
        try:
            for _ in self._iterate_steps():
                if self._is_pause_requested or stopping.is_set():
                    return
        finally:
            self._lock.release()
