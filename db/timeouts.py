"""Client-side limits on database waits.

A DICOM sender waits 60 s for a status. A write spends about `LOCK_TIMEOUT_SECONDS` at most on the
write locks, and then `CALL_TIMEOUT_SECONDS` on the one call that finds the server frozen.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

LOCK_TIMEOUT_SECONDS = 20
CONNECT_TIMEOUT_SECONDS = 5
CALL_TIMEOUT_SECONDS = 25
BULK_READ_TIMEOUT_SECONDS = 600
MIGRATION_TIMEOUT_SECONDS = 6 * 3600

_call_timeout: ContextVar[float] = ContextVar("call_timeout")


def get_call_timeout() -> float:
    """Return the seconds that one PostgreSQL call may take in the current thread."""
    return _call_timeout.get(CALL_TIMEOUT_SECONDS)


@contextmanager
def use_call_timeout(seconds: float) -> Iterator[None]:
    """Allow each PostgreSQL call (a statement, a fetch or a commit) in the block `seconds`.

    The block as a whole has no limit. It must be entered and left in the same thread.
    """
    token = _call_timeout.set(seconds)
    try:
        yield
    finally:
        _call_timeout.reset(token)
