"""An installation written by the release opens whole, on SQLite and on PostgreSQL."""

import json
import re

import pytest

from .images import STUDIES, WAITING_STUDY, build_radiograph
from .installation import PASSWORD

METRICS = (
    "healthy",
    "oldest_waiting_job_seconds{queue=",
    "jobs{queue=",
    "open_deliveries",
    "open_alerts",
    "results_total{status=",
    "last_received_timestamp_seconds",
    "free_bytes",
)


def select_keys(actual, expected):
    """Return `actual` without the dict keys, at any depth, that `expected` does not have."""
    if isinstance(actual, dict) and isinstance(expected, dict):
        return {key: select_keys(actual[key], expected[key]) for key in expected if key in actual}
    if isinstance(actual, list) and isinstance(expected, list) and len(actual) == len(expected):
        return list(map(select_keys, actual, expected, strict=True))
    return actual


@pytest.fixture(scope="module")
def initial_state(installation):
    """The history and SQL views before any job has run."""
    return {"history": installation.read_history(), "views": installation.read_views()}


@pytest.fixture(scope="module")
def received_datasets(installation, initial_state):
    """Run the service until no job is left, keep it running, and yield what the PACS received."""
    with (
        installation.run_pacs() as datasets,
        installation.run_service("serve", "listener_port", "web_port"),
    ):
        installation.wait_until_idle()
        yield datasets


def test_history_is_unchanged(installation, initial_state):
    expected = installation.expected["history"]
    assert select_keys(initial_state["history"], expected) == expected
    assert [record["id"] for record in expected if record["withdrawn"]] == [3, 5]
    assert expected[1]["prior"]


def test_sql_views_keep_their_rows_and_columns(installation, initial_state):
    for view, expected_rows in installation.expected["views"].items():
        assert expected_rows
        columns = expected_rows[0].keys()
        rows = [{column: row[column] for column in columns} for row in initial_state["views"][view]]
        assert [row for row in expected_rows if row not in rows] == [], view
        if view != "events":
            assert len(rows) == len(expected_rows), view


def test_waiting_job_finishes_with_stored_prior(installation, received_datasets):
    *previous_records, record = installation.read_history()
    assert len(previous_records) == len(STUDIES)
    assert record["study_uid"] == build_radiograph(*WAITING_STUDY).StudyInstanceUID
    assert record["findings"]["pneumonia"]["call"] == "present"
    assert "still_flagged" in json.dumps(record["follow_up"])
    assert not record["awaiting_delivery"]
    assert {dataset.StudyInstanceUID for dataset in received_datasets} == {record["study_uid"]}
    assert {9901, 9903} <= {dataset.SeriesNumber for dataset in received_datasets}


@pytest.mark.usefixtures("received_datasets")
def test_stored_password_logs_in_and_pages_render(installation):
    with installation.create_http_client() as client:
        response = client.post("/login", data={"name": "admin", "password": PASSWORD})
        assert response.status_code == 303
        for path in ("/", "/results", "/models", "/audit", "/queue", "/upload", "/account"):
            assert client.get(path).status_code == 200, path
        for record in installation.expected["history"]:
            page = client.get(f"/results/{record['id']}").raise_for_status().text
            assert record["patient_id"] in page
            client.get(f"/results/{record['id']}/patient").raise_for_status()
            image_paths = re.findall(r'<img[^>]* src="(/[^"]+)"', page)
            for path in image_paths:
                assert client.get(path).headers["content-type"].startswith("image/")


@pytest.mark.usefixtures("received_datasets")
def test_api_and_metrics_keep_their_keys(installation):
    token = installation.run_command("tokens", "create", "admin", "--label", "test").strip()
    expected = installation.expected["history"][1]
    with installation.create_http_client(token) as client:
        assert select_keys(client.get("/api/results/2").json(), expected) == expected
        for path in ("openapi.json", "results", "results/export", "results/2/events", "events"):
            assert "2" in client.get(f"/api/{path}").raise_for_status().text
        for path in ("/api/events/export", "/api/status", "/health"):
            assert client.get(path).status_code == 200, path
        metrics = client.get("/metrics").text
    assert [name for name in METRICS if f"lungward_{name}" not in metrics] == []
    assert "lungward_open_alerts 2.0" in metrics


@pytest.mark.parametrize(
    "studies",
    [
        pytest.param([*STUDIES[:2], STUDIES[3], STUDIES[5], WAITING_STUDY], id="current"),
        # The release itself fails this case: a resend undid `patients disown`.
        pytest.param([STUDIES[4]], id="disowned"),
    ],
)
def test_resend_creates_no_second_result(installation, received_datasets, studies):
    expected_rows = installation.query_rows("SELECT * FROM report_results ORDER BY result_id")
    expected_count = len(received_datasets)
    for study in studies:
        installation.send_instance(build_radiograph(*study))
    installation.wait_until_idle()
    rows = installation.query_rows("SELECT * FROM report_results ORDER BY result_id")
    assert rows == expected_rows
    assert len(received_datasets) == expected_count


def test_late_unused_instance_creates_no_second_result(installation, received_datasets):
    """Unlike a resend, a new instance makes the worker compare with the stored fingerprint."""
    expected_rows = installation.query_rows("SELECT result_id FROM report_results ORDER BY 1")
    expected_count = len(received_datasets)
    lateral = build_radiograph(1, "P1", "lateral")
    lateral.SeriesInstanceUID = "2.25.4001"
    lateral.SOPInstanceUID = "2.25.5001"
    installation.send_instance(lateral)
    installation.wait_until_idle()
    assert (
        installation.query_rows("SELECT result_id FROM report_results ORDER BY 1") == expected_rows
    )
    assert len(received_datasets) == expected_count


@pytest.mark.usefixtures("received_datasets")
def test_audit_trail_verifies(installation):
    assert installation.run_command("audit", "verify")
    assert "result.judged" in installation.run_command("audit", "show", "2")
