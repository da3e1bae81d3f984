"""Connections and transactions, with the same behaviour on SQLite and PostgreSQL.

Nearly every write appends to the single audit chain, so writers are serialised anyway. Taking that
lock first makes every write transaction serial: job claims are atomic, and nothing can deadlock.

The connection pool never blocks. Readers are limited by a semaphore, and writers by the write lock,
so a thread that holds one connection never waits for another thread to return a second.
"""

import fcntl
import sqlite3
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from datetime import UTC, datetime

from sqlalchemy import URL, Engine, create_engine, event, exc, inspect, text
from sqlalchemy.orm import Session as Session

from core.config.settings import Settings
from core.errors import TransientError
from core.files import make_private_directory
from db import change_journal, timeouts
from db.audit import AuditTrail, NewEvent
from db.errors import translate_driver_error
from db.tables import REVISION, EventRow

MAX_READERS = 10
ENGINE_OPTIONS = {"pool_size": MAX_READERS + 1, "max_overflow": -1, "hide_parameters": True}
SQLITE_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
WRITE_LOCK_STATEMENTS = {
    "sqlite": "BEGIN IMMEDIATE",
    # Without the timeout, a writer whose machine has failed would keep the lock for hours.
    "postgresql": f"SELECT pg_advisory_xact_lock({int.from_bytes(b'lungward')}), "
    "set_config('idle_in_transaction_session_timeout', '60s', true)",
}


@dataclass
class Transaction:
    """A write transaction from `Database.write`.

    `now` is the time at which it got the write lock, and `head` the last event that it recorded.
    """

    session: Session
    now: datetime
    trail: AuditTrail
    head: EventRow | None = None
    journal_entries: list[change_journal.JournalEntry] = field(default_factory=list)

    def record_event(self, kind: str, study_id: int | None = None, /, **detail: object) -> None:
        """Append an audit event, which is committed together with the other changes."""
        self.record_events([NewEvent(self.now, kind, study_id, detail)])

    def record_events(self, new_events: Sequence[NewEvent]) -> None:
        """Append `new_events`, of which there is at least one, with one statement."""
        events = self.trail.append(self.session, new_events)
        self.head = events[-1]
        for event_row, new_event in zip(events, new_events, strict=True):
            if new_event.kind in change_journal.ChangeKind:
                self.journal_entries.append(
                    change_journal.build_entry(
                        self.session.connection(), event_row, new_event.detail
                    )
                )


class Database:
    """The database that `settings` name: PostgreSQL, or else a SQLite file in `data_dir`.

    The constructor applies pending migrations, unless `migrate` is False. `clock` returns the
    current time in UTC. All methods raise `TransientError` if the database is unavailable, and
    `QueryError` if it rejects a statement.
    """

    def __init__(
        self,
        settings: Settings,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        *,
        migrate: bool = True,
    ) -> None:
        self.settings = settings
        self.clock = clock
        self.trail = AuditTrail(settings.audit_dir)
        self._write_lock = threading.Lock()  # avoids SQLite's sleep-and-retry within a process
        self._reader_slots = threading.Semaphore(MAX_READERS)
        self._session_counts: Counter[int] = Counter()  # by thread ID
        make_private_directory(settings.data_dir)
        self.engine = _create_engine(settings)
        self._opening_lock_file = settings.data_dir / "opening.lock"
        if migrate:
            # SQLite does not wait for its lock while it switches a new file to WAL mode.
            with self.lock_opening():
                self._migrate()

    @contextmanager
    def lock_opening(self) -> Iterator[None]:
        """Make other processes wait for the end of the block before they open the database."""
        self._opening_lock_file.touch(mode=0o600)
        with self._opening_lock_file.open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    @contextmanager
    def read(self) -> Iterator[Session]:
        """Yield a session for queries. Raises `TransientError` if the database is unavailable."""
        is_nested = threading.get_ident() in self._session_counts
        with (
            nullcontext() if is_nested else _acquire(self._reader_slots, "a connection"),
            self._open_session() as session,
        ):
            yield session

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        """Yield a transaction that holds the write lock, and commit it unless the block raises.

        Raises `TransientError` if the lock or the database is not available in time.
        """
        deadline = time.monotonic() + timeouts.CALL_TIMEOUT_SECONDS
        with _acquire(self._write_lock, "the write lock"), self._open_session() as session:
            connection = session.connection()
            # The waits for this process's lock and for the server's share one deadline.
            with timeouts.use_call_timeout(max(deadline - time.monotonic(), 1)):
                connection.exec_driver_sql(WRITE_LOCK_STATEMENTS[self.engine.name])
            transaction = Transaction(session, self.clock(), self.trail)
            yield transaction
            session.commit()
            if transaction.head:
                self.trail.write_checkpoint(transaction.head)
            if transaction.journal_entries:
                change_journal.append_entries(self.trail.journal_file, transaction.journal_entries)

    @contextmanager
    def _open_session(self) -> Iterator[Session]:
        thread_id = threading.get_ident()
        self._session_counts[thread_id] += 1
        try:
            with Session(self.engine, expire_on_commit=False) as session:
                yield session
        except exc.DBAPIError as error:
            raise translate_driver_error(error) from None  # the driver's text may quote a row
        finally:
            self._session_counts[thread_id] -= 1
            if not self._session_counts[thread_id]:
                del self._session_counts[thread_id]

    def record_event(self, kind: str, study_id: int | None = None, /, **detail: object) -> None:
        """Check the audit key, and record an audit event in a transaction of its own."""
        with self.write() as transaction:
            self.trail.check_key(transaction.session)
            transaction.record_event(kind, study_id, **detail)

    def _migrate(self) -> None:
        with self.read() as session:
            if inspect(session.connection()).has_table("alembic_version") and (
                session.scalar(text("SELECT version_num FROM alembic_version")) == REVISION
            ):
                return
        from db.migrations import upgrade_database

        with (
            timeouts.use_call_timeout(timeouts.MIGRATION_TIMEOUT_SECONDS),
            self.write() as transaction,
        ):
            upgrade_database(transaction.session.connection())


@contextmanager
def _acquire(lock: threading.Lock | threading.Semaphore, name: str) -> Iterator[None]:
    if not lock.acquire(timeout=timeouts.LOCK_TIMEOUT_SECONDS):
        raise TransientError(
            f"the database is not available: waited {timeouts.LOCK_TIMEOUT_SECONDS} s for {name}"
        )
    try:
        yield
    finally:
        lock.release()


def _create_engine(settings: Settings) -> Engine:
    if settings.database_url:
        from db.postgresql import create_postgresql_engine  # psycopg is slow to import

        return create_postgresql_engine(settings.database_url.get_secret_value(), **ENGINE_OPTIONS)
    path = settings.data_dir / "lungward.db"
    if not path.exists():
        path.touch(mode=0o600)  # SQLite gives its journals the same mode
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": timeouts.LOCK_TIMEOUT_SECONDS, "isolation_level": None},
        **ENGINE_OPTIONS,
    )

    @event.listens_for(engine, "connect")
    def set_pragmas(connection: sqlite3.Connection, _: object) -> None:
        for pragma in SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine
