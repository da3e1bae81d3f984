"""Remove images and results after their retention periods, unless a job is unfinished.

Rows are marked before files are removed, so a crash in between leaves only unreferenced files.
"""

import os
import shutil
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from core.logging import describe_error, log
from db import receipts
from db.studies import find_expired_studies
from db.tables import EventRow
from services.batch_indexer import index_incoming_instances
from services.context import AppContext
from services.erasure.completion import complete_erasures
from services.erasure.retention import delete_expired_results
from services.result_views import iterate_orphaned_result_files
from services.staging import get_staging_directory

BATCH_SIZE = 100
"""Studies or files per write transaction, so that the listener never waits long."""
MAX_TEMPORARY_FILE_AGE = timedelta(hours=1)
ORPHAN_CHECK_SECONDS = 86400


def purge_expired(context: AppContext) -> None:
    """Remove expired images and results, stale temporary files and orphaned files.

    It also indexes what a dead listener left, and completes an erasure that was interrupted.
    """
    try:
        index_incoming_instances(context)
    except Exception as error:  # retention may free the disk space that indexing needs
        log.warning("indexing failed", cause=describe_error(error))
    now = context.database.clock()
    cutoff = now - timedelta(days=context.settings.keep_images_days)
    while _mark_expired_studies(context, cutoff):
        pass
    for shard in context.spool.list_shard_directories():
        expired_paths = _list_paths_older_than(shard, "*.dcm", cutoff)
        for start in range(0, len(expired_paths), BATCH_SIZE):
            _remove_unreferenced_files(context, expired_paths[start : start + BATCH_SIZE])
    for shard in (
        *context.spool.list_shard_directories(),
        *context.object_store.list_shard_directories(),
    ):
        for partial_file in _list_paths_older_than(shard, "*.part", now - MAX_TEMPORARY_FILE_AGE):
            partial_file.unlink(missing_ok=True)
    for parent in (context.upload_directory, get_staging_directory(context)):
        for abandoned_directory in _list_paths_older_than(
            parent, "*", now - MAX_TEMPORARY_FILE_AGE
        ):
            shutil.rmtree(abandoned_directory, ignore_errors=True)
    _remove_orphaned_result_files(context, min(cutoff, now - MAX_TEMPORARY_FILE_AGE))
    delete_expired_results(context)
    complete_erasures(context)


def _remove_orphaned_result_files(context: AppContext, cutoff: datetime) -> None:
    """Remove result files from before `cutoff` to which no result refers, at most once a day.

    A crash between publishing the files and committing their result leaves such files. Files that
    are older than the audit trail belong to another database, and stay.
    """
    marker = context.object_store.directory / "orphans-checked"
    now = context.database.clock()
    if not context.object_store.directory.is_dir() or (
        marker.exists() and 0 <= now.timestamp() - marker.stat().st_mtime < ORPHAN_CHECK_SECONDS
    ):
        return
    with context.database.read() as session:
        first_event = session.get(EventRow, 1)
    if not first_event:
        return
    trail_start = datetime.fromisoformat(first_event.at).timestamp()
    removed_count = 0
    for path in iterate_orphaned_result_files(context):
        # Under the write lock, as a new result may publish a view with the same content.
        with context.database.write(), suppress(FileNotFoundError):
            if trail_start <= path.stat().st_mtime <= cutoff.timestamp():
                path.unlink()
                removed_count += 1
    if removed_count:
        context.database.record_event("orphans.removed", file_count=removed_count)
    marker.touch(mode=0o600)
    os.utime(marker, (now.timestamp(), now.timestamp()))


def _mark_expired_studies(context: AppContext, cutoff: datetime) -> bool:
    """Mark the receipts of one batch of expired studies, and return whether there were any."""
    with context.database.write() as transaction:
        studies = find_expired_studies(transaction.session, cutoff, BATCH_SIZE)
        for study in studies:
            receipts.mark_files_expired(transaction, study.id)
            transaction.record_event("images.removed", study.id, receipts=study.receipts)
            study.images_since = None
            study.receipts = 0
    return bool(studies)


def _remove_unreferenced_files(context: AppContext, paths: list[Path]) -> None:
    hashes = [path.stem for path in paths]
    with context.database.write() as transaction:
        retained_hashes = receipts.find_retained_hashes(transaction.session, hashes)
        for path in paths:
            if path.stem not in retained_hashes:
                path.unlink(missing_ok=True)


def _list_paths_older_than(directory: Path, pattern: str, cutoff: datetime) -> list[Path]:
    paths = []
    for path in directory.glob(pattern):
        with suppress(FileNotFoundError):
            if path.stat().st_mtime <= cutoff.timestamp():
                paths.append(path)
    return paths
