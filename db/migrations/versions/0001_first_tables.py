"""Create the initial schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

INTEGER = sa.BigInteger().with_variant(sa.Integer, "sqlite")
TIMESTAMP = sa.DateTime(timezone=True)
APPEND_ONLY_TABLES = ("audit_events", "results", "result_objects")
UNIQUE_COLUMNS = {
    "studies": ["study_uid"],
    "results": ["predecessor_id"],
    "result_objects": ["sop_instance_uid"],
    "deliveries": ["object_id", "destination"],
    "merges": ["old_id", "old_issuer"],
    "withdrawals": ["result_id"],
    "verdicts": ["result_id", "finding"],
    "models": ["name", "version"],
    "shadow_results": ["model_id", "result_id"],
    "users": ["name"],
    "tokens": ["sha256"],
}


def upgrade() -> None:
    """Create the tables, indexes, append-only triggers and reporting views."""
    _create_table(
        "studies",
        *_make_study_columns(),
        _make_required_column("has_ct", sa.Boolean),
        _make_required_column("is_prior_only", sa.Boolean),
        _make_required_column("receipts", INTEGER),
        *_make_timestamp_columns("images_since", "pull_started_at", "pulled_at"),
    )
    _create_table(
        "instances",
        _make_required_column("study_id", INTEGER),
        *_make_text_columns("sop_class_uid", "sop_instance_uid", "sha256", "sender"),
        _make_required_column("received_at", TIMESTAMP),
        _make_required_column("is_kept", sa.Boolean),
        study_id="studies",
    )
    _create_table(
        "results",
        _make_required_column("study_id", INTEGER),
        sa.Column("predecessor_id", INTEGER),
        *_make_study_columns(),
        _make_required_column("created_at", TIMESTAMP),
        _make_required_column("status", sa.Text),
        sa.Column("reason", sa.Text),
        sa.Column("modality", sa.Text),
        sa.Column("model", sa.JSON),
        _make_required_column("findings", sa.JSON),
        sa.Column("fingerprint", sa.Text),
        _make_required_column("profile", sa.Text),
        sa.Column("call", sa.Text),
        sa.Column("probability", sa.Double),
        *(sa.Column(name, sa.JSON) for name in ("remarks", "views", "comparison")),
        study_id="studies",
        predecessor_id="results",
    )
    _create_table(
        "result_objects",
        _make_required_column("result_id", INTEGER),
        *_make_text_columns(
            "modality", "series_uid", "sop_class_uid", "sop_instance_uid", "sha256"
        ),
        result_id="results",
    )
    _create_table(
        "deliveries",
        _make_required_column("object_id", INTEGER),
        _make_required_column("destination", sa.Text),
        *_make_timestamp_columns("stored_at", "committed_at"),
        _make_required_column("times_asked", INTEGER),
        _make_required_column("is_withdrawn", sa.Boolean),
        object_id="result_objects",
    )
    _create_table(
        "jobs",
        _make_required_column("study_id", INTEGER),
        sa.Column("result_id", INTEGER),
        *_make_text_columns("queue", "state"),
        sa.Column("destination", sa.Text),
        _make_required_column("due_at", TIMESTAMP),
        _make_required_column("created_at", TIMESTAMP),
        *_make_timestamp_columns("woken_at", "started_at"),
        _make_required_column("priority", INTEGER),
        _make_required_column("awaits_destination", sa.Boolean),
        _make_required_column("attempts", INTEGER),
        _make_required_column("faults", INTEGER),
        sa.Column("last_error", sa.Text),
        study_id="studies",
        result_id="results",
    )
    op.create_table(
        "audit_events",
        sa.Column("number", INTEGER, nullable=False, autoincrement=False),
        sa.Column("study_id", INTEGER),
        *_make_text_columns("at", "kind", "detail", "mac"),
        sa.Column("user_name", sa.Text),
        sa.PrimaryKeyConstraint("number", name="pk_audit_events"),
    )
    _create_review_tables()
    _create_account_tables()
    for table, *columns in (
        ("studies", "images_since"),
        ("instances", "study_id", "sop_instance_uid"),
        ("instances", "sha256"),
        ("results", "study_id"),
        ("instances", "sop_instance_uid"),
        ("results", "created_at"),
        ("results", "acquired_at", "id"),
        ("results", "patient_id", "acquired_at", "id"),
        ("results", "accession", "acquired_at", "id"),
        ("results", "profile", "acquired_at", "id"),
        ("result_objects", "result_id"),
        ("jobs", "study_id"),
        ("jobs", "started_at"),
        ("jobs", "state", "queue", "due_at"),
        ("audit_events", "study_id"),
        ("audit_events", "at"),
        ("audit_events", "kind", "at"),
        ("audit_events", "user_name", "at"),
        ("merges", "new_id"),
    ):
        op.create_index("_".join(["ix", table, *columns]), table, columns)
    _make_append_only()
    _create_views()


def _create_review_tables() -> None:
    _create_table("merges", *_make_text_columns("old_issuer", "old_id", "new_issuer", "new_id"))
    _create_table(
        "withdrawals",
        _make_required_column("result_id", INTEGER),
        _make_required_column("reason", sa.Text),
        _make_required_column("at", TIMESTAMP),
        _make_required_column("destinations", sa.JSON),
        *_make_timestamp_columns("closed_at"),
        result_id="results",
    )
    _create_table(
        "verdicts",
        _make_required_column("result_id", INTEGER),
        *_make_text_columns("finding", "user_name"),
        _make_required_column("is_present", sa.Boolean),
        _make_required_column("at", TIMESTAMP),
        result_id="results",
    )
    _create_table(
        "models",
        *_make_text_columns("name", "version", "modality", "sha256"),
        sa.Column("role", sa.Text),
    )
    _create_table(
        "shadow_results",
        _make_required_column("model_id", INTEGER),
        _make_required_column("result_id", INTEGER),
        sa.Column("reason", sa.Text),
        _make_required_column("findings", sa.JSON),
        sa.Column("call", sa.Text),
        model_id="models",
        result_id="results",
    )


def _create_account_tables() -> None:
    _create_table("users", *_make_text_columns("name", "role"), sa.Column("password_hash", sa.Text))
    _create_table(
        "tokens",
        _make_required_column("user_id", INTEGER),
        _make_required_column("sha256", sa.Text),
        sa.Column("label", sa.Text),
        _make_required_column("created_at", TIMESTAMP),
        _make_required_column("expires_at", TIMESTAMP),
        user_id="users",
    )
    _create_table(
        "login_attempts",
        *_make_text_columns("name_sha256", "address"),
        _make_required_column("at", TIMESTAMP),
    )


def _create_table(name: str, *columns: sa.Column[Any], **foreign_keys: str) -> None:
    """Create a table with an `id` primary key; `foreign_keys` maps columns to table names."""
    unique_keys = [UNIQUE_COLUMNS[name]] if name in UNIQUE_COLUMNS else []
    op.create_table(
        name,
        _make_required_column("id", INTEGER),
        *columns,
        sa.PrimaryKeyConstraint("id", name=f"pk_{name}"),
        *(sa.UniqueConstraint(*key, name="_".join(["uq", name, *key])) for key in unique_keys),
        *(
            sa.ForeignKeyConstraint([column], [f"{table}.id"], name=f"fk_{name}_{column}")
            for column, table in foreign_keys.items()
        ),
    )


def _make_required_column(name: str, column_type: Any) -> sa.Column[Any]:
    return sa.Column(name, column_type, nullable=False)


def _make_text_columns(*names: str) -> list[sa.Column[Any]]:
    return [_make_required_column(name, sa.Text) for name in names]


def _make_timestamp_columns(*names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, TIMESTAMP) for name in names]


def _make_study_columns() -> list[sa.Column[Any]]:
    return [
        *_make_text_columns(
            "study_uid", "patient_id", "issuer", "patient_name", "accession", "scanner"
        ),
        sa.Column("birth_date", sa.Date),
        sa.Column("acquired_at", sa.DateTime),
    ]


def _make_append_only() -> None:
    if op.get_bind().dialect.name == "sqlite":
        for table in APPEND_ONLY_TABLES:
            for change in ("update", "delete"):
                op.execute(
                    f"CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table} "
                    f"BEGIN SELECT RAISE(ABORT, '{table} is append-only'); END"
                )
        return
    op.execute(
        "CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS "
        "$$ BEGIN RAISE EXCEPTION USING MESSAGE = TG_TABLE_NAME || ' is append-only'; END $$"
    )
    for table in APPEND_ONLY_TABLES:
        op.execute(
            f"CREATE TRIGGER {table}_no_change BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
            "EXECUTE FUNCTION refuse_change()"
        )


def _create_views() -> None:
    is_sqlite = op.get_bind().dialect.name == "sqlite"
    float_type = "REAL" if is_sqlite else "DOUBLE PRECISION"
    views = {
        "report_results": """
            SELECT r.id AS result_id, r.study_id, r.patient_id, r.issuer, r.accession, r.study_uid,
                r.acquired_at, r.created_at, r.status, r.reason, r.modality,
                r.model ->> 'name' AS model, r.model ->> 'version' AS model_version,
                later.id AS superseded_by
            FROM results r LEFT JOIN results later ON later.predecessor_id = r.id""",
        "report_findings": f"""
            SELECT r.id AS result_id, f.key AS finding, f.value ->> 'call' AS call,
                CAST(f.value ->> 'probability' AS {float_type}) AS probability
            FROM results r, json_each(r.findings) f""",
        "report_deliveries": """
            SELECT o.result_id, o.sop_instance_uid, o.sha256, d.destination, d.stored_at,
                d.committed_at
            FROM deliveries d JOIN result_objects o ON o.id = d.object_id""",
        "report_verdicts": "SELECT result_id, finding, is_present, user_name, at FROM verdicts",
        "report_events": """
            SELECT e.number, e.at, e.kind, e.user_name, e.study_id, s.study_uid, s.patient_id,
                e.detail
            FROM audit_events e LEFT JOIN studies s ON s.id = e.study_id""",
    }
    for name, query in views.items():
        op.execute(f"CREATE VIEW {name} AS {query}")
