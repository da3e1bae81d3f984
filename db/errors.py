"""Translate driver errors into errors that are safe to show and that say whether to retry."""

import sqlite3
import traceback
from pathlib import Path

from sqlalchemy import exc

from core.errors import LungwardError, TransientError, get_first_line

TRANSIENT_SQLITE_CODES = frozenset(
    {
        sqlite3.SQLITE_BUSY,
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_FULL,
        sqlite3.SQLITE_INTERRUPT,
        sqlite3.SQLITE_IOERR,
        sqlite3.SQLITE_LOCKED,
        sqlite3.SQLITE_NOMEM,
        sqlite3.SQLITE_PROTOCOL,
        sqlite3.SQLITE_READONLY,
    }
)
# See appendix A of the PostgreSQL manual. Two characters stand for a whole class.
TRANSIENT_SQLSTATE_PREFIXES = (
    "08",  # connection exception
    "25006",  # read-only server, such as a standby before its promotion
    "25P03",  # idle_in_transaction_session_timeout
    "25P04",  # transaction_timeout
    "40001",  # serialisation failure, or a conflict with recovery
    "40P01",  # deadlock with another client
    "53",  # insufficient resources: disk space, memory or connections
    "55P03",  # lock_timeout
    "57",  # statement_timeout, shutdown or restart
    "58000",  # system error
    "58030",  # I/O error
)


class QueryError(LungwardError):
    """The database rejected a statement, because of a bug or of a damaged schema or file.

    It is not a `PermanentError`, which blames the request or the study. It is handled like any
    internal error: a job counts a fault, and an HTTP request gets status 500.
    """


def translate_driver_error(error: exc.DBAPIError) -> LungwardError:
    """Return a `TransientError` if the condition can pass by itself, and otherwise a `QueryError`.

    A `QueryError` has the error's code and location but not its text, which may quote a row.
    """
    if _is_transient(error):
        cause = get_first_line(error.orig or error)
        return TransientError(f"the database is not available: {cause}")
    code = getattr(error.orig, "sqlite_errorname", None) or type(error.orig).__name__
    return QueryError(f"database query failed: {code} at {_get_query_location(error)}")


def _is_transient(error: exc.DBAPIError) -> bool:
    if error.connection_invalidated:
        return True
    if isinstance(error.orig, sqlite3.Error):
        # The low byte of an extended result code is the primary result code.
        return getattr(error.orig, "sqlite_errorcode", 0) & 0xFF in TRANSIENT_SQLITE_CODES
    if sqlstate := getattr(error.orig, "sqlstate", None):
        return str(sqlstate).startswith(TRANSIENT_SQLSTATE_PREFIXES)
    # A failure to connect and a client-side timeout have no SQLSTATE.
    return isinstance(error, exc.OperationalError)


def _get_query_location(error: exc.DBAPIError) -> str:
    """Return `file:line` of the call into SQLAlchemy that failed."""
    location = "an unknown location"
    for frame in traceback.extract_tb(error.__traceback__):
        path = Path(frame.filename)
        if "sqlalchemy" in path.parts:
            break
        location = f"{path.name}:{frame.lineno}"
    return location
