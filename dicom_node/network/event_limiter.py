"""Rate-limits reports about connections, so that a port scanner cannot flood the audit trail."""

import threading
from collections import Counter
from collections.abc import Callable

from core.logging import describe_error, log

type ConnectionEventHandler = Callable[[str, str, str], None]
"""Called with the peer's AE title, its address, and the reason for a refusal or abort."""

WINDOW_SECONDS = 600
MAX_KEY_COUNT = 50
OVERFLOW_KEY = ("", "connections from further addresses were refused")


class EventLimiter:
    """Forwards `max_repeats` reports per address and reason in each window, and counts the rest.

    The counts are reported when the window ends. Beyond `MAX_KEY_COUNT` pairs of address and
    reason in a window, further pairs share one count.
    """

    def __init__(self, report: ConnectionEventHandler, max_repeats: int) -> None:
        self._report = report
        self._max_repeats = max_repeats
        self._lock = threading.Lock()
        self._counts = Counter[tuple[str, str]]()
        self._suppressed_counts = Counter[tuple[str, str]]()
        self._timer: threading.Timer | None = None

    def report(self, ae_title: str, address: str, reason: str) -> None:
        """Report one event now, or count it for the window's summary."""
        key = (address, reason)
        with self._lock:
            if not self._timer:
                self._timer = threading.Timer(WINDOW_SECONDS, self.flush)
                self._timer.daemon = True
                self._timer.start()
            if key not in self._counts and len(self._counts) >= MAX_KEY_COUNT:
                self._suppressed_counts[OVERFLOW_KEY] += 1
                return
            self._counts[key] += 1
            if self._counts[key] > self._max_repeats:
                self._suppressed_counts[key] += 1
                return
        self._emit_event(ae_title, address, reason)

    def flush(self) -> None:
        """End the window, and report how many events were suppressed in it."""
        with self._lock:
            if self._timer:
                self._timer.cancel()
                self._timer = None
            suppressed_counts = self._suppressed_counts
            self._suppressed_counts = Counter()
            self._counts.clear()
        for (address, reason), count in suppressed_counts.items():
            self._emit_event("", address, f"{reason} ({count} more)")

    def _emit_event(self, ae_title: str, address: str, reason: str) -> None:
        try:
            self._report(ae_title, address, reason)
        except Exception as error:  # pynetdicom would ignore the exception
            log.error("connection event not recorded", cause=describe_error(error))
