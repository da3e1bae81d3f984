"""Which of the added bundles is live, and which runs in shadow, for each modality."""

from collections.abc import Sequence
from enum import StrEnum

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from db.tables import ModelRow


class ModelRole(StrEnum):
    """A live model's results are sent. A shadow model's are only stored for comparison."""

    LIVE = "live"
    SHADOW = "shadow"


def list_model_rows(session: Session) -> Sequence[ModelRow]:
    """Return all added models, from the oldest."""
    return session.scalars(select(ModelRow).order_by(ModelRow.id)).all()


def get_models_by_role(session: Session, role: ModelRole) -> dict[str, ModelRow]:
    """Return the added models that have `role`, by modality."""
    return {row.modality: row for row in session.scalars(select(ModelRow).filter_by(role=role))}


def clear_model_role(session: Session, role: ModelRole, modality: str) -> None:
    """Remove `role` from the model of `modality` that has it, if any does."""
    session.execute(update(ModelRow).filter_by(role=role, modality=modality).values(role=None))
