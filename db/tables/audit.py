"""The tables of the audit trail and of unfinished erasures."""

from typing import Any

from sqlalchemy import Index, bindparam
from sqlalchemy.orm import Mapped, mapped_column

from db.disclosure_kinds import EXPORT_KINDS, LIST_KINDS
from db.tables.base import Base


class EventRow(Base):
    """An audit event. `at` and `detail` are text, so the signed bytes are database-independent."""

    __tablename__ = "audit_events"
    __table_args__ = (Index(None, "at"), Index(None, "kind", "at"), Index(None, "user_name", "at"))

    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    at: Mapped[str]
    kind: Mapped[str]
    study_id: Mapped[int | None] = mapped_column(index=True)
    user_name: Mapped[str | None]
    detail: Mapped[str]
    mac: Mapped[str]
    redaction_mac: Mapped[str | None]
    """Signs the event after an erasure has replaced `detail`: see `db.audit`."""


IS_DISCLOSURE = EventRow.kind.in_(
    bindparam(None, [*LIST_KINDS, *EXPORT_KINDS], expanding=True, literal_execute=True)
)
"""SQLite uses the partial index only for exactly the list in its migration."""

# A detail can be too long for an index entry of PostgreSQL.
Index(
    "ix_audit_events_disclosures",
    EventRow.kind,
    EventRow.at,
    EventRow.detail,
    sqlite_where=IS_DISCLOSURE,
).ddl_if(dialect="sqlite")


class PendingErasureRow(Base):
    """The remaining steps of an erasure whose rows are deleted. It holds no patient data."""

    __tablename__ = "pending_erasures"

    event_number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    """The event that records the erasure."""
    paths: Mapped[list[Any]]
    """The files to delete, relative to `data_dir`."""
    needs_compaction: Mapped[bool]
