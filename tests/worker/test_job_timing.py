"""Jobs and time: hung destinations, exchange deadlines, long moves, clock steps and health."""

import socket
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime

import pytest
import urllib3
from pydicom import Dataset
from pynetdicom import evt
from sqlalchemy import event

from core.config.settings import Peer, RoutingRule, Settings, WebSettings
from core.domain.study import Study
from core.errors import LungwardError, UnreachableError
from core.watchdog import watch_job
from db import jobs
from db.jobs import Queue
from db.tables import JobRow, StudyRow
from dicom_node.network import query_retrieve, scu
from dicom_node.network.mock_pacs import LOOPBACK, MockPacs, find_free_port
from dicom_node.network.pynetdicom_compat import get_socket
from services.diagnostics import build_checks
from services.health import get_health
from services.retrieval import pull_study
from tests.support.console import run_web_server
from tests.support.radiographs import encode_dataset, make_radiograph
from tests.support.servers import wait_until
from tests.web.test_api import STOW_HEADERS, encode_multipart
from tests.worker.test_deliver_result import restart_delivery
from worker.celery_app import check_broker
from worker.dispatcher import Dispatcher
from worker.job_runner import JobRunner
from worker.scheduler import poll_due_jobs


class HungPacs(MockPacs):
    """Does not answer a C-STORE until `resume` is set."""

    def __init__(self, ae_title):
        super().__init__(ae_title)
        self.resume = threading.Event()

    def handle_store(self, event):
        super().handle_store(event)
        self.resume.wait()
        return 0


def test_hung_destinations_delay_no_other_and_are_reported(make_service, pacs):
    with ExitStack() as stack:
        hung_servers = [stack.enter_context(HungPacs(f"HUNG{index}")) for index in range(3)]
        peers = [pacs.peer, *(server.peer for server in hung_servers)]
        service = make_service(
            peers=peers, rules=[RoutingRule(destinations=[peer.ae_title for peer in peers])]
        )
        service.send(make_radiograph(), make_radiograph())
        service.clock.advance(5)
        while service.run_next_job(Queue.ANALYSE):
            pass
        runner = JobRunner(service.database, Queue.DELIVER, service.handlers[Queue.DELIVER])
        timed_out_jobs = []
        dispatcher = Dispatcher(runner, 300, timed_out_jobs.append, lambda: None, threading.Event())
        for server in hung_servers:
            stack.callback(server.resume.set)
        dispatcher.start_due_jobs()
        wait_until(
            lambda: [job.state for job in service.get_rows(JobRow)].count("done") == 4,
            timeout_seconds=30,
        )
        wait_until(
            lambda: [server.received.qsize() for server in hung_servers] == [1, 1, 1],
            timeout_seconds=30,
        )
        assert pacs.received.qsize() == 4

        service.clock.advance(25)
        health = get_health(service.context.settings, service.database)
        assert [health.destinations[peer.ae_title].running for peer in peers] == [0, 1, 1, 1]
        assert [concern.split()[3] for concern in health.concerns] == ["HUNG0", "HUNG1", "HUNG2"]
        with run_web_server(service.context) as console:
            response = urllib3.request("GET", f"{console.base_url}/health")
        assert (response.status, response.json()["concerns"]) == (200, health.concerns)
        for server in hung_servers:
            server.resume.set()
        wait_until(lambda: {job.state for job in service.get_rows(JobRow)} == {"done"})
        assert ([server.received.qsize() for server in hung_servers], timed_out_jobs) == (
            [4, 4, 4],
            [],
        )


def send_pdu_slowly(connection, pdu_type):
    """Announce a PDU of 1,000 bytes, and send 20 of them a second."""
    with suppress(OSError):
        connection.sendall(bytes([pdu_type, 0]) + (1000).to_bytes(4))
        for _ in range(999):
            connection.sendall(b"\0")
            time.sleep(0.05)


def test_slow_association_response_times_out(monkeypatch):
    monkeypatch.setattr(scu, "NEGOTIATION_TIMEOUT_SECONDS", 0.5)
    with socket.create_server((LOOPBACK, 0)) as server:

        def serve_connection():
            with server.accept()[0] as connection:
                send_pdu_slowly(connection, 2)

        threading.Thread(target=serve_connection, daemon=True).start()
        peer = Peer(ae_title="PACS", host=LOOPBACK, port=server.getsockname()[1])
        started_at = time.monotonic()
        with pytest.raises(UnreachableError, match="does not answer"):
            scu.DicomClient("LUNGWARD", peer).send_echo()
    assert time.monotonic() - started_at < 9


@contextmanager
def run_scp(sop_class, event_type, handler):
    pacs = MockPacs()
    pacs.entity.add_supported_context(sop_class)
    address = (LOOPBACK, pacs.peer.port)
    pacs.entity.start_server(address, block=False, evt_handlers=[(event_type, handler)])
    try:
        yield scu.DicomClient("LUNGWARD", pacs.peer)
    finally:
        pacs.entity.shutdown()


def test_slow_store_response_times_out():
    image = make_radiograph()

    def handle_store(event):
        send_pdu_slowly(get_socket(event.assoc), 4)
        return 0

    with run_scp(image.SOPClassUID, evt.EVT_C_STORE, handle_store) as client:
        started_at = time.monotonic()
        with (
            pytest.raises(UnreachableError, match="within 1 s"),
            client.open_association([image.SOPClassUID], timeout_seconds=1) as association,
        ):
            scu.store_dataset(association, image)
        assert time.monotonic() - started_at < 15


def test_endless_pending_responses_end_at_the_deadline(monkeypatch):
    monkeypatch.setattr(query_retrieve, "FIND_TIMEOUT_SECONDS", 0.5)

    def handle_find(event):
        identifier = Dataset()
        identifier.StudyInstanceUID = "1.2"
        for _ in range(400):
            time.sleep(0.05)
            yield 0xFF00, identifier

    with (
        run_scp(query_retrieve.STUDY_ROOT_FIND, evt.EVT_C_FIND, handle_find) as client,
        pytest.raises(UnreachableError, match=r"within 0\.5 s"),
    ):
        query_retrieve.find_studies(client, query_retrieve.StudyQuery(patient_id="P"))


def test_move_may_outlast_the_job_timeout(service, monkeypatch):
    image = make_radiograph()
    has_timed_out = threading.Event()

    def move_slowly(_client, _study):
        assert not has_timed_out.wait(3)
        service.send(image)

    monkeypatch.setattr(query_retrieve, "move_study", move_slowly)
    client = scu.DicomClient.for_peer(service.pacs.peer, service.context.settings)
    with watch_job(2, has_timed_out.set):
        pull_study(service.database, client, Study(image.StudyInstanceUID), user=None)
        assert has_timed_out.wait(30)  # the job's own timeout applies again


@pytest.mark.parametrize("step_seconds", [60, 1800, 86400])
def test_clock_step_reschedules_quiet_period_backoff_and_lease(make_service, step_seconds):
    service = make_service({"xray_quiet_seconds": 1})
    service.send(make_radiograph())
    service.pacs.entity.shutdown()
    service.run_due_jobs()
    with service.pacs:
        service.send(make_radiograph())
        service.clock.advance(1)
        with service.database.write() as transaction:
            assert jobs.claim_job(transaction, Queue.ANALYSE)
        service.send(make_radiograph())
        service.clock.advance(-step_seconds)
        assert service.run_due_jobs(0) == []
        assert (len(service.run_due_jobs(2)), len(service.run_due_jobs(28))) == (4, 2)
    assert service.get_events("clock.stepped_back") == [{"jobs": 3}]


def test_scheduler_notifies_after_clock_step_and_keeps_long_delay(database, tmp_path):
    with database.write() as transaction:
        transaction.session.add(study := StudyRow(study=Study("1.2")))
        transaction.session.flush()
        jobs.add_job(transaction, Queue.DELIVER, study.id)
        jobs.set_due_time(
            jobs.add_job(transaction, Queue.ANALYSE, study.id), transaction.now + jobs.MAX_DELAY
        )
    notified_queues = []
    settings = Settings(data_dir=tmp_path, least_free_gb=0)
    poll_due_jobs(database, notified_queues.append)
    assert get_health(settings, database).faults == []
    database.clock.advance(-7200)
    assert "no worker takes deliver jobs" in get_health(settings, database).faults
    poll_due_jobs(database, notified_queues.append)
    assert (notified_queues, get_health(settings, database).faults) == ([Queue.DELIVER] * 2, [])
    for seconds, is_due in [(3599, False), (1, True)]:
        database.clock.advance(seconds)
        poll_due_jobs(database, notified_queues.append)
        assert (Queue.ANALYSE in notified_queues) is is_due


def test_health_reads_each_result_only_once(service):
    service.send(make_radiograph(), make_radiograph(ViewPosition="LL"))
    service.run_due_jobs()
    scanned_ranges = []

    @event.listens_for(service.database.engine, "before_cursor_execute")
    def record_range(_connection, _cursor, statement, parameters, *_):
        if "GROUP BY results.status" in statement:
            scanned_ranges.append(parameters)

    def count_results(**options):
        return get_health(service.context.settings, service.database, **options).results

    assert (count_results(count_results=False), scanned_ranges) == ({}, [])
    assert count_results() == {"analysed": 1, "not_analysed": 1, "failed": 0}
    service.send(make_radiograph())
    service.run_due_jobs()
    assert count_results() == {"analysed": 2, "not_analysed": 1, "failed": 0}
    assert scanned_ranges == [(0, 2), (3, 3)]


def store_by_stow(service, image):
    with run_web_server(service.context) as console:
        response = console.open_token_client("administrator").post(
            "/api/dicom-web/studies",
            content=encode_multipart(encode_dataset(image)),
            headers=STOW_HEADERS,
        )
    assert response.status_code == 200


def test_stow_result_goes_to_the_only_results_destination(make_service, pacs):
    service = make_service(
        peers=[pacs.peer, Peer(ae_title="ROOM", host=LOOPBACK, results_to="PACS")]
    )
    store_by_stow(service, make_radiograph())
    assert len(service.run_due_jobs()) == 2
    assert get_health(service.context.settings, service.database).concerns == []


def test_waiting_stow_result_follows_web_results_to(make_service, pacs):
    old_peer = Peer(ae_title="OLD", host=LOOPBACK, port=find_free_port())
    service = make_service(peers=[pacs.peer, old_peer], web={"results_to": "OLD"})
    store_by_stow(service, make_radiograph())
    assert service.run_due_jobs() == []
    restart_delivery(service, web=WebSettings(results_to="PACS"))
    assert (len(service.run_due_jobs(300)), service.run_due_jobs(3600)) == (2, [])


def test_unrouted_stow_result_is_a_concern_until_it_is_sent(make_service, pacs, database_url):
    other_peer = Peer(ae_title="OTHER", host=LOOPBACK, port=find_free_port())
    service = make_service(peers=[pacs.peer, other_peer], database_url=database_url)
    service.clock.now = datetime.now(UTC)
    routing_check = build_checks(service.context.settings, check_broker, running=False)[-1]
    assert "set web.results_to" in routing_check.run()
    store_by_stow(service, image := make_radiograph())
    assert service.run_due_jobs() == []
    [concern] = get_health(service.context.settings, service.database).concerns
    assert "sent nowhere: 1" in concern
    with pytest.raises(LungwardError, match="sent nowhere: 1"):
        routing_check.run()
    service.send(image)
    assert len(service.run_due_jobs()) == 2
    assert get_health(service.context.settings, service.database).concerns == []
