"""Copies of bundles in `data_dir/models`, by hash, which outlive an upgrade or a retraining."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from core.errors import BundleError, TransientError
from core.files import write_durably
from models.bundle import (
    HASHED_FILENAMES,
    MANIFEST_FILENAME,
    MODEL_CARD_FILENAME,
    REFERENCE_FILENAME,
    Bundle,
)
from models.reference import read_reference
from services.context import AppContext


def get_bundle_directory(context: AppContext, sha256: str) -> Path:
    """Return the directory of the archived bundle with the hash `sha256`, even if it is missing."""
    return context.settings.data_dir.absolute() / "models" / sha256


def archive_bundle(context: AppContext, bundle: Bundle) -> Path:
    """Copy `bundle` into the archive unless an intact copy is there, and return that directory.

    Raises `TransientError` if it cannot be written, and `BundleError` if the source has changed
    since it was opened.
    """
    directory = get_bundle_directory(context, bundle.sha256)
    is_intact = _has_hash(directory, bundle.sha256)
    filenames = [] if is_intact else [*HASHED_FILENAMES, MODEL_CARD_FILENAME, MANIFEST_FILENAME]
    # The hash does not cover the reference, so an intact copy may lack it.
    if not _has_valid_reference(replace(bundle, directory=directory)) and read_reference(bundle):
        filenames.insert(0, REFERENCE_FILENAME)
    if not filenames:
        return directory
    try:
        for name in filenames:
            if (file := bundle.directory / name).exists():
                write_durably(directory / name, file.read_bytes())
    except OSError as error:
        raise TransientError(f"cannot archive a bundle in {directory}: {error.strerror}") from error
    if not _has_hash(directory, bundle.sha256):
        raise BundleError(f"{bundle.directory}: changed while it was being archived")
    return directory


def _has_valid_reference(bundle: Bundle) -> bool:
    with suppress(BundleError):
        return read_reference(bundle) is not None
    return False


def _has_hash(directory: Path, sha256: str) -> bool:
    with suppress(BundleError):
        return Bundle.open(directory).sha256 == sha256
    return False
