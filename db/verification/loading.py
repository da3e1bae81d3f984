"""Read rows and events for verification, without raising on a value that cannot be decoded."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Boolean, ColumnElement, Integer, Select, exc, select, type_coerce
from sqlalchemy.orm import Session

from db.tables import Base, EventRow

MALFORMED_DATA_ERRORS = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
    exc.DataError,
    exc.NoResultFound,
)
"""What decoding or using a value raises if it was not written by Lungward."""
MALFORMED = object()
"""Replaces a column value that cannot be decoded."""

type RowValues = dict[str, Any]


class SignedEvent(NamedTuple):
    """An audit event with its time and detail parsed."""

    number: int
    at: datetime
    kind: str
    study_id: int | None
    detail: dict[str, Any]

    @property
    def is_erased(self) -> bool:
        """Whether erasure or retention has deleted the rows that this event describes."""
        return bool(self.detail.get("erased"))


@contextmanager
def tolerate_invalid_text(session: Session) -> Iterator[None]:
    """Decode invalid UTF-8 with replacement characters. Only SQLite can store it."""
    connection = session.connection()
    if connection.dialect.name != "sqlite":
        yield
        return
    driver_connection: Any = connection.connection.driver_connection
    driver_connection.text_factory = lambda value: value.decode(errors="replace")
    try:
        yield
    finally:
        driver_connection.text_factory = str


def begin_snapshot(session: Session) -> None:
    """Make all queries of the unused `session` see the database as it is now."""
    connection = session.connection()
    is_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql(
        "BEGIN" if is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
    )
    connection.execute(select(EventRow.number).limit(1)).all()  # the first read takes the snapshot


def load_events(session: Session, *conditions: ColumnElement[bool]) -> Iterator[SignedEvent]:
    """Yield the matching events in order. Malformed ones are omitted: their signatures fail."""
    query = select(EventRow.number, EventRow.at, EventRow.kind, EventRow.study_id, EventRow.detail)
    for number, at, kind, study_id, detail in session.execute(
        query.where(*conditions).order_by(EventRow.number)
    ):
        try:
            event = SignedEvent(
                number, datetime.fromisoformat(at), kind, study_id, dict(json.loads(detail))
            )
        except MALFORMED_DATA_ERRORS:
            continue
        yield event


def load_rows(session: Session, table: type[Base], *conditions: Any) -> list[RowValues]:
    """Return the matching rows in primary key order, with `MALFORMED` for undecodable values."""
    # SQLite can store 2 as a Boolean, which Python would read as true and `IS TRUE` would not.
    columns: list[Any] = [
        type_coerce(column, Integer).label(column.name)
        if isinstance(column.type, Boolean)
        else column
        for column in table.__table__.columns
    ]
    key_columns: list[Any] = [*table.__table__.primary_key]
    query = select(*columns).where(*conditions).order_by(*key_columns)
    try:
        return _fetch_rows(session, query)
    except MALFORMED_DATA_ERRORS:
        keys = _fetch_rows(session, query.with_only_columns(*key_columns))
        return [
            _load_row(session, columns, [column == key[column.name] for column in key_columns])
            for key in keys
        ]


def _load_row(session: Session, columns: Sequence[Any], conditions: Sequence[Any]) -> RowValues:
    try:
        return _fetch_rows(session, select(*columns).where(*conditions))[0]
    except MALFORMED_DATA_ERRORS:
        if len(columns) == 1:
            return {columns[0].name: MALFORMED}
        return {
            column.name: _load_row(session, [column], conditions)[column.name] for column in columns
        }


def _fetch_rows(session: Session, query: Select[*tuple[Any, ...]]) -> list[RowValues]:
    with session.connection().execute(query) as result:
        keys = tuple(result.keys())
        return [dict(zip(keys, row, strict=True)) for row in result.all()]
