"""Which database errors are transient, and what their messages show, on both databases."""

import traceback

import pytest
from sqlalchemy import text

from core.config.settings import Settings
from core.errors import TransientError
from db import timeouts
from db.database import Database
from db.errors import QueryError
from dicom_node.network.mock_pacs import LOOPBACK, find_free_port
from tests.db.test_timeouts import send_instance
from tests.support.console import run_web_server
from tests.support.radiographs import make_radiograph

INSERT_USER = "INSERT INTO users (name, role) VALUES ('Doe', 'auditor')"


def execute_statements(database, *statements):
    with database.write() as transaction:
        for statement in statements:
            transaction.session.execute(text(statement))


@pytest.mark.parametrize(
    "statements",
    [
        ["SELECT * FROM Doe"],
        ["SELECT Doe FROM users"],
        ["Doe"],
        ["INSERT INTO users (id, name, role) VALUES ('Doe', 'a', 'b')"],
        [INSERT_USER, INSERT_USER],
    ],
    ids=["missing table", "missing column", "syntax", "data type", "constraint"],
)
def test_programming_error_is_not_transient_and_hides_its_text(database, statements):
    with pytest.raises(QueryError, match=r"failed: \w+ at test_errors\.py:\d+$") as raised:
        execute_statements(database, *statements)
    assert not isinstance(raised.value, TransientError)
    assert "doe" not in "".join(traceback.format_exception(raised.value)).lower()


@pytest.mark.parametrize(
    ("statements", "message"),
    [
        (["PRAGMA query_only = ON", INSERT_USER], "readonly"),
        (["PRAGMA max_page_count = 1", "CREATE TABLE a AS SELECT zeroblob(1000000)"], "full"),
    ],
)
def test_sqlite_condition_is_transient(tmp_path, statements, message):
    database = Database(Settings(data_dir=tmp_path))
    with pytest.raises(TransientError, match=message):
        execute_statements(database, *statements)
    database.engine.dispose()


def test_postgresql_conditions_are_transient(postgres, tmp_path):
    url = postgres.url(postgres.new_database())
    database = Database(Settings(data_dir=tmp_path, database_url=url))
    for statements in (
        ["SET TRANSACTION READ ONLY", INSERT_USER],
        ["SET LOCAL statement_timeout = 50", "SELECT pg_sleep(5)"],
        ["SELECT pg_terminate_backend(pg_backend_pid())"],
        ["DO $$ BEGIN RAISE disk_full; END $$"],
        ["DO $$ BEGIN RAISE io_error; END $$"],
        ["DO $$ BEGIN RAISE cannot_connect_now; END $$"],
    ):
        with pytest.raises(TransientError, match="the database is not available"):
            execute_statements(database, *statements)
    database.record_event("test")
    database.engine.dispose()


def test_refused_connection_is_transient(tmp_path):
    url = f"postgresql://lungward@{LOOPBACK}:{find_free_port()}/lungward"
    with pytest.raises(TransientError, match="the database is not available"):
        Database(Settings(data_dir=tmp_path, database_url=url))


def test_server_lock_timeout_is_transient(database, database_url, tmp_path, monkeypatch):
    monkeypatch.setattr(timeouts, "LOCK_TIMEOUT_SECONDS", 0.1)
    other_database = Database(Settings(data_dir=tmp_path, database_url=database_url))
    with database.write(), pytest.raises(TransientError, match=r"is locked|lock timeout"):
        other_database.record_event("test")
    other_database.engine.dispose()


def test_missing_table_gives_a700_and_failed_health_check(make_service, database_url):
    service = make_service(database_url=database_url)
    image = make_radiograph()
    execute_statements(service.database, "ALTER TABLE instances RENAME TO renamed")
    assert send_instance(service, make_radiograph()) == 0  # before the failure is known
    assert send_instance(service, image) == 0xA700
    with run_web_server(service.context) as console:
        client = console.open_token_client("auditor")
        assert client.get("/health").status_code == 503
        assert "lungward_healthy 0" in client.get("/metrics").text
        assert client.get("/api/status").status_code == 500
    execute_statements(service.database, "ALTER TABLE renamed RENAME TO instances")
    assert send_instance(service, image) == 0
