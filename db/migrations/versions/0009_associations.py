"""Add the tables and columns of early results, and an index for searches by patient ID."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

TIMESTAMP = sa.DateTime(timezone=True)


def upgrade() -> None:
    """Upgrade a database of revision 0008. No existing row is modified."""
    op.create_table(
        "associations",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("sender", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("active_at", TIMESTAMP, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_associations"),
    )
    op.create_index("ix_associations_active_at", "associations", ["active_at"])
    op.create_table(
        "senders",
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("first_xray_at", TIMESTAMP),
        sa.Column("first_ct_at", TIMESTAMP),
        sa.Column("split_at", TIMESTAMP),
        sa.PrimaryKeyConstraint("name", name="pk_senders"),
    )
    op.add_column("studies", sa.Column("association_id", sa.Text))
    op.add_column("jobs", sa.Column("quiet_until", TIMESTAMP))
    op.create_index("ix_studies_lower_patient_id", "studies", [sa.text("lower(patient_id)")])
