"""Find and delete the files of an erasure."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import batched
from pathlib import Path

from core.domain.study import Study
from core.errors import UnreadableFileError
from core.files import sync_directory
from db.erasure import queries
from db.erasure.deletion import Deletion
from db.history import get_max_result_id
from db.patients import PatientIdentifier
from db.receipts import find_retained_hashes
from db.study_results import iterate_result_file_hashes
from dicom_node.dataset.attributes import parse_study, read_dicom
from services.context import AppContext
from services.incoming import IncomingDirectory
from services.result_views import VIEW_LAYERS, iterate_orphaned_result_files
from services.staging import get_staging_directory

BATCH_SIZE = 200
"""Files per write transaction, so that the listener never waits long."""


def label_old_receipts(context: AppContext) -> None:
    """Copy the patient ID from the file of each retained receipt whose row lacks it."""
    last_id = 0
    while True:
        with context.database.read() as session:
            hashes = queries.find_unlabelled_receipts(session, last_id, BATCH_SIZE)
        if not hashes:
            return
        identifiers = {
            receipt_id: (study.patient.issuer, study.patient.id)
            for receipt_id, sha256 in hashes.items()
            if (study := _read_study(context.spool.get_path(sha256)))
        }
        with context.database.write() as transaction:
            queries.label_receipts(transaction, identifiers)
        last_id = max(hashes)


def list_deletion_paths(context: AppContext, deletion: Deletion) -> set[Path]:
    """Return the paths of the received images, objects and views that `deletion` releases."""
    receipts = (receipt for study in deletion.studies for receipt in study.erased_receipts)
    views = (view for result in deletion.results for view in result.views or ())
    return {
        *(context.spool.get_path(receipt.sha256) for receipt in receipts),
        *(context.object_store.get_path(row.sha256) for row in deletion.objects),
        *(context.view_store.get_path(view[layer]) for view in views for layer in VIEW_LAYERS),
    }


def find_stray_files(context: AppContext, identifiers: Collection[PatientIdentifier]) -> set[Path]:
    """Return the patient's DICOM files to which no row refers, as a killed process leaves them.

    A staging area holds one result, so its views are included. Files that an earlier erasure
    is yet to delete are not.
    """
    paths = find_incoming_files(context, identifiers)
    for path in _iterate_unreferenced_files(context):
        if path.suffix != context.view_store.suffix and _is_patient_file(path, identifiers):
            is_staged = path.is_relative_to(get_staging_directory(context))
            paths.update(path.parent.glob("*") if is_staged else [path])
    with context.database.read() as session:
        erasures = queries.list_pending_erasures(session)
    return paths - {context.settings.data_dir / path for row in erasures for path in row.paths}


def find_incoming_files(
    context: AppContext, identifiers: Collection[PatientIdentifier]
) -> set[Path]:
    """Return the patient's files that are acknowledged but not indexed, regardless of their age."""
    incoming = IncomingDirectory(context.settings)
    paths = map(incoming.get_path, incoming.list_receipts())
    return {path for path in paths if _is_patient_file(path, identifiers)}


def delete_unreferenced_files(context: AppContext, paths: Iterable[Path]) -> None:
    """Delete `paths` durably, except those to which a row refers.

    Results of the same pixels share a view, and an erased instance may have been received again.
    """
    stores = context.spool.directory, context.object_store.directory, context.upload_directory
    # The paths come from the database, and must not reach other files such as the audit key.
    paths = [
        path for path in paths if ".." not in path.parts and any(map(path.is_relative_to, stores))
    ]
    hashes = {path.stem for path in paths}
    with context.database.read() as session:
        max_result_id = get_max_result_id(session)
        result_hashes = hashes.intersection(iterate_result_file_hashes(session, VIEW_LAYERS))
    for batch in batched(paths, BATCH_SIZE, strict=False):
        # A file enters a store under the write lock, or is checked for under it.
        with context.database.write() as transaction:
            session = transaction.session
            referenced = {
                *iterate_result_file_hashes(session, VIEW_LAYERS, max_result_id),
                *find_retained_hashes(session, [path.stem for path in batch]),
            }
            for path in batch:
                is_stored = path.parent.parent in stores[:2]
                if not (is_stored and (path.stem in referenced or path.stem in result_hashes)):
                    path.unlink(missing_ok=True)
    for directory in {path.parent for path in paths}:
        with suppress(FileNotFoundError):
            sync_directory(directory)


def _iterate_unreferenced_files(context: AppContext) -> Iterator[Path]:
    for shard in context.spool.list_shard_directories():
        for paths in batched(list(shard.iterdir()), BATCH_SIZE, strict=False):
            with context.database.read() as session:
                retained_hashes = find_retained_hashes(session, [path.stem for path in paths])
            yield from (path for path in paths if path.stem not in retained_hashes)
    yield from iterate_orphaned_result_files(context, include_views=False)
    for directory in (get_staging_directory(context), context.upload_directory):
        yield from filter(Path.is_file, directory.rglob("*"))


def _is_patient_file(path: Path, identifiers: Collection[PatientIdentifier]) -> bool:
    study = _read_study(path)
    return study is not None and (study.patient.issuer, study.patient.id) in identifiers


def _read_study(path: Path) -> Study | None:
    with suppress(UnreadableFileError):
        return parse_study(read_dicom(path, include_pixels=False))
    return None
