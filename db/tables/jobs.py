"""The tables of queued jobs and of the delivery of results."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from db.tables.base import Base
from db.tables.results import ObjectRow


class JobRow(Base):
    """A queued unit of work for a study: see `db.jobs` for its states."""

    __tablename__ = "jobs"
    __table_args__ = (Index(None, "state", "queue", "due_at"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    queue: Mapped[str]
    study_id: Mapped[int] = mapped_column(ForeignKey("studies.id"), index=True)
    result_id: Mapped[int | None] = mapped_column(ForeignKey("results.id"), index=True)
    destination: Mapped[str | None]
    state: Mapped[str]
    priority: Mapped[int]
    created_at: Mapped[datetime]
    started_at: Mapped[datetime | None] = mapped_column(index=True)
    """The start of the last attempt."""
    due_at: Mapped[datetime]
    """When a waiting job may start, or when a running job's lease ends."""
    quiet_until: Mapped[datetime | None]
    """The end of the quiet period of an analysis that is due earlier. Until then, it stores a
    result only if its input is complete."""
    woken_at: Mapped[datetime | None]
    attempts: Mapped[int] = mapped_column(default=0)
    faults: Mapped[int] = mapped_column(default=0)
    """Attempts that ended in a bug or a dead worker."""
    last_error: Mapped[str | None]
    awaits_destination: Mapped[bool] = mapped_column(default=False)
    """The job is postponed only because its destination is unreachable."""


class DeliveryRow(Base):
    """The delivery of one result object to one destination."""

    __tablename__ = "deliveries"
    __table_args__ = (UniqueConstraint("object_id", "destination"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    object_id: Mapped[int] = mapped_column(ForeignKey("result_objects.id"))
    destination: Mapped[str]
    stored_at: Mapped[datetime | None]
    times_asked: Mapped[int] = mapped_column(default=0)
    """The number of storage commitment requests."""
    committed_at: Mapped[datetime | None]
    is_withdrawn: Mapped[bool] = mapped_column(default=False)
    """The object was sent before its result was withdrawn, and is never sent again."""

    object: Mapped[ObjectRow] = relationship(lazy="joined")


class CommitmentRequestRow(Base):
    """One storage commitment request. A report counts only if it has this Transaction UID."""

    __tablename__ = "commitment_requests"

    id: Mapped[int] = mapped_column(primary_key=True)
    transaction_uid: Mapped[str] = mapped_column(unique=True)
    result_id: Mapped[int] = mapped_column(ForeignKey("results.id"), index=True)
    destination: Mapped[str]
