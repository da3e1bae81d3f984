"""A restartable timer, and the watchdog that uses it to detect a job that makes no progress."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Self

_ACTIVE: ContextVar[tuple[RestartableTimer, float] | None] = ContextVar("watchdog", default=None)


@contextmanager
def watch_job(timeout_seconds: float, on_timeout: Callable[[], None]) -> Iterator[None]:
    """Call `on_timeout` if the block runs for `timeout_seconds` without a `reset_watchdog`."""
    with (
        RestartableTimer(timeout_seconds, on_timeout) as timer,
        _ACTIVE.set((timer, timeout_seconds)),
    ):
        yield


def reset_watchdog(extra_seconds: float = 0) -> None:
    """Give this thread's job its full timeout again, plus `extra_seconds` for its next step.

    Does nothing outside `watch_job`.
    """
    if active := _ACTIVE.get():
        timer, timeout_seconds = active
        timer.restart(timeout_seconds + extra_seconds)


class RestartableTimer:
    """Calls `on_expiry` on another thread if its `with` block outlasts the deadline.

    The deadline is `timeout_seconds` after construction, on the monotonic clock.
    """

    def __init__(self, timeout_seconds: float, on_expiry: Callable[[], None]) -> None:
        self.timeout_seconds = timeout_seconds
        self.has_expired = False
        self._deadline = time.monotonic() + timeout_seconds
        self._on_expiry = on_expiry
        self._is_cancelled = False
        self._changed = threading.Condition()

    def restart(self, timeout_seconds: float) -> None:
        """Move the deadline to `timeout_seconds` from now, unless it has passed already."""
        with self._changed:
            if not self.has_expired:
                self.timeout_seconds = timeout_seconds
                self._deadline = time.monotonic() + timeout_seconds
                self._changed.notify()

    def __enter__(self) -> Self:
        threading.Thread(target=self._wait_for_expiry, name="timer", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._changed:
            self._is_cancelled = True
            self._changed.notify()

    def _wait_for_expiry(self) -> None:
        with self._changed:
            while not self._is_cancelled and (remaining := self._deadline - time.monotonic()) > 0:
                self._changed.wait(remaining)
            self.has_expired = not self._is_cancelled
        if self.has_expired:
            self._on_expiry()
