"""The directory of instances that are acknowledged, but not yet indexed in the database.

Each is one Part 10 file. Its name holds the receipt, so one flush makes both durable.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import Self
from urllib.parse import quote, unquote

from core.blob_store import IMAGE_SPOOL_NAME
from core.config.settings import Settings
from core.files import sync_directory

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)
FIELD_SEPARATOR = ","
OVERDUE_AGE = timedelta(seconds=60)
"""A file of this age is no longer being written, and a running listener should have indexed it."""


@dataclass(frozen=True, order=True)
class Receipt:
    """When and from whom an instance arrived. It holds no patient data, and sorts by arrival.

    Attributes:
        sequence_number: Counts the instances of the association `association_id`.
        sender: The calling AE title, or the name of the STOW-RS sender.
        move_originator_ae_title: The AE title that requested it by C-MOVE, or an empty string.
    """

    received_at: datetime
    association_id: str
    sequence_number: int
    sha256: str
    sender: str
    address: str
    move_originator_ae_title: str

    @property
    def id(self) -> str:
        """The unique identifier that the receipt's audit event records."""
        return f"{self.association_id}-{self.sequence_number}"

    @cached_property
    def filename(self) -> str:
        """All fields, percent-encoded. The format is stored data."""
        fields = (
            (self.received_at - EPOCH) // MICROSECOND,
            self.association_id,
            self.sequence_number,
            self.sha256,
            self.sender,
            self.address,
            self.move_originator_ae_title,
        )
        return FIELD_SEPARATOR.join(quote(str(field), safe="") for field in fields)

    @classmethod
    def parse_filename(cls, filename: str) -> Self | None:
        """Return the receipt whose `filename` this is, or None for any other name."""
        try:
            time, association_id, number, *texts = map(unquote, filename.split(FIELD_SEPARATOR))
            receipt = cls(EPOCH + int(time) * MICROSECOND, association_id, int(number), *texts)
        except OverflowError, TypeError, ValueError:
            return None
        return receipt if receipt.filename == filename else None


class IncomingDirectory:
    """`spool/incoming` in the `data_dir` of `settings`, which all listeners share."""

    def __init__(self, settings: Settings) -> None:
        self.path = settings.data_dir / IMAGE_SPOOL_NAME / "incoming"

    def get_path(self, receipt: Receipt) -> Path:
        """Return the path of the file of `receipt`, whether or not it exists."""
        return self.path / receipt.filename

    def list_receipts(self, excluded_filenames: Iterable[str] = ()) -> list[Receipt]:
        """Return the receipts of all files but `excluded_filenames`, in order of arrival."""
        try:
            filenames = set(os.listdir(self.path))  # noqa: PTH208
        except FileNotFoundError, NotADirectoryError:
            return []
        filenames.difference_update(excluded_filenames)
        return sorted(filter(None, map(Receipt.parse_filename, filenames)))

    def list_overdue_receipts(self, now: datetime) -> list[Receipt]:
        """Return the receipts that are older than `OVERDUE_AGE`."""
        return [item for item in self.list_receipts() if now - item.received_at > OVERDUE_AGE]

    def remove_files(self, receipts: Iterable[Receipt]) -> None:
        """Delete the files of `receipts` durably. Another process may have deleted them."""
        for receipt in receipts:
            self.get_path(receipt).unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            sync_directory(self.path)
