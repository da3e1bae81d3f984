"""Queries on a study's results, their stored files and their shadow results."""

from collections.abc import Collection, Iterator, Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session, selectinload

from db.tables import DeliveryRow, ObjectRow, ResultRow, ShadowRow


def list_study_results(session: Session, study_id: int) -> Sequence[ResultRow]:
    """Return the study's results, oldest first, with their objects loaded."""
    query = select(ResultRow).filter_by(study_id=study_id).order_by(ResultRow.id)
    return session.scalars(query.options(selectinload(ResultRow.objects))).all()


def do_results_exist(session: Session, result_ids: Collection[int]) -> bool:
    """Return whether all of `result_ids` are stored; erasure and retention delete results."""
    query = select(ResultRow.id).where(ResultRow.id.in_(result_ids))
    return set(session.scalars(query)) == set(result_ids)


def get_undelivered_hashes(session: Session, result_id: int) -> Sequence[str]:
    """Return the SHA-256 of each of the result's objects that a destination has not stored."""
    query = select(ObjectRow.sha256).filter_by(result_id=result_id).join(DeliveryRow)
    return session.scalars(query.filter_by(stored_at=None).distinct()).all()


def iterate_result_file_hashes(
    session: Session, view_layers: Collection[str], after_result_id: int = 0
) -> Iterator[str]:
    """Yield the SHA-256 of the objects and `view_layers` of the results after `after_result_id`."""
    object_query = select(ObjectRow.sha256).where(
        ObjectRow.result_id > after_result_id, ObjectRow.erased_at.is_(None)
    )
    yield from session.scalars(object_query.execution_options(yield_per=10_000))
    if not view_layers:
        return
    view_query = select(ResultRow.views).where(ResultRow.id > after_result_id)
    for views in session.scalars(view_query.execution_options(yield_per=1000)):
        yield from (view[layer] for view in views or () for layer in view_layers)


def has_shadow_result(session: Session, model_id: int, result_id: int) -> bool:
    """Return whether the shadow model's outcome for this result is already stored."""
    query = select(ShadowRow.id).filter_by(model_id=model_id, result_id=result_id)
    return session.scalar(query) is not None
