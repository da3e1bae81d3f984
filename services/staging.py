"""Keep a result's files in a temporary directory until the result is stored.

An analysis can become obsolete or fail after it has written its files. They hold patient data, so
they enter the result store only inside the transaction that inserts their row.
"""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from core.blob_store import BlobStore
from core.errors import TransientError
from core.files import make_private_directory, sync_directory
from services.context import AppContext


def get_staging_directory(context: AppContext) -> Path:
    """Return the parent of all staging areas, on the file system of the result store."""
    return context.object_store.directory / "staging"


class StagingArea:
    """A temporary directory of files that are each destined for a store."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._destinations: set[Path] = set()

    def add_file(self, store: BlobStore, data: bytes) -> str:
        """Write `data` to disk for `store`, and return its SHA-256."""
        sha256 = hashlib.sha256(data).hexdigest()
        destination = store.get_path(sha256)
        staged_path = self._directory / destination.name
        with _translate_write_errors(self._directory):
            staged_path.touch(mode=0o600)
            with staged_path.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        self._destinations.add(destination)
        return sha256

    def publish_files(self) -> None:
        """Move all files into their stores, durably."""
        with _translate_write_errors(self._directory):
            for destination in self._destinations:
                make_private_directory(destination.parent)
                (self._directory / destination.name).replace(destination)
            for directory in {destination.parent for destination in self._destinations}:
                sync_directory(directory)


@contextmanager
def open_staging_area(context: AppContext) -> Iterator[StagingArea]:
    """Yield an empty staging area. Files that were not published are deleted on exit."""
    parent = get_staging_directory(context)
    with _translate_write_errors(parent):
        make_private_directory(parent)
        directory = tempfile.TemporaryDirectory(dir=parent, ignore_cleanup_errors=True)
    with directory:
        yield StagingArea(Path(directory.name))


@contextmanager
def _translate_write_errors(directory: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TransientError(f"cannot write to {directory}: {error.strerror}") from error
