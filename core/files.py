"""Crash-safe file operations. New files and directories are accessible to their owner only."""

import ctypes
import hashlib
import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from core.errors import SettingsError

SYNC_FILE_RANGE_WRITE = 2  # from <fcntl.h>

_libc = ctypes.CDLL(None)


def check_directory_empty(directory: Path) -> None:
    """Raise `SettingsError` if `directory` exists and has any entry."""
    if directory.exists() and any(directory.iterdir()):
        raise SettingsError(f"{directory}: is not empty; choose another directory")


def make_private_directory(directory: Path) -> None:
    """Create `directory` and its missing parents durably, with mode 0700."""
    if not directory.is_dir():
        make_private_directory(directory.parent)
        directory.mkdir(mode=0o700, exist_ok=True)
        sync_directory(directory.parent)


def write_durably(path: Path, data: bytes) -> None:
    """Replace `path` with `data` atomically, and flush both the file and its directory."""
    make_private_directory(path.parent)
    descriptor, temporary_name = tempfile.mkstemp(dir=path.parent, suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        Path(temporary_name).replace(path)
    except OSError:
        Path(temporary_name).unlink(missing_ok=True)
        raise
    sync_directory(path.parent)


def copy_durably(source: Path, destination: Path) -> None:
    """Replace `destination` atomically with a flushed copy of `source`."""
    with copy_to_temporary_file(source, destination.parent) as copy:
        rename_durably(copy, destination)


@contextmanager
def copy_to_temporary_file(source: Path, directory: Path) -> Iterator[Path]:
    """Yield a flushed copy of `source` in `directory`. It is deleted unless the block moves it."""
    make_private_directory(directory)
    descriptor, temporary_name = tempfile.mkstemp(dir=directory, suffix=".part")
    os.close(descriptor)
    copy = Path(temporary_name)
    try:
        shutil.copyfile(source, copy)
        flush_file(copy)
        yield copy
    finally:
        copy.unlink(missing_ok=True)


def hash_file(path: Path) -> str:
    """Return the SHA-256 of the file at `path`, in hexadecimal."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def rename_durably(source: Path, destination: Path) -> None:
    """Move the flushed file `source` within its file system, creating parent directories."""
    make_private_directory(destination.parent)
    source.replace(destination)
    sync_directory(destination.parent)


def link_file(source: Path, destination: Path) -> None:
    """Give `destination` the content of the flushed file `source` atomically.

    It is a hard link, or a copy if the file system has none. The caller must flush its directory.
    """
    try:
        destination.hardlink_to(source)
    except FileExistsError:
        if not destination.samefile(source):  # the existing file may be damaged
            temporary_path = destination.with_name(f"{secrets.token_hex(8)}.part")
            link_file(source, temporary_path)
            temporary_path.replace(destination)
            temporary_path.unlink(missing_ok=True)  # it stays if both were already one file
    except FileNotFoundError:
        raise
    except OSError:
        copy_durably(source, destination)


def start_writeback(descriptor: int) -> None:
    """Have the kernel start writing the file to disk, so that a later `fsync` waits less."""
    if sync_file_range := getattr(_libc, "sync_file_range", None):
        whole_file = ctypes.c_int64(0)
        sync_file_range(descriptor, whole_file, whole_file, SYNC_FILE_RANGE_WRITE)


def sync_directory(directory: Path) -> None:
    """Flush the entries of `directory` to disk."""
    flush_file(directory)


def flush_file(path: Path) -> None:
    """Flush the content of `path` to disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
