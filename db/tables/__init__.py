"""The database schema. A change here needs a migration; a test compares the two."""

from db.tables.accounts import LoginAttemptRow, OidcStatus, TokenRow, UserRow
from db.tables.associations import AssociationRow, AssociationState, SenderRow
from db.tables.audit import EventRow, PendingErasureRow
from db.tables.base import Base, UtcDateTime
from db.tables.jobs import CommitmentRequestRow, DeliveryRow, JobRow
from db.tables.models import ModelRow, ShadowRow
from db.tables.reconciliation import (
    ReconciledStudyRow,
    ReconciliationExclusionRow,
    ReconciliationRow,
)
from db.tables.results import IS_TWO_SIDED, ObjectRow, ResultFindingRow, ResultRow, WithdrawalRow
from db.tables.reviews import DismissalRow, VerdictRow
from db.tables.studies import InstanceRow, MergeRow, NameWordRow, StudyColumns, StudyRow

__all__ = [
    "IS_TWO_SIDED",
    "REVISION",
    "AssociationRow",
    "AssociationState",
    "Base",
    "CommitmentRequestRow",
    "DeliveryRow",
    "DismissalRow",
    "EventRow",
    "InstanceRow",
    "JobRow",
    "LoginAttemptRow",
    "MergeRow",
    "ModelRow",
    "NameWordRow",
    "ObjectRow",
    "OidcStatus",
    "PendingErasureRow",
    "ReconciledStudyRow",
    "ReconciliationExclusionRow",
    "ReconciliationRow",
    "ResultFindingRow",
    "ResultRow",
    "SenderRow",
    "ShadowRow",
    "StudyColumns",
    "StudyRow",
    "TokenRow",
    "UserRow",
    "UtcDateTime",
    "VerdictRow",
    "WithdrawalRow",
]

REVISION = "0010"
"""The newest migration. A database at this revision is opened without importing Alembic."""
