"""Copy an installation consistently, while its processes keep writing.

Checkpoints are copied before the database, so that none is ahead of it. Files are copied after it,
as a file is stored before the row that refers to it.
"""

import shutil
from collections.abc import Iterable
from pathlib import Path

from core import __version__
from core.config.settings import Settings
from core.errors import PermanentError, TransientError
from core.files import (
    check_directory_empty,
    copy_durably,
    flush_file,
    hash_file,
    make_private_directory,
    sync_directory,
)
from db import timeouts
from db.database import Database
from db.dumps import inspection
from db.dumps.base import get_dump_format
from db.tables import REVISION
from models.bundle import MANIFEST_FILENAME as BUNDLE_MANIFEST_FILENAME
from services.backup.manifest import AUDIT_DIRECTORY, DUMP_DIRECTORY, BackupManifest
from services.batch_indexer import index_incoming_instances
from services.context import AppContext
from services.incoming import IncomingDirectory
from services.result_views import VIEW_LAYERS

MAX_SNAPSHOT_COUNT = 5


def create_backup(settings: Settings, directory: Path, user: str) -> BackupManifest:
    """Write a backup into the new or empty `directory`, and audit that for `user`.

    The database is not migrated. After an error, `directory` is empty again.

    Raises:
        PermanentError: If `directory` is not empty or is in `data_dir`, or there is no data.
        TransientError: If the database is unavailable or the disk is too full.
    """
    check_directory_empty(directory)
    if directory.resolve().is_relative_to(settings.data_dir.resolve()):
        raise PermanentError(f"{directory}: is inside data_dir; choose another directory")
    database = Database(settings, migrate=False)
    try:
        with database.read() as session:
            if not inspection.has_events(session.connection()):
                raise PermanentError(f"there is no data to back up for {settings.data_dir}")
            inspection.check_audit_key(session.connection(), database.trail)
            is_migrated = inspection.get_revision(session.connection()) == REVISION
        if is_migrated:
            index_incoming_instances(AppContext(settings, database))
        make_private_directory(directory)
        with database.write() as transaction:
            transaction.record_event("backup.started", user=user)
        try:
            with timeouts.use_call_timeout(timeouts.BULK_READ_TIMEOUT_SECONDS):
                return _BackupWriter(AppContext(settings, database), directory).write_backup()
        except BaseException:
            for subdirectory in directory.iterdir():
                shutil.rmtree(subdirectory, ignore_errors=True)
            raise
    finally:
        database.engine.dispose()


class _BackupWriter:
    def __init__(self, context: AppContext, directory: Path) -> None:
        self._context = context
        self._directory = directory
        self._data_directory = context.settings.data_dir
        self._hashes: dict[str, str] = {}
        # The service refuses images below this reserve, so a backup beside it must not use it.
        is_same_volume = directory.stat().st_dev == self._data_directory.stat().st_dev
        self._min_free_bytes = context.settings.least_free_gb * 1e9 if is_same_volume else 0

    def write_backup(self) -> BackupManifest:
        trail = self._context.database.trail
        for path in filter(Path.exists, trail.files):
            self._copy_file(path, f"{AUDIT_DIRECTORY}/{path.name}")
        self._copy_incoming_files()
        manifest = self._write_snapshot()
        for bundle_manifest in self._data_directory.glob(f"models/*/{BUNDLE_MANIFEST_FILENAME}"):
            for path in bundle_manifest.parent.iterdir():
                if path.suffix != ".part":
                    self._copy_file(path, str(path.relative_to(self._data_directory)))
        for path in (self._directory / DUMP_DIRECTORY).iterdir():
            flush_file(path)
            self._hashes[f"{DUMP_DIRECTORY}/{path.name}"] = hash_file(path)
        sync_directory(self._directory / DUMP_DIRECTORY)
        manifest.files = self._hashes
        manifest.write(self._directory)
        return manifest

    def _copy_incoming_files(self) -> None:
        """Copy the unindexed instances. One that is gone by then is in a later snapshot."""
        incoming = IncomingDirectory(self._context.settings)
        for path in map(incoming.get_path, incoming.list_receipts()):
            self._copy_if_exists(path, str(path.relative_to(self._data_directory)))

    def _write_snapshot(self) -> BackupManifest:
        """Dump the database, and copy the files to which the dump refers.

        If retention or an erasure deletes one first, the dump is repeated. Copies are reused.
        """
        database = self._context.database
        dump_directory = self._directory / DUMP_DIRECTORY
        names: set[str] = set()
        for _ in range(MAX_SNAPSHOT_COUNT):
            shutil.rmtree(dump_directory, ignore_errors=True)
            make_private_directory(dump_directory)
            created_at = database.clock()
            previous_names = names
            with get_dump_format(database).write_dump(dump_directory) as snapshot:
                revision = inspection.get_revision(snapshot)
                names = self._list_names(inspection.get_file_hashes(snapshot, VIEW_LAYERS))
            for name in previous_names - names:
                self._remove_copy(name)
            missing_names = self._copy_blobs(names - self._hashes.keys())
            if not missing_names or missing_names <= self._list_current_names():
                return BackupManifest(
                    created_at=created_at,
                    software=__version__,
                    dialect=database.engine.name,
                    revision=revision,
                    files={},
                    missing_files=sorted(missing_names),
                )
        raise TransientError(
            f"files were deleted during each of {MAX_SNAPSHOT_COUNT} snapshots; try again later"
        )

    def _list_current_names(self) -> set[str]:
        with self._context.database.read() as session:
            return self._list_names(inspection.get_file_hashes(session.connection(), VIEW_LAYERS))

    def _list_names(self, hashes: inspection.FileHashes) -> set[str]:
        stores = self._context.spool, self._context.object_store, self._context.view_store
        return {
            str(store.get_path(sha256).relative_to(self._data_directory))
            for store, store_hashes in zip(stores, hashes, strict=True)
            for sha256 in store_hashes
        }

    def _copy_blobs(self, names: Iterable[str]) -> set[str]:
        """Return those of `names` whose file is missing, or differs from the hash in its name."""
        missing_names = set()
        for name in sorted(names):
            source = self._data_directory / name
            self._copy_if_exists(source, name)
            if self._hashes.get(name) != source.stem:
                self._remove_copy(name)
                missing_names.add(name)
        return missing_names

    def _copy_if_exists(self, source: Path, name: str) -> None:
        try:
            self._copy_file(source, name)
        except FileNotFoundError:
            if source.exists():
                raise

    def _copy_file(self, source: Path, name: str) -> None:
        free_bytes = shutil.disk_usage(self._directory).free
        if free_bytes - source.stat().st_size < self._min_free_bytes:
            raise TransientError(f"too little free space for the backup in {self._directory}")
        copy_durably(source, self._directory / name)
        self._hashes[name] = hash_file(self._directory / name)

    def _remove_copy(self, name: str) -> None:
        if self._hashes.pop(name, None):
            (self._directory / name).unlink()
