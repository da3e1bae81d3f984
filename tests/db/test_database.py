"""The schema and the audit trail, on both databases."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import exc, text

from core.config.settings import Settings
from core.errors import SettingsError
from db.database import Database
from db.migrations import create_alembic_config
from db.tables import REVISION, Base
from services.context import AppContext
from tests.support.tampering import execute_without_triggers


def append_events(database, count):
    for index in range(count):
        with database.write() as transaction:
            transaction.record_event("test", note=f"é\0 {index}")


def verify_trail(database):
    with database.read() as session:
        return database.trail.verify(session)


@pytest.mark.filterwarnings("ignore:.*expression-based index")  # compared on PostgreSQL only
def test_migrations_match_schema(database):
    assert ScriptDirectory.from_config(create_alembic_config()).get_current_head() == REVISION
    with database.engine.connect() as connection:
        differences = compare_metadata(MigrationContext.configure(connection), Base.metadata)
    # Alembic ignores the `ddl_if` that limits this index to SQLite.
    is_sqlite = database.engine.name == "sqlite"
    expected = [] if is_sqlite else [("add_index", "ix_audit_events_disclosures")]
    assert [(operation, item.name) for operation, item in differences] == expected


def test_newer_schema_is_rejected(database, database_url, tmp_path):
    execute_without_triggers(database, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(SettingsError, match="newer Lungward"):
        Database(Settings(data_dir=tmp_path, database_url=database_url))


def test_concurrent_writers_build_valid_chain(database_url, tmp_path):
    def open_and_write(_):
        database = Database(Settings(data_dir=tmp_path, database_url=database_url))
        append_events(database, 15)
        database.engine.dispose()
        return database

    with ThreadPoolExecutor(4) as pool:
        databases = list(pool.map(open_and_write, range(4)))
    verification = verify_trail(databases[0])
    assert (verification.event_count, verification.problems) == (60, {})
    databases[0].engine.dispose()


def test_rollback_discards_event(database):
    def write_and_raise():
        with database.write() as transaction:
            transaction.record_event("test")
            transaction.session.flush()
            raise KeyError

    append_events(database, 1)
    with pytest.raises(KeyError):
        write_and_raise()
    append_events(database, 1)
    assert (verify_trail(database).event_count, verify_trail(database).problems) == (2, {})


@pytest.mark.parametrize(
    "statement", ["UPDATE audit_events SET kind = 'x'", "DELETE FROM audit_events"]
)
def test_audit_events_are_append_only(database, statement):
    append_events(database, 1)
    with pytest.raises(exc.DBAPIError, match="append-only"), database.engine.begin() as connection:
        connection.execute(text(statement))


@pytest.mark.parametrize(
    ("statement", "first_bad"),
    [
        ("UPDATE audit_events SET detail = '{}' WHERE number = 3", 3),
        ("UPDATE audit_events SET at = '2020' WHERE number = 1", 1),
        ("UPDATE audit_events SET study_id = 7 WHERE number = 5", 5),
        ("DELETE FROM audit_events WHERE number = 2", 2),
        ("DELETE FROM audit_events WHERE number > 3", 4),
        ("DELETE FROM audit_events", 1),
        (
            "INSERT INTO audit_events (number, at, kind, detail, mac) "
            "SELECT 6, at, kind, detail, mac FROM audit_events WHERE number = 5",
            6,
        ),
    ],
)
def test_verification_reports_first_tampered_event(database, statement, first_bad):
    append_events(database, 5)
    execute_without_triggers(database, statement)
    assert [*verify_trail(database).problems] == [first_bad]


def test_truncation_is_detected_after_further_writes(database):
    append_events(database, 5)
    execute_without_triggers(database, "DELETE FROM audit_events WHERE number > 3")
    append_events(database, 4)
    assert min(verify_trail(database).problems) == 4


def test_partial_checkpoint_is_ignored_and_missing_file_is_reported(database):
    append_events(database, 2)
    with database.trail.checkpoint_file.open("ab") as file:
        file.write(b"0000000")
    append_events(database, 2)
    assert verify_trail(database).problems == {}
    database.trail.checkpoint_file.unlink()
    assert "is missing" in "".join(verify_trail(database).problems.values())


def test_startup_requires_matching_audit_key(database, database_url, tmp_path):
    append_events(database, 1)
    other_settings = Settings(
        data_dir=tmp_path, database_url=database_url, audit_dir=tmp_path / "other"
    )
    with pytest.raises(SettingsError, match="needs the key"):
        AppContext.open(other_settings)
    (tmp_path / "other").mkdir()
    (tmp_path / "other/key").write_text("another")
    with pytest.raises(SettingsError, match="does not match"):
        AppContext.open(other_settings)


def test_audited_settings_omit_password(database, tmp_path):
    AppContext(
        Settings(data_dir=tmp_path, broker_url="redis://:hunter2@localhost"), database
    ).record_start("work")
    with database.read() as session:
        detail = session.scalar(text("SELECT detail FROM audit_events"))
    assert json.loads(detail)["role"] == "work"
    assert "hunter2" not in detail
