"""The tables of recent associations, and of how each sender distributes studies over them."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy.orm import Mapped, mapped_column

from db.tables.base import Base


class AssociationState(StrEnum):
    """The state of an association."""

    OPENED = "opened"
    """None of its instances is indexed yet, so it may belong to any study."""
    RECEIVING = "receiving"
    RELEASED = "released"
    ABORTED = "aborted"


class AssociationRow(Base):
    """A DICOM association or STOW-RS request. The row is deleted soon after `active_at`."""

    __tablename__ = "associations"

    id: Mapped[str] = mapped_column(primary_key=True)
    sender: Mapped[str]
    state: Mapped[str]
    active_at: Mapped[datetime] = mapped_column(index=True)
    """The time of its start, its last indexed instance or its end, whichever is latest."""


class SenderRow(Base):
    """What was observed of a sender's use of associations."""

    __tablename__ = "senders"

    name: Mapped[str] = mapped_column(primary_key=True)
    first_xray_at: Mapped[datetime | None]
    first_ct_at: Mapped[datetime | None]
    """When it first released an association with a study of that modality."""
    split_at: Mapped[datetime | None]
    """When it first continued a study in another association."""
