"""Client-side timeouts on a frozen PostgreSQL connection, and the URL's own parameters."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import pytest
from sqlalchemy import event, text
from sqlalchemy.engine import Engine

from core.config.settings import Settings
from core.errors import TransientError
from db import timeouts
from db.database import MAX_READERS, Database
from dicom_node.network.scu import DicomClient
from services.audit_verification import verify_audit_trail
from services.context import AppContext
from tests.support.radiographs import make_radiograph
from tests.support.scripted_server import FreezableProxy, serve_connections


def send_instance(service, dataset):
    client = DicomClient(service.pacs.peer.ae_title, service.context.settings.listener.to_peer())
    with client.open_association([dataset.SOPClassUID]) as association:
        return association.send_c_store(dataset).Status


def test_default_timeouts_fit_in_the_senders_dimse_timeout():
    ping_and_reconnect = 2 * timeouts.CONNECT_TIMEOUT_SECONDS
    lock_wait = max(
        timeouts.LOCK_TIMEOUT_SECONDS + ping_and_reconnect + 1, timeouts.CALL_TIMEOUT_SECONDS
    )
    assert lock_wait + timeouts.CALL_TIMEOUT_SECONDS < 60


@pytest.mark.parametrize("freeze_on", [None, b"INSERT INTO", b"COMMIT"])
def test_listener_answers_a700_on_frozen_connection_and_recovers(
    make_service, postgres, monkeypatch, freeze_on
):
    proxy = FreezableProxy(postgres.port)
    with serve_connections(proxy.handle_connection) as port:
        url = postgres.url(postgres.new_database()).replace(f":{postgres.port}/", f":{port}/")
        with monkeypatch.context() as patch:
            patch.setattr(timeouts, "CONNECT_TIMEOUT_SECONDS", 2)
            service = make_service(database_url=url)
            images = [make_radiograph() for _ in range(3)]
            first_images = [make_radiograph() for _ in range(3)]
            patch.setattr(timeouts, "CALL_TIMEOUT_SECONDS", 2)
            patch.setattr(timeouts, "LOCK_TIMEOUT_SECONDS", 1)
            if freeze_on is None:  # the ping and the reconnection time out
                proxy.forwarding.clear()
            else:
                proxy.freeze_on = freeze_on
            try:
                with ThreadPoolExecutor(3) as pool:
                    send_image = partial(send_instance, service)
                    # These may be acknowledged before the failure is known.
                    first_statuses = [*pool.map(send_image, first_images)]
                    statuses = [*pool.map(send_image, images)]
            finally:
                proxy.forwarding.set()
        assert statuses == [0xA700] * 3
        assert [send_instance(service, image) for image in images] == [0] * 3
        assert len(service.get_events("instance.received")) == 3 + first_statuses.count(0)
        assert verify_audit_trail(service.context).problems == []


def test_write_lock_wait_times_out(database, monkeypatch):
    with ThreadPoolExecutor(1) as pool, database.write():
        monkeypatch.setattr(timeouts, "LOCK_TIMEOUT_SECONDS", 0.05)
        with pytest.raises(TransientError, match="the write lock"):
            pool.submit(database.record_event, "test").result()
    database.record_event("test")


def test_nested_sessions_do_not_wait_for_a_connection(database):
    with ExitStack() as stack:
        for _ in range(2 * MAX_READERS):
            assert stack.enter_context(database.read()).scalar(text("SELECT 1")) == 1
        database.record_event("test")


def test_migration_and_verification_outlast_the_call_timeout(postgres, tmp_path, monkeypatch):
    slow_statements = ["CREATE TABLE audit_events"]

    def delay_statement(_connection, cursor, statement, *_):
        if slow_statements and slow_statements[0] in statement:
            slow_statements.clear()
            cursor.connection.execute("SELECT pg_sleep(1.2)")

    monkeypatch.setattr(timeouts, "CALL_TIMEOUT_SECONDS", 1)
    settings = Settings(data_dir=tmp_path, database_url=postgres.url(postgres.new_database()))
    event.listen(Engine, "before_cursor_execute", delay_statement)
    try:
        database = Database(settings)
        assert not slow_statements
        slow_statements.append("FROM audit_events")
        assert verify_audit_trail(AppContext(settings, database)) == (0, [])
        assert not slow_statements
    finally:
        event.remove(Engine, "before_cursor_execute", delay_statement)
    start = time.monotonic()
    with pytest.raises(TransientError, match="no response within 1 s"), database.read() as session:
        session.execute(text("SELECT pg_sleep(30)"))
    assert time.monotonic() - start < 15
    database.engine.dispose()


@pytest.mark.parametrize(
    ("extra_option", "expected_lock_timeout"), [("", "20s"), ("%20-c%20lock_timeout%3D7s", "7s")]
)
def test_url_parameters_are_kept(postgres, tmp_path, extra_option, expected_lock_timeout):
    query = f"application_name=ward&connect_timeout=9&options=-c%20work_mem%3D9MB{extra_option}"
    url = f"{postgres.url(postgres.new_database())}?{query}"
    database = Database(Settings(data_dir=tmp_path, database_url=url))
    with database.read() as session:
        names = ("application_name", "work_mem", "lock_timeout")
        values = [session.scalar(text(f"SHOW {name}")) for name in names]
        parameters = session.connection().connection.driver_connection.info.get_parameters()
    database.engine.dispose()
    assert values == ["ward", "9MB", expected_lock_timeout]
    assert parameters["connect_timeout"] == "9"
