"""The steps that follow the deletion of rows. They are idempotent, and resume after a crash."""

from collections.abc import Iterable
from pathlib import Path

from db.database import Transaction
from db.erasure import queries
from db.erasure.compaction import compact_database
from db.tables import PendingErasureRow
from services.context import AppContext
from services.erasure.files import delete_unreferenced_files


def add_pending_erasure(
    context: AppContext,
    transaction: Transaction,
    event_number: int,
    paths: Iterable[Path],
    *,
    needs_compaction: bool,
) -> None:
    """Store the remaining steps of the erasure that the event `event_number` records."""
    relative_paths = sorted(str(path.relative_to(context.settings.data_dir)) for path in paths)
    transaction.session.add(
        PendingErasureRow(
            event_number=event_number, paths=relative_paths, needs_compaction=needs_compaction
        )
    )


def complete_erasures(context: AppContext) -> int:
    """Delete the files of all pending erasures, and compact the database if one requires it.

    Returns the number of patient erasures that were pending. After an error, they stay pending.
    """
    with context.database.read() as session:
        erasures = queries.list_pending_erasures(session)
    if not erasures:
        return 0
    data_directory = context.settings.data_dir
    delete_unreferenced_files(
        context, [data_directory / path for erasure in erasures for path in erasure.paths]
    )
    if patient_count := sum(erasure.needs_compaction for erasure in erasures):
        with context.database.write() as transaction:
            queries.clear_pending_paths(transaction, [row.event_number for row in erasures])
        compact_database(context.database)
    for erasure in erasures:
        with context.database.write() as transaction:
            was_pending = queries.delete_pending_erasure(transaction, erasure.event_number)
            if was_pending and erasure.needs_compaction:
                transaction.record_event("erasure.completed", erasure=erasure.event_number)
    return patient_count
