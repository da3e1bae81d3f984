"""Add a covering index for the audit search by patient, on SQLite."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

IS_DISCLOSURE = """kind IN ('results.listed', 'patient.viewed', 'queue.viewed',
    'results.exported', 'verdicts.exported', 'shadows.exported')"""


def upgrade() -> None:
    """Upgrade a database of revision 0009. No existing row is modified."""
    if op.get_bind().dialect.name == "sqlite":
        op.create_index(
            "ix_audit_events_disclosures",
            "audit_events",
            ["kind", "at", "detail"],
            sqlite_where=sa.text(IS_DISCLOSURE),
        )
