"""Administration: status, jobs, health, metrics, shutdown, and backup and restore."""

import json
import queue
import shutil
import sqlite3
import stat
import threading
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
import urllib3
from prometheus_client.parser import text_string_to_metric_families

from db import jobs
from db.jobs import Queue
from db.tables import JobRow
from dicom_node.network.mock_pacs import MockPacs
from services.health import get_health
from tests.support.command import Installation, parse_json_lines
from tests.support.radiographs import make_radiograph
from tests.support.servers import wait_until
from worker import job_runner


@pytest.fixture
def service(make_service, database_url):
    service = make_service(database_url=database_url)
    service.clock.now = datetime.now(UTC) - timedelta(minutes=1)
    return service


def test_parked_job_is_listed_and_can_be_retried(service):
    service.send(make_radiograph(AccessionNumber="A7"))
    [file] = service.context.spool.directory.rglob("*.dcm")
    moved_path = file.rename(file.with_suffix(".away"))
    service.run_due_jobs()
    status = service.run("status")
    assert (status.returncode, "parked jobs: 1" in status.stdout) == (1, True)
    [job] = parse_json_lines(service.run("jobs", "list", "--json"))
    assert (job["state"], job["accession"], "No such" in job["last_error"]) == (
        "parked",
        "A7",
        True,
    )
    moved_path.rename(file)
    assert service.run("jobs", "retry", "--parked").returncode == 0
    assert len(service.run_due_jobs(600)) == 2
    assert service.run("status").returncode == 0
    assert service.get_events("job.retried")[0]["user"]


def test_job_cancellation_is_atomic(service):
    service.send(make_radiograph())
    service.pacs.entity.shutdown()
    service.run_due_jobs()
    assert "cannot cancel job 1: it is done" in service.run("jobs", "cancel", 2, 1).stderr
    assert "deliveries to PACS are failing" in service.run("status").stdout
    assert service.run("jobs", "cancel", "--to", "PACS").stdout == "Jobs cancelled: 1\n"
    with service.pacs:
        assert service.run_due_jobs(3600) == []
        service.run("jobs", "retry", 2)
        assert len(service.run_due_jobs()) == 2


def test_long_pacs_outage_limits_attempts_and_loses_nothing(service):
    service.send(*(make_radiograph() for _ in range(6)))
    service.pacs.entity.shutdown()
    for _ in range(12):
        service.run_due_jobs(5 * 3600)
    assert len(service.get_events("job.postponed")) == 12
    with service.pacs:
        service.send(make_radiograph())
        assert len(service.run_due_jobs(5)) == 14


def test_backlog_is_healthy_while_jobs_complete(service):
    service.send(make_radiograph(), make_radiograph())
    service.clock.advance(600)
    health = get_health(service.context.settings, service.database)
    assert health.faults == ["no worker takes analyse jobs"]
    assert health.queues["analyse"].oldest_seconds == 600
    service.run_next_job(Queue.ANALYSE)
    assert get_health(service.context.settings, service.database).faults == []


def test_slow_job_renews_lease_and_is_released_without_fault(service, monkeypatch):
    monkeypatch.setattr(job_runner, "LEASE_RENEWAL_SECONDS", 0.05)
    service.send(make_radiograph())
    service.clock.advance(1)
    unblocked = threading.Event()

    class BlockingTask:
        def run(self, _):
            unblocked.wait()

    runner = job_runner.JobRunner(service.database, Queue.ANALYSE, BlockingTask())
    thread = threading.Thread(target=runner.run_next_job, daemon=True)
    thread.start()
    wait_until(lambda: service.get_rows(JobRow)[0].state == "running")
    service.clock.advance(10 * jobs.LEASE_DURATION.seconds)
    wait_until(lambda: service.get_rows(JobRow)[0].due_at > service.clock())
    assert service.run_due_jobs(0) == []
    runner.release_running_jobs()
    assert len(service.run_due_jobs(0)) == 2
    unblocked.set()
    thread.join()
    assert service.get_rows(JobRow)[0].faults == 0


def test_hung_delivery_blocks_no_other_destination_and_sigterm_releases_it(tmp_path, pacs):
    pacs.received = queue.Queue(maxsize=1)
    installation = Installation(tmp_path, pacs.peer)
    other_pacs = MockPacs("OTHER")
    with (tmp_path / "lungward.toml").open("a") as file:
        file.write(
            f'[[peers]]\nae_title = "OTHER"\nhost = "127.0.0.1"\nport = {other_pacs.peer.port}\n'
        )
    with other_pacs, installation.run_role("serve") as process:
        pacs.send(installation.listener.to_peer(), make_radiograph())
        wait_until(pacs.received.full)
        other_pacs.send(installation.listener.to_peer(), make_radiograph())
        wait_until(lambda: other_pacs.received.qsize() == 2, timeout_seconds=40)
    [job] = parse_json_lines(installation.run("jobs", "list", "--json"))
    pacs.received.get()
    assert (process.returncode, job["state"]) == (0, "waiting")


def test_health_metrics_file_modes_and_backup_restore(tmp_path, pacs):
    installation = Installation(tmp_path, pacs.peer)

    def get_response(path):
        return urllib3.request("GET", f"http://127.0.0.1:{installation.web_port}{path}")

    def send_study():
        pacs.send(installation.listener.to_peer(), make_radiograph(PatientID="SECRET-ID"))
        assert [pacs.received.get(timeout=120).Modality for _ in range(2)] == ["SR", "OT"]

    data_directory = tmp_path / "data"
    backup_directory = tmp_path / "backup"
    with installation.run_role("serve"):
        send_study()
        wait_until(lambda: installation.run("jobs", "list").stdout == "No jobs.\n")
        assert (get_response("/health").status, get_response("/docs").status) == (200, 404)
        metrics = get_response("/metrics").data.decode()
        modes = {
            stat.S_IMODE(path.stat().st_mode)
            for path in (data_directory, *data_directory.rglob("*"))
        }
        # The backup procedure of docs/administration.md, while the service runs.
        shutil.copytree(data_directory / "audit", backup_directory / "audit")
        with closing(sqlite3.connect(data_directory / "lungward.db")) as connection:
            connection.execute("VACUUM INTO ?", [str(backup_directory / "lungward.db")])
        send_study()
        for name in ("spool", "results"):
            shutil.copytree(data_directory / name, backup_directory / name)
    assert modes == {0o600, 0o700}
    assert "SECRET-ID" not in metrics
    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(metrics)
        for sample in family.samples
    }
    assert samples["lungward_results_total", "analysed"] == samples["lungward_healthy",] == 1
    assert samples["lungward_oldest_waiting_job_seconds", "analyse"] == 0

    shutil.rmtree(data_directory)
    backup_directory.rename(data_directory)
    with installation.run_role("serve"):
        send_study()
    assert installation.run("audit", "verify").returncode == 0
    assert json.loads(installation.run("status", "--json").stdout)["results"]["analysed"] == 2


def test_low_disk_space_is_unhealthy(tmp_path, pacs):
    installation = Installation(tmp_path, pacs.peer, least_free_gb=1e9)
    with installation.run_role("web"):
        response = urllib3.request(
            "GET", f"http://127.0.0.1:{installation.web_port}/health", retries=False
        )
    assert (response.status, "refused" in response.json()["faults"][0]) == (503, True)
