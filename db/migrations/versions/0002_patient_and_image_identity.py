"""Add the patient's sex, the image index of receipts, disowned results and commitment requests."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

INTEGER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    """Upgrade a database of revision 0001. No row of an append-only table is modified."""
    for table_name in ("studies", "results"):
        op.add_column(table_name, sa.Column("patient_sex", sa.Text))

    # Revision 0001 treats all receipts of one SOP Instance UID as copies of one image.
    op.add_column("instances", sa.Column("image_index", INTEGER))
    op.execute("UPDATE instances SET image_index = 0")

    op.add_column(
        "withdrawals",
        sa.Column("is_disowned", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    _mark_disowned_results()

    op.create_table(
        "commitment_requests",
        sa.Column("id", INTEGER, primary_key=True),
        sa.Column("transaction_uid", sa.Text, nullable=False),
        sa.Column("result_id", INTEGER, nullable=False),
        sa.Column("destination", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_commitment_requests"),
        sa.UniqueConstraint("transaction_uid", name="uq_commitment_requests_transaction_uid"),
        sa.ForeignKeyConstraint(
            ["result_id"], ["results.id"], name="fk_commitment_requests_result_id"
        ),
    )


def _mark_disowned_results() -> None:
    """Revision 0001 records `patients disown` as a `patient.corrected` event that has a user."""
    connection = op.get_bind()
    select_details = sa.text(
        "SELECT detail FROM audit_events WHERE kind = 'patient.corrected' AND user_name IS NOT NULL"
    )
    mark_disowned = sa.text("UPDATE withdrawals SET is_disowned = TRUE WHERE result_id = :result")
    for detail in connection.scalars(select_details).all():
        connection.execute(mark_disowned, {"result": json.loads(detail)["result"]})
