import json
import shutil

from core.config.settings import Settings
from db.database import Database
from tests.support.command import run_lungward


def test_status_reports_a_database_older_than_its_checkpoints(tmp_path):
    database = Database(Settings(data_dir=tmp_path / "data"))
    database_file = tmp_path / "data/lungward.db"
    database.record_event("results.listed")
    database.engine.dispose()
    older_copy = shutil.copy(database_file, tmp_path)
    database.record_event("results.listed")
    database.engine.dispose()
    shutil.copy(older_copy, database_file)
    options = {"cwd": tmp_path, "env": {"LUNGWARD_DATA_DIR": str(tmp_path / "data")}}

    process = run_lungward("status", "--json", **options)
    assert process.returncode == 1
    [fault] = json.loads(process.stdout)["faults"]
    assert "run `lungward audit accept-restore`" in fault
    doctor = run_lungward("doctor", "--only", "database", **options)
    assert (doctor.returncode, "accept-restore" in doctor.stdout) == (1, True)

    assert run_lungward("audit", "accept-restore", **options).returncode == 0
    assert run_lungward("status", **options).returncode == 0
