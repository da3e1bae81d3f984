"""Backup and restore, on SQLite and on PostgreSQL."""

import re
import shutil
import stat
import tarfile

import psycopg
import pytest
from sqlalchemy import select
from typer.testing import CliRunner

from cli.main import app
from core.config.settings import Settings
from core.domain.study import Patient
from core.errors import PermanentError, TransientError
from db import restores
from db.change_journal import ChangeKind
from db.database import Database
from db.dumps.inspection import get_revision
from db.tables import Base, InstanceRow
from services import patient_corrections
from services.audit_verification import verify_audit_trail
from services.authentication import accounts, tokens
from services.backup import creation
from services.backup.creation import create_backup
from services.backup.lost_changes import INSTRUCTIONS, accept_restore
from services.backup.restoration import restore_backup
from services.batch_indexer import index_incoming_instances
from services.context import AppContext
from tests.released.installation import FIXTURE_DIRECTORY
from tests.support.command import run_lungward
from tests.support.console import PASSWORD
from tests.support.erasure import delete_patient_rows, erase_and_verify
from tests.support.indexing import ManualListener, assert_indexed_once, get_rows
from tests.support.radiographs import make_radiograph
from tests.support.servers import wait_until


def read_tables(database):
    with database.read() as session:
        return {
            table.name: session.execute(select(table).order_by(*table.primary_key)).all()
            for table in Base.metadata.sorted_tables
        }


def run_command(directory, *arguments):
    """Run a command in this process, with the settings in `directory`, and return its output."""
    arguments = ["--config", directory / "lungward.toml", *arguments]
    outcome = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
    assert outcome.exit_code == 0, outcome.output
    return outcome.stdout


def restore_when_disconnected(context, directory):
    """A PostgreSQL backend ends a moment after its connection is closed."""
    context.database.engine.dispose()
    if url := context.settings.database_url:
        query = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
        query += " AND backend_type = 'client backend'"
        with psycopg.connect(url.get_secret_value(), autocommit=True) as connection:
            wait_until(lambda: connection.execute(query).fetchone() == (1,))
    return "\n".join(restore_backup(context.settings, directory, "test", replace=True))


@pytest.fixture
def small_installation(tmp_path):
    """The settings of an installation with one user, whose backup is in `tmp_path / "backup"`."""
    settings = Settings(data_dir=tmp_path / "data", audit_dir=tmp_path / "audit")
    database = Database(settings)
    accounts.add_user(database, "reader", "radiologist", PASSWORD, "test")
    database.engine.dispose()
    (tmp_path / "lungward.toml").write_text('data_dir = "data"\naudit_dir = "audit"')
    run_command(tmp_path, "backup", tmp_path / "backup")
    return settings


def test_restore_lists_the_later_changes(make_service, database_url, tmp_path):
    service = make_service(database_url=database_url)
    settings = service.context.settings
    misfiled = make_radiograph(PatientID="WRONG")
    service.send(misfiled, make_radiograph(PatientID="ERASED", PatientName='A"b,\\.^Zoë'))
    service.run_due_jobs()
    service.send(make_radiograph(PatientID="WAITING"))
    expected_tables = read_tables(service.database)
    create_backup(settings, tmp_path / "backup", "test")
    paths = (tmp_path / "backup").rglob("*")
    assert {stat.S_IMODE(path.stat().st_mode) for path in paths} == {0o600, 0o700}

    misfiled.PatientID = "RIGHT"
    service.send(misfiled)
    service.run_due_jobs()
    with service.database.write() as transaction:
        patient_corrections.merge_patients(transaction, Patient("WAITING"), Patient("X"), "clerk")
    delete_patient_rows(service.context, "ERASED")
    assert not re.search(
        "ERASED|WRONG|RIGHT|WAITING", service.database.trail.journal_file.read_text()
    )
    last_number = read_tables(service.database)["audit_events"][-1].number
    with pytest.raises(PermanentError, match="in use"):
        restore_backup(settings, tmp_path / "backup", "test", replace=True)
    shutil.rmtree(settings.data_dir / "results")

    report = restore_when_disconnected(service.context, tmp_path / "backup")
    events = expected_tables.pop("audit_events")
    assert f"events {len(events) + 2} to {last_number} " in report
    assert re.findall(r"(withdrawn|corrected|merged|erased)\. .*\n.* of patient (\w+)", report) == [
        ("withdrawn", "WRONG"),
        ("corrected", "WRONG"),
        ("merged", "WAITING"),
        ("erased", "ERASED"),
    ]
    restored_tables = read_tables(service.database)
    assert restored_tables.pop("audit_events")[: len(events)] == events
    assert restored_tables == expected_tables
    assert "\n".join(accept_restore(service.database, "test")) == report
    assert {dataset.PatientID for dataset in service.run_due_jobs()} == {"WAITING"}
    assert verify_audit_trail(service.context).problems == []


def test_backup_is_consistent_if_files_are_deleted_or_lost(service, tmp_path, monkeypatch):
    service.send(make_radiograph(PatientID="ERASED"), make_radiograph(PatientID="KEPT"))
    copy_blobs = creation._BackupWriter._copy_blobs

    def erase_then_copy(writer, names):
        monkeypatch.undo()
        erase_and_verify(service.context, "ERASED")
        return copy_blobs(writer, names)

    monkeypatch.setattr(creation._BackupWriter, "_copy_blobs", erase_then_copy)
    manifest = create_backup(service.context.settings, tmp_path / "backup", "test")
    [name] = [name for name in manifest.files if name.startswith("spool/")]
    assert manifest.missing_files == []

    settings = Settings(data_dir=tmp_path / "other")
    report = restore_backup(settings, tmp_path / "backup", "test", replace=False)
    assert "from your own records" in report[1]
    context = AppContext.open(settings)
    assert [row.patient_id for row in read_tables(context.database)["studies"]] == ["KEPT"]
    assert verify_audit_trail(context).problems == []

    (settings.data_dir / name).write_bytes(b"damaged")
    assert create_backup(settings, tmp_path / "second", "test").missing_files == [name]


def test_refused_restore_changes_nothing(small_installation, tmp_path):
    settings = small_installation
    backup_directory = tmp_path / "backup"
    database_file = settings.data_dir / "lungward.db"
    database_file.write_bytes(b"damaged" * 100)
    (tmp_path / "foreign").mkdir()
    (tmp_path / "foreign/key").write_text("another key")
    foreign_settings = settings.model_copy(update={"audit_dir": tmp_path / "foreign"})
    for arguments, replace, message in (
        ((settings, backup_directory), False, "add --replace"),
        ((settings, tmp_path / "foreign"), True, "no complete backup"),
        ((foreign_settings, backup_directory), True, "another installation"),
    ):
        with pytest.raises(PermanentError, match=message):
            restore_backup(*arguments, "test", replace=replace)
    for name, old, new, message in (
        ("audit/checkpoints", "0", "1", "has changed"),
        ("backup.json", '"sqlite"', '"postgresql"', "of a postgresql database"),
        ("backup.json", '"revision": "0', '"revision": "9', "newer Lungward"),
        ("backup.json", '"audit/key"', '"audit/../key"', "is damaged"),
    ):
        original = (backup_directory / name).read_text()
        (backup_directory / name).write_text(original.replace(old, new))
        with pytest.raises(PermanentError, match=message):
            restore_backup(settings, backup_directory, "test", replace=True)
        (backup_directory / name).write_text(original)
    assert database_file.read_bytes() == b"damaged" * 100
    assert "Restored the backup" in run_command(tmp_path, "restore", backup_directory, "--replace")
    assert len(read_tables(Database(settings))["users"]) == 1


def test_every_journaled_change_has_an_instruction():
    assert set(INSTRUCTIONS) == set(ChangeKind)


def test_refused_backup_leaves_no_file(small_installation, tmp_path):
    settings = small_installation
    for directory, message in ((tmp_path / "backup", "not empty"), (tmp_path / "data/b", "inside")):
        with pytest.raises(PermanentError, match=message):
            create_backup(settings, directory, "test")
    with pytest.raises(TransientError, match="free space"):
        create_backup(settings.model_copy(update={"least_free_gb": 1e9}), tmp_path / "new", "test")
    with pytest.raises(PermanentError, match="no data"):
        create_backup(Settings(data_dir=tmp_path / "unused"), tmp_path / "new", "test")
    assert list((tmp_path / "new").iterdir()) == []


def test_service_refuses_a_database_restored_by_other_means(small_installation, tmp_path):
    settings = small_installation
    database = Database(settings)
    with database.write() as transaction:
        tokens.log_in(transaction, accounts.get_user(transaction.session, "reader"), "")
    create_backup(settings, tmp_path / "second", "test")
    accounts.set_password(database, "reader", None, "officer")
    database.engine.dispose()
    shutil.copy(tmp_path / "second/database/lungward.db", settings.data_dir)
    database.record_event("results.listed")  # it takes the number of the lost event

    assert "run `lungward audit accept-restore`" in run_lungward("web", cwd=tmp_path).stderr
    output = run_command(tmp_path, "audit", "accept-restore")
    assert "by officer: user reader was disabled" in output
    assert not restores.has_lost_events(database)
    assert read_tables(database)["tokens"] == []
    assert "events 5 to 5 " in run_command(tmp_path, "audit", "verify")


def test_backup_before_an_upgrade_restores_the_old_schema(database_url, tmp_path):
    dialect = "postgresql" if database_url else "sqlite"
    with tarfile.open(FIXTURE_DIRECTORY / f"{dialect}.tar.xz") as archive:
        archive.extractall(tmp_path)
    if database_url:
        with psycopg.connect(database_url) as connection:
            connection.execute(re.sub(r"(?m)^\\.*$", "", (tmp_path / "dump.sql").read_text()))
    settings = Settings(data_dir=tmp_path / "data", database_url=database_url)
    assert create_backup(settings, tmp_path / "backup", "test").missing_files == []
    upgraded = AppContext.open(settings)
    expected_results = read_tables(upgraded.database)["results"]
    with upgraded.database.write() as transaction:
        patient_corrections.merge_patients(transaction, Patient("P1"), Patient("X"), "clerk")

    assert "of patient P1" in restore_when_disconnected(upgraded, tmp_path / "backup")
    with upgraded.database.read() as session:
        assert get_revision(session.connection()) == "0001"
    upgraded.database.engine.dispose()
    context = AppContext.open(settings)
    assert read_tables(context.database)["results"] == expected_results
    assert verify_audit_trail(context).problems == []
    context.database.engine.dispose()


def test_backup_includes_an_unindexed_instance(tmp_path):
    context = AppContext.open(Settings(data_dir=tmp_path / "data"))
    context.record_start("listen")
    ManualListener(context).store(make_radiograph())
    manifest = create_backup(context.settings, tmp_path / "backup", "admin")
    [row] = get_rows(context, InstanceRow)
    assert row.sha256 in manifest.files.values()
    context.database.engine.dispose()


def test_instance_that_cannot_be_indexed_survives_a_restore(tmp_path, monkeypatch):
    def refuse_link(*_):
        raise PermissionError

    context = AppContext.open(Settings(data_dir=tmp_path / "data"))
    context.record_start("listen")
    ManualListener(context).store(image := make_radiograph())
    with monkeypatch.context() as patch:
        patch.setattr("core.blob_store.link_file", refuse_link)
        create_backup(context.settings, tmp_path / "backup", "admin")
    assert get_rows(context, InstanceRow) == []
    context.database.engine.dispose()

    settings = Settings(data_dir=tmp_path / "restored")
    restore_backup(settings, tmp_path / "backup", "admin", replace=False)
    index_incoming_instances(restored := AppContext.open(settings))
    assert_indexed_once(restored, [image])
    restored.database.engine.dispose()
