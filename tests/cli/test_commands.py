"""The commands that need no running service."""

import shutil
import sqlite3

import pytest
from PIL import Image
from pydicom import dcmread

from tests.support.command import Installation, parse_json_lines, run_lungward
from tests.support.radiographs import (
    LEG_PATH,
    get_chest_pixels,
    make_additional_radiograph,
    make_radiograph,
    save_dataset,
)


@pytest.fixture
def run(tmp_path):
    return lambda *arguments, **options: run_lungward(*arguments, cwd=tmp_path, **options)


def assert_one_line_error(process, *expected_fragments):
    assert process.returncode == 1
    [line] = process.stderr.splitlines()
    assert all(fragment in line for fragment in expected_fragments), line


def test_analyze_groups_studies_and_continues_after_errors(run, tmp_path):
    directory = tmp_path / "in"
    directory.mkdir()
    image = make_radiograph()
    save_dataset(image, directory)
    save_dataset(make_additional_radiograph(image, ViewPosition="LL"), directory)
    (directory / "broken [red].dcm").write_text("no image")
    Image.fromarray(get_chest_pixels()).save(directory / "chest.png")
    shutil.copy(LEG_PATH, directory / "leg")

    process = run("analyze", "in", "--json", "--out", "out")
    assert_one_line_error(process, "broken [red].dcm")
    study, broken, png, leg = parse_json_lines(process)
    assert (study["files"], study["study_uid"]) == (
        ["in/0.dcm", "in/1.dcm"],
        image.StudyInstanceUID,
    )
    assert (study["model"]["name"], png["study_uid"]) == ("chest-xray", None)
    scores = [result["findings"]["pneumonia"]["probability"] for result in (study, png)]
    assert scores[0] == pytest.approx(scores[1], abs=0.02)
    assert [(result["status"], result["findings"]) for result in (broken, leg)] == [
        ("not_analysed", {})
    ] * 2
    # The model's calls decide whether there is a presentation state and a region report.
    overlay_names = {"0.lungward-presentation-state.dcm", "0.lungward-report-2.dcm"}
    assert sorted({path.name for path in (tmp_path / "out").iterdir()} - overlay_names) == [
        "0.lungward-capture.dcm",
        "0.lungward-capture.png",
        "0.lungward-report.dcm",
        "chest.lungward-capture.png",
    ]


def test_analyze_neither_overwrites_nor_rereads_its_output(run, tmp_path):
    for directory in ("a", "b"):
        (tmp_path / directory).mkdir()
        save_dataset(make_radiograph(PatientID=directory), tmp_path / directory)
    (tmp_path / "notes.txt").write_text("not an image")
    for _ in range(2):
        process = run("analyze", ".", "--out", "out")
        assert (process.returncode, process.stdout.count("Nodule or mass: ")) == (0, 2)
    assert "Research use" in process.stdout
    assert {dcmread(path).PatientID for path in tmp_path.glob("out/*report*")} == {"a", "b"}


@pytest.mark.parametrize(
    ("arguments", "expected_fragments"),
    [
        (["history"], ["lungward.toml", "lungward init"]),
        (["--config", "other.toml", "serve"], ["other.toml", "No such file"]),
        (["analyze", "missing.png"], ["missing.png", "No such file"]),
        (["analyze", "."], ["no images in ."]),
        (["analyze", LEG_PATH, "--model", "nothing"], ["nothing", "chest-xray"]),
        (["train", "nothing", "--data", "a.csv", "--out", "b"], ["nothing", "chest-xray"]),
    ],
)
def test_user_error_prints_one_line(run, arguments, expected_fragments):
    assert_one_line_error(run(*arguments), *expected_fragments)


def test_init_writes_valid_settings_and_never_overwrites(run):
    assert run("init").returncode == 0
    assert run("history").stdout == "No results.\n"
    assert_one_line_error(run("init"), "exists already")


def test_doctor_reports_passing_and_failing_checks(tmp_path, pacs):
    installation = Installation(tmp_path, pacs.peer)
    healthy = installation.run("doctor")
    assert healthy.returncode == 0, healthy.stdout
    check_names = [line.split()[1] for line in healthy.stdout.splitlines()]
    assert check_names == [
        "settings",
        "disk",
        "database",
        "broker",
        "model",
        "model",
        "rules",
        "tls",
        "listener",
        "peers",
    ]

    pacs.entity.shutdown()
    unreachable_address = f"me:hunter2@127.0.0.1:{pacs.peer.port}"
    urls = {
        "database_url": f"postgresql://{unreachable_address}/x",
        "broker_url": f"redis://{unreachable_address}",
    }
    unhealthy = Installation(tmp_path, pacs.peer, model="./gone", **urls).run("doctor", "--running")
    failed_checks = [
        line.split()[1] for line in unhealthy.stdout.splitlines() if line.startswith("FIX")
    ]
    assert failed_checks == ["database", "broker", "model", "listener", "peers"]
    assert (unhealthy.returncode, unhealthy.stderr) == (1, "")
    assert "hunter2" not in unhealthy.stdout


def test_history_and_audit_verify_read_service_data(service, run):
    service.send(
        make_radiograph(StudyInstanceUID="1.2", StudyDate="20200202"),
        make_radiograph(StudyInstanceUID="1.1", StudyDate="20200101"),
        make_radiograph(PatientID="\x1b[2J[bold]"),
    )
    service.run_due_jobs()
    env = {"LUNGWARD_DATA_DIR": "data"}
    results = parse_json_lines(run("history", "--patient", "9RG1", "--json", env=env))
    assert [result["study_uid"] for result in results] == ["1.1", "1.2"]
    assert (results[0]["prior"], results[1]["prior"]["study_uid"]) == (None, "1.1")
    table = run("history", env=env).stdout
    assert "[bold]" in table
    assert "\x1b" not in table
    assert run("audit", "verify", env=env).returncode == 0

    connection = sqlite3.connect(service.context.settings.data_dir / "lungward.db")
    connection.executescript(
        "DROP TRIGGER audit_events_no_update; UPDATE audit_events SET kind = 'x' WHERE number = 2"
    )
    connection.close()
    broken = run("audit", "verify", env=env)
    assert broken.returncode == 1
    assert "broken at event 2" in broken.stdout


def test_demo_saves_results_and_ignores_user_settings(run, tmp_path):
    process = run("demo", env={"LUNGWARD_DATA_DIR": "mine"})
    assert process.returncode == 0, process.stderr
    for expected in ("Nodule or mass: ", "not a chest", "audit trail is whole"):
        assert expected in process.stdout
    assert [path.name for path in tmp_path.iterdir()] == ["demo-output"]
    assert Image.open(tmp_path / "demo-output/capture.png").width >= 1440
    assert dcmread(tmp_path / "demo-output/capture.dcm").Modality == "OT"
