"""A content-addressed file store. Files are named by SHA-256, so no UID or name becomes a path."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from core.errors import LungwardError, PermanentError, TransientError, UnsupportedImageError
from core.files import (
    hash_file,
    link_file,
    make_private_directory,
    rename_durably,
    start_writeback,
    sync_directory,
    write_durably,
)

IMAGE_SPOOL_NAME = "spool"
"""The directory of received instances in `data_dir`."""
MAX_INSTANCE_BYTES = 1 << 30
"""The limit on one DICOM instance, both as stored and as inflated."""
PENDING_SHARD = "00"
"""The shard for files being received. Retention removes those left by a killed process."""
FREE_SPACE_CHECK_BYTES = 1 << 24


class InstanceTooLargeError(UnsupportedImageError):
    """An instance, as sent or inflated, exceeds `max_bytes`."""

    def __init__(self, max_bytes: int) -> None:
        super().__init__(f"an instance of more than {max_bytes >> 20} MiB")


@dataclass(frozen=True)
class BlobStore:
    """Files in `directory`, sharded by the first two hex digits of their SHA-256."""

    directory: Path
    suffix: str = ".dcm"

    def write_blob(self, data: bytes) -> str:
        """Store `data` durably and return its SHA-256. Raises `TransientError` on failure."""
        sha256 = hashlib.sha256(data).hexdigest()
        try:
            write_durably(self.get_path(sha256), data)
        except OSError as error:
            raise TransientError(f"cannot write to {self.directory}: {error.strerror}") from error
        return sha256

    def link_files(self, files: Iterable[tuple[Path, str]]) -> None:
        """Store flushed files, given as `(path, sha256)`, durably and without copying them.

        A path that no longer exists is skipped. Other failures raise `OSError`, which may be
        specific to one file or shard.
        """
        shards = set()
        for source, sha256 in files:
            path = self.get_path(sha256)
            make_private_directory(path.parent)
            with suppress(FileNotFoundError):
                link_file(source, path)
                shards.add(path.parent)
        for shard in shards:
            sync_directory(shard)

    def get_verified_path(self, sha256: str) -> Path:
        """Return the path of the blob `sha256`, after verifying its content.

        Raises `PermanentError` if it is lost or altered, and `TransientError` on other errors.
        """
        path = self.get_path(sha256)
        try:
            actual_sha256 = hash_file(path)
        except OSError as error:
            # A missing store directory may be a temporarily unmounted volume.
            is_lost = isinstance(error, FileNotFoundError) and self.directory.is_dir()
            error_type = PermanentError if is_lost else TransientError
            raise error_type(f"cannot read {path}: {error.strerror}") from error
        if actual_sha256 != sha256:
            raise PermanentError(f"{path} has changed since it was stored")
        return path

    def get_path(self, sha256: str) -> Path:
        """Return the path of the blob `sha256`, whether or not it exists."""
        return self.directory / sha256[:2] / f"{sha256}{self.suffix}"

    def list_shard_directories(self) -> Iterator[Path]:
        """Yield the existing shard directories."""
        return self.directory.glob("[0-9a-f][0-9a-f]")


class PendingFile:
    """An instance that is being received into a private temporary file in `spool`.

    `write` never raises, so that the transfer can end and get a status: it keeps the error for
    `finish`. The owner must call `discard` in every case.

    Args:
        spool: The spool that will store the file.
        max_bytes: The size above which the instance is refused.
        min_free_bytes: The free disk space that a large instance must leave.
    """

    def __init__(self, spool: BlobStore, max_bytes: int, min_free_bytes: float = 0) -> None:
        self.max_bytes = max_bytes
        self.error: LungwardError | None = None
        self._min_free_bytes = min_free_bytes
        self._directory = spool.directory / PENDING_SHARD
        self._digest = hashlib.sha256()
        self._byte_count = 0
        self._file: BinaryIO | None = None
        self._path: Path | None = None

    @property
    def is_open(self) -> bool:
        """Whether there is a temporary file to discard."""
        return self._file is not None

    @property
    def is_over_limit(self) -> bool:
        """Whether more than `max_bytes` were written."""
        return self._byte_count > self.max_bytes

    @property
    def sha256(self) -> str:
        """The SHA-256 of the bytes written so far."""
        return self._digest.hexdigest()

    def write(self, data: bytes) -> None:
        """Append `data`. After an error the file is deleted, and `data` is only counted."""
        self._byte_count += len(data)
        if self.is_over_limit:
            self._set_error(InstanceTooLargeError(self.max_bytes))
        if self.error:
            return
        try:
            if not self._file:
                make_private_directory(self._directory)
                descriptor, name = tempfile.mkstemp(dir=self._directory, suffix=".part")
                self._path = Path(name)
                self._file = os.fdopen(descriptor, "wb")
            self._file.write(data)
            self._digest.update(data)
            is_check_due = self._byte_count % FREE_SPACE_CHECK_BYTES < len(data)
            if is_check_due and shutil.disk_usage(self._directory).free < self._min_free_bytes:
                self._set_error(TransientError(f"too little free space in {self._directory}"))
        except OSError as error:
            self._set_error(self._translate_error(error))

    def finish(self) -> Path:
        """Return the path of the complete temporary file, or raise the error of any `write`."""
        self.write(b"")
        if self.error:
            raise self.error
        assert self._file
        assert self._path
        try:
            self._file.flush()
            start_writeback(self._file.fileno())
        except OSError as error:
            raise self._translate_error(error) from error
        return self._path

    def save_to(self, spool: BlobStore) -> None:
        """Move the finished file durably into `spool`."""
        assert self._file
        assert self._path
        try:
            os.fsync(self._file.fileno())
            rename_durably(self._path, spool.get_path(self.sha256))
        except OSError as error:
            raise self._translate_error(error) from error
        self._path = None

    def move_to_new_path(self, path: Path) -> None:
        """Move the finished file durably to `path`, which must not exist.

        Renaming first lets one journal commit cover the content and the name. A power failure
        before this returns can leave an incomplete file at `path`.
        """
        assert self._file
        assert self._path
        try:
            make_private_directory(path.parent)
            self._path = self._path.rename(path)
            os.fsync(self._file.fileno())
            sync_directory(path.parent)
        except OSError as error:
            raise self._translate_error(error) from error
        self._path = None

    def discard(self) -> None:
        """Close the file, and delete it unless it was saved."""
        if self._file:
            with suppress(OSError):
                self._file.close()
        if self._path:
            with suppress(OSError):
                self._path.unlink()
        self._file = self._path = None

    def _set_error(self, error: LungwardError) -> None:
        self.error = error
        self.discard()

    def _translate_error(self, error: OSError) -> TransientError:
        return TransientError(f"cannot write to {self._directory}: {error.strerror}")
