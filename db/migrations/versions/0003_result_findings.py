"""Add the table `result_findings`, filled from `results.findings`, and an index on the status."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

INTEGER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    """Upgrade a database of revision 0002."""
    op.create_table(
        "result_findings",
        sa.Column("result_id", INTEGER, nullable=False),
        sa.Column("finding", sa.Text, nullable=False),
        sa.Column("triage_rank", INTEGER, nullable=False),
        sa.Column("call", sa.Text, nullable=False),
        sa.Column("probability", sa.Double),
        sa.Column("model_label", sa.Text, nullable=False),
        sa.Column("acquired_at", sa.DateTime),
        sa.PrimaryKeyConstraint("result_id", "finding", name="pk_result_findings"),
        sa.ForeignKeyConstraint(["result_id"], ["results.id"], name="fk_result_findings_result_id"),
    )
    is_sqlite = op.get_bind().dialect.name == "sqlite"
    _copy_findings(is_sqlite)
    _make_append_only(is_sqlite)
    order = ["acquired_at", "result_id"]
    op.create_index(
        "ix_result_findings_call", "result_findings", ["finding", "call", "model_label", *order]
    )
    op.create_index(
        "ix_result_findings_model", "result_findings", ["model_label", "triage_rank", *order]
    )
    op.create_index("ix_results_status_acquired_at_id", "results", ["status", "acquired_at", "id"])


def _copy_findings(is_sqlite: bool) -> None:
    """The JSON object of a result lists its findings in triage order."""
    entries = "json_each(r.findings) f"
    if not is_sqlite:
        entries = "json_each(r.findings) WITH ORDINALITY AS f(key, value, id)"
    op.execute(f"""
        INSERT INTO result_findings
            (result_id, finding, triage_rank, call, probability, model_label, acquired_at)
        SELECT r.id, f.key, row_number() OVER (PARTITION BY r.id ORDER BY f.id) - 1,
            f.value ->> 'call', CAST(f.value ->> 'probability' AS DOUBLE PRECISION),
            (r.model ->> 'name') || ':' || (r.model ->> 'version'), r.acquired_at
        FROM results r, {entries}""")


def _make_append_only(is_sqlite: bool) -> None:
    if not is_sqlite:
        op.execute(
            "CREATE TRIGGER result_findings_no_change BEFORE UPDATE OR DELETE OR TRUNCATE "
            "ON result_findings EXECUTE FUNCTION refuse_change()"
        )
        return
    for change in ("update", "delete"):
        op.execute(
            f"CREATE TRIGGER result_findings_no_{change} BEFORE {change} ON result_findings "
            "BEGIN SELECT RAISE(ABORT, 'result_findings is append-only'); END"
        )
