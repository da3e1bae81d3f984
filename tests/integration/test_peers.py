"""Storage commitment, query/retrieve and DICOMweb, against Orthanc."""

import json
import threading
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from core.config.options import Priority
from core.config.settings import HttpDestinationSettings, Peer
from core.domain.study import Study
from core.errors import TransientError
from db.jobs import Queue
from db.tables import DeliveryRow, JobRow, ObjectRow, StudyRow
from dicom_node.network import query_retrieve
from dicom_node.network.mock_pacs import LOOPBACK, find_free_port
from dicom_node.network.scu import DicomClient
from dicom_node.network.storage_commitment import CommitmentReport
from services.destinations import storage_commitment, stow_rs
from tests.support import servers
from tests.support.command import run_lungward
from tests.support.radiographs import encode_dataset, make_radiograph
from tests.support.requirements import require_orthanc_plugin
from tests.support.servers import PASSWORD, wait_until
from worker.tasks.fetch_priors import MAX_ATTEMPT_COUNT

MAX_REPORT_TIMEOUT_SECONDS = max(storage_commitment.REPORT_TIMEOUTS_SECONDS)


@pytest.fixture
def make_orthanc_service(make_service, pacs, tmp_path):
    """A factory of `(service, orthanc)`: the mock PACS sends, and results go to Orthanc."""
    with ExitStack() as stack:

        def start_service(callback_port=None, priors_from=None, **peer_settings):
            peer = Peer(ae_title="ORTHANC", host=LOOPBACK, port=find_free_port(), **peer_settings)
            peers = [pacs.peer.model_copy(update={"results_to": "ORTHANC"}), peer]
            service = make_service(peers=peers, priors_from=priors_from)
            address = [
                "LUNGWARD",
                LOOPBACK,
                callback_port or service.context.settings.listener.port,
            ]
            configuration = {"DicomModalities": {"lungward": address}, "LimitFindResults": 3}
            return service, stack.enter_context(
                servers.run_orthanc(tmp_path, peer.port, configuration)
            )

        yield start_service


def get_job_states(service):
    return {job.state for job in service.get_rows(JobRow)}


def test_storage_commitment_succeeds(make_orthanc_service):
    service, _ = make_orthanc_service()
    service.send(make_radiograph())
    service.run_due_jobs()
    wait_until(lambda: all(row.committed_at for row in service.get_rows(DeliveryRow)))
    assert (len(service.get_events("object.committed")), get_job_states(service)) == (2, {"done"})


def test_commitment_can_be_disabled(make_orthanc_service):
    service, orthanc = make_orthanc_service(commitment=False)
    service.send(make_radiograph())
    service.run_due_jobs()
    assert (
        len(orthanc.send_request("/instances")),
        service.get_events("commitment.requested"),
    ) == (
        2,
        [],
    )


@pytest.fixture
def short_report_wait(monkeypatch):
    monkeypatch.setattr(storage_commitment, "MAX_REPORT_WAIT_SECONDS", 0.05)


@pytest.mark.usefixtures("short_report_wait")
def test_unanswered_commitment_is_requested_four_times_without_resend(make_orthanc_service):
    service, _ = make_orthanc_service(callback_port=find_free_port())
    service.send(make_radiograph())
    for _ in range(6):
        service.run_due_jobs(MAX_REPORT_TIMEOUT_SECONDS)
    kinds = "object.delivered", "commitment.requested", "commitment.unanswered"
    assert ([len(service.get_events(kind)) for kind in kinds], get_job_states(service)) == (
        [2, 4, 1],
        {"done"},
    )


def test_uncommitted_object_is_resent(make_orthanc_service, monkeypatch):
    service, orthanc = make_orthanc_service()
    record_request = storage_commitment.record_request

    def delete_instance_then_record(*arguments):
        monkeypatch.undo()
        orthanc.send_request(f"/instances/{orthanc.send_request('/instances')[0]}", method="DELETE")
        return record_request(*arguments)

    monkeypatch.setattr(storage_commitment, "record_request", delete_instance_then_record)
    service.send(make_radiograph())
    service.run_due_jobs()
    wait_until(lambda: service.get_events("commitment.failed"))
    service.run_due_jobs(MAX_REPORT_TIMEOUT_SECONDS)
    wait_until(lambda: get_job_states(service) == {"done"})
    assert (
        len(orthanc.send_request("/instances")),
        len(service.get_events("object.delivered")),
    ) == (
        2,
        3,
    )


@pytest.mark.usefixtures("short_report_wait")
def test_repeated_commitment_failure_parks_job_despite_other_peer_report(make_orthanc_service):
    service, _ = make_orthanc_service(callback_port=find_free_port())
    service.send(make_radiograph())
    for _ in range(storage_commitment.MAX_REQUEST_COUNT):
        service.run_due_jobs(MAX_REPORT_TIMEOUT_SECONDS)
        uids = [row.sop_instance_uid for row in service.get_rows(ObjectRow)]
        transaction_uid = service.get_events("commitment.requested")[-1]["transaction_uid"]
        storage_commitment.record_report(
            service.database, "PACS", CommitmentReport(uids, {}, transaction_uid)
        )
        failure_report = CommitmentReport([], dict.fromkeys(uids, 0x0112), transaction_uid)
        storage_commitment.record_report(service.database, "ORTHANC", failure_report)
    service.run_due_jobs(MAX_REPORT_TIMEOUT_SECONDS)
    last_job = service.get_rows(JobRow)[-1]
    assert (last_job.state, "denies" in last_job.last_error) == ("parked", True)


def run_pull(service, *arguments):
    settings = service.context.settings
    variables = {
        "LUNGWARD_DATA_DIR": str(settings.data_dir),
        "LUNGWARD_PEERS": json.dumps([settings.get_peer("ORTHANC").model_dump()]),
    }
    return run_lungward("pull", *arguments, cwd=settings.data_dir, env=variables)


def test_pull_selects_matching_studies_at_low_priority(make_orthanc_service):
    service, orthanc = make_orthanc_service()
    for day in range(1, 6):
        attributes = {
            "PatientID": f"P{day}",
            "AccessionNumber": f"A{day}",
            "StudyDate": f"2020010{day}",
        }
        orthanc.send_request("/instances", encode_dataset(make_radiograph(**attributes)))
    orthanc.send_request(
        "/instances", encode_dataset(make_radiograph(StudyDate="20200102", Modality="US"))
    )
    assert "has no such" in run_pull(service, "--patient", "?1").stdout
    assert "truncated the C-FIND matches" in run_pull(service, "--patient", "P*").stderr
    assert run_pull(service, "--patient", "P1", "--dry-run").stdout.count("would be pulled") == 1
    assert service.get_rows(StudyRow) == []
    assert run_pull(service, "--accession", "A2").stdout.endswith(": pulled\n")
    process = run_pull(service, "--since", "2020-01-01", "--until", "2020-01-04")
    assert (process.returncode, process.stdout.count("pulled before")) == (0, 1)
    assert sorted(row.patient_id for row in service.get_rows(StudyRow)) == [
        "P1",
        "P2",
        "P3",
        "P4",
    ]
    assert {job.priority for job in service.get_rows(JobRow)} == {Priority.LOW.rank}

    service.send(make_radiograph(PatientID="TODAY"))
    service.clock.advance(5)
    service.run_next_job(Queue.ANALYSE)
    assert [entry.result.patient_id for entry in service.get_history()] == ["TODAY"]


def test_failed_pull_is_reported_and_can_be_repeated(make_orthanc_service):
    service, orthanc = make_orthanc_service(callback_port=find_free_port())
    orthanc.send_request("/instances", encode_dataset(make_radiograph(PatientID="P")))
    for _ in range(2):
        process = run_pull(service, "--patient", "P")
        assert (process.returncode, "is the listener running" in process.stdout) == (1, True)


def test_prior_is_fetched_after_result_and_not_delivered(make_orthanc_service):
    service, orthanc = make_orthanc_service(priors_from="ORTHANC", commitment=False)
    for day, attributes in {
        1: {},
        2: {"StudyDescription": "Left knee"},
        3: {"PatientBirthDate": "19990101"},
    }.items():
        prior = make_radiograph(StudyDate=f"2020010{day}", AccessionNumber=f"A{day}", **attributes)
        orthanc.send_request("/instances", encode_dataset(prior))
    service.send(make_radiograph(StudyDate="20200109"))
    service.clock.advance(5)
    assert (service.run_next_job(Queue.ANALYSE), len(service.get_rows(StudyRow))) == (True, 1)
    service.run_next_job(Queue.FETCH)
    service.run_due_jobs()
    fetched, current = service.get_history()
    assert (fetched.result.accession, current.comparison.days) == ("A1", 8)
    assert (get_job_states(service), len(orthanc.send_request("/instances"))) == ({"done"}, 3 + 2)
    assert run_pull(service, "--accession", "A1").stdout.endswith(": pulled\n")
    service.run_due_jobs()
    assert len(orthanc.send_request("/instances")) == 3 + 2 + 2


def test_instance_resent_after_move_response_remains_prior(make_orthanc_service):
    service, orthanc = make_orthanc_service(priors_from="ORTHANC", commitment=False)
    orthanc.send_request(
        "/instances", encode_dataset(prior := make_radiograph(StudyDate="20200101"))
    )
    service.send(make_radiograph(StudyDate="20200109"))
    service.run_due_jobs()
    client = DicomClient.for_peer(
        service.context.settings.get_peer("ORTHANC"), service.context.settings
    )
    query_retrieve.move_study(client, Study(prior.StudyInstanceUID))
    service.run_due_jobs()
    assert (
        len(service.get_events("instance.repeated")),
        len(orthanc.send_request("/instances")),
    ) == (
        1,
        1 + 2,
    )


def test_failed_prior_fetch_does_not_block_delivery(make_service):
    service = make_service(priors_from="PACS")
    service.send(make_radiograph())
    assert len(service.run_due_jobs()) == 2
    for _ in range(MAX_ATTEMPT_COUNT):
        service.run_due_jobs(300)
    assert (get_job_states(service), len(service.get_events("priors.not_fetched"))) == ({"done"}, 1)


@pytest.fixture
def dicomweb(tmp_path):
    configuration = {
        "Plugins": [require_orthanc_plugin("DicomWeb")],
        "AuthenticationEnabled": True,
        "RegisteredUsers": {"admin": PASSWORD},
    }
    with servers.run_orthanc(tmp_path, find_free_port(), configuration) as orthanc:
        yield orthanc


def deliver_by_stow_rs(make_service, pacs, url, password=PASSWORD):
    archive = HttpDestinationSettings(
        name="WEB", kind="stow-rs", url=url, user="admin", password=password
    )
    peer = pacs.peer.model_copy(update={"results_to": "WEB"})
    service = make_service(peers=[peer], destinations=[archive])
    service.send(make_radiograph())
    assert service.run_due_jobs() == []
    return service


def test_stow_rs_delivery_ignores_proxy_variable(make_service, pacs, dicomweb, monkeypatch):
    monkeypatch.setenv("http_proxy", f"http://{LOOPBACK}:{find_free_port()}")
    service = deliver_by_stow_rs(make_service, pacs, f"{dicomweb.base_url}/dicom-web/")
    [study] = dicomweb.send_request("/studies")
    assert sorted(dataset.Modality for dataset in dicomweb.get_study_instances(study)) == [
        "OT",
        "SR",
    ]
    assert get_job_states(service) == {"done"}
    stow_rs.probe_server(service.context.settings.destinations[0], None)


def test_wrong_stow_rs_password_keeps_job_waiting(make_service, pacs, dicomweb):
    service = deliver_by_stow_rs(make_service, pacs, f"{dicomweb.base_url}/dicom-web", "hunter2")
    job = service.get_rows(JobRow)[-1]
    assert (job.state, job.last_error.endswith("HTTP 401")) == ("waiting", True)
    with pytest.raises(TransientError, match="401"):
        stow_rs.probe_server(service.context.settings.destinations[0], None)


@contextmanager
def serve_fixed_response(status, body):
    paths = []

    class FixedResponseHandler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            paths.append(self.path)
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer((LOOPBACK, 0), FixedResponseHandler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{LOOPBACK}:{server.server_port}", paths
        server.shutdown()


@pytest.mark.parametrize(("status", "body"), [(200, b"<h1>Log in</h1>"), (202, b"{}"), (307, b"")])
def test_stow_rs_response_must_reference_object(make_service, pacs, status, body):
    with serve_fixed_response(status, body) as (url, paths):
        service = deliver_by_stow_rs(make_service, pacs, url)
    assert set(paths) == {"/studies"}
    assert service.get_history()[0].awaiting_delivery
