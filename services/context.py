"""The settings, database and file stores that all processes of an installation share."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from core import __version__
from core.blob_store import IMAGE_SPOOL_NAME, BlobStore
from core.config.settings import Settings
from db.database import Database
from db.events import SERVICE_STARTED_EVENT, get_last_started_settings


@dataclass(frozen=True)
class AppContext:
    """The resources of one installation, passed to every service."""

    settings: Settings
    database: Database

    @classmethod
    def open(cls, settings: Settings) -> Self:
        """Open and migrate the database, and check the audit key against the audit trail."""
        database = Database(settings)
        with database.read() as session:
            database.trail.check_key(session)
        return cls(settings, database)

    def record_start(self, role: str) -> None:
        """Audit the software version and settings with which the process `role` starts.

        Passwords are masked. Settings that differ from the last start of `role` are also listed in
        a `settings.changed` event.
        """
        settings = self.settings.model_dump(mode="json")
        with self.database.write() as transaction:
            previous_settings = get_last_started_settings(transaction.session, role) or settings
            if changed_keys := sorted(
                key for key in settings if settings[key] != previous_settings.get(key)
            ):
                transaction.record_event("settings.changed", role=role, keys=changed_keys)
            transaction.record_event(
                SERVICE_STARTED_EVENT, role=role, software=__version__, settings=settings
            )

    @property
    def spool(self) -> BlobStore:
        """The store of received DICOM instances."""
        return BlobStore(self.settings.data_dir / IMAGE_SPOOL_NAME)

    @property
    def upload_directory(self) -> Path:
        """The parent directory of the temporary files of HTTP uploads."""
        return self.settings.data_dir / "uploads"

    @property
    def object_store(self) -> BlobStore:
        """The store of the DICOM objects of results."""
        return BlobStore(self.settings.data_dir / "results")

    @property
    def view_store(self) -> BlobStore:
        """The store of the JPEG views of results, in the directory of `object_store`."""
        return BlobStore(self.object_store.directory, ".jpg")
