"""Delivery under change: withdrawals, rerouting, lost files and storage commitment reports."""

import threading
import time
from dataclasses import replace

import pytest
from pydicom import Dataset
from pynetdicom import evt

from core.config.options import OutputKind
from core.config.settings import Hl7DestinationSettings, Peer, RoutingRule
from db.jobs import Queue
from db.tables import DeliveryRow, JobRow, ObjectRow, ResultRow, StudyRow, WithdrawalRow
from dicom_node.network.mock_pacs import LOOPBACK, MockPacs, find_free_port
from dicom_node.network.storage_commitment import (
    STORAGE_COMMITMENT_PUSH_MODEL,
    WELL_KNOWN_INSTANCE,
    CommitmentReport,
)
from services import patient_corrections
from services.destinations import mllp, registry, storage_commitment
from services.destinations.base import Destination
from tests.support.radiographs import make_radiograph
from worker.tasks.deliver_result import DeliverResultTask


def get_job_states(service):
    return {job.state for job in service.get_rows(JobRow)}


def drain_modalities(pacs):
    return [pacs.received.get().Modality for _ in range(pacs.received.qsize())]


def analyse_image(service, image=None):
    service.send(image or make_radiograph())
    service.clock.advance(5)
    assert service.run_next_job(Queue.ANALYSE)


def disown_latest_result(service):
    with service.database.write() as transaction:
        result = transaction.session.get_one(ResultRow, service.get_rows(ResultRow)[-1].id)
        patient_corrections.disown_result(transaction, result, "admin")


def restart_delivery(service, **changed_settings):
    context = replace(
        service.context, settings=service.context.settings.model_copy(update=changed_settings)
    )
    context.record_start("serve")
    service.handlers[Queue.DELIVER] = DeliverResultTask(context)


def redirect_peer(peer, destination_name):
    return peer.model_copy(update={"results_to": destination_name})


@pytest.mark.parametrize("is_alert_closed", [False, True])
def test_withdrawal_during_delivery_stops_the_rest_and_alerts(service, is_alert_closed):
    class WithdrawingPacs(MockPacs):
        def handle_store(self, event):
            disown_latest_result(service)
            if is_alert_closed:
                with service.database.write() as transaction:
                    patient_corrections.close_alert(transaction, 1, "admin")
            return super().handle_store(event)

    analyse_image(service)
    service.pacs.entity.shutdown()
    with WithdrawingPacs(port=service.pacs.peer.port) as service.pacs:
        [report] = service.run_due_jobs()
    [alert] = service.get_rows(WithdrawalRow)
    [delivery] = service.get_rows(DeliveryRow)
    assert (alert.destinations, alert.closed_at) == (["PACS"], None)
    assert delivery.is_withdrawn
    assert delivery.object.sop_instance_uid == report.SOPInstanceUID
    assert get_job_states(service) == {"done"}


@pytest.fixture
def hl7_service(make_service, pacs):
    receiver = Hl7DestinationSettings(name="RIS", kind="hl7", host=LOOPBACK, port=find_free_port())
    return make_service(peers=[redirect_peer(pacs.peer, "RIS")], destinations=[receiver])


def test_result_withdrawn_during_a_retraction_is_not_sent_as_a_record(hl7_service, monkeypatch):
    sent_records = []

    def send_record(_receiver, _tls, record):
        sent_records.append((record.study.patient.id, record.is_retracted))
        if record.is_retracted:
            disown_latest_result(hl7_service)
        return "AA"

    monkeypatch.setattr(mllp, "_send_record", send_record)
    image = make_radiograph()
    for image.PatientID in ("FIRST", "SECOND"):
        hl7_service.send(image)
        hl7_service.run_due_jobs()
    assert sent_records == [("FIRST", False), ("FIRST", True)]
    assert get_job_states(hl7_service) == {"done"}


def test_health_record_needs_no_result_file(hl7_service, monkeypatch):
    monkeypatch.setattr(mllp, "send_records", lambda *_: "AA")
    analyse_image(hl7_service)
    for row in hl7_service.get_rows(ObjectRow):
        hl7_service.context.object_store.get_path(row.sha256).unlink()
    hl7_service.run_due_jobs()
    assert [event["status"] for event in hl7_service.get_events("object.delivered")] == ["AA"]
    assert hl7_service.get_events("object.lost") == []


def test_health_record_gets_one_of_two_reports(make_service, pacs):
    receiver = Hl7DestinationSettings(name="RIS", kind="hl7", host=LOOPBACK, port=find_free_port())
    rules = [RoutingRule(destinations=["PACS", "RIS"])]
    service = make_service(destinations=[receiver], rules=rules, report="both")
    analyse_image(service)
    scheduled = [(row.destination, row.object.modality) for row in service.get_rows(DeliveryRow)]
    assert sorted(scheduled) == [("PACS", "OT"), ("PACS", "SR"), ("PACS", "SR"), ("RIS", "SR")]


def test_registered_destination_class_gets_only_accepted_kinds(hl7_service, monkeypatch):
    class CaptureDestination(Destination):
        accepted_kinds = frozenset({OutputKind.CAPTURE})

        def __init__(self, _entry, _settings):
            pass

        def deliver(self, attempt):
            attempt.store_pending(attempt.get_outstanding_rows(), lambda row: row.object.modality)

    monkeypatch.setitem(registry.DESTINATION_TYPES, "hl7", CaptureDestination)
    hl7_service.send(make_radiograph())
    hl7_service.run_due_jobs()
    assert [event["status"] for event in hl7_service.get_events("object.delivered")] == ["OT"]
    assert get_job_states(hl7_service) == {"done"}


class CommittingPacs(MockPacs):
    """Reports storage commitment on the association of the request, after `delay_seconds`."""

    def __init__(self, delay_seconds):
        super().__init__("ARCHIVE")
        self.delay_seconds = delay_seconds
        self.response_statuses = []
        self.entity.add_supported_context(STORAGE_COMMITMENT_PUSH_MODEL)

    def __enter__(self):
        handlers = [(evt.EVT_C_STORE, self.handle_store), (evt.EVT_N_ACTION, self.handle_request)]
        self.entity.start_server((LOOPBACK, self.peer.port), block=False, evt_handlers=handlers)
        return self

    def handle_request(self, event):
        arguments = [event.assoc, event.action_information]
        self.timer = threading.Timer(self.delay_seconds, self.send_report, arguments)
        self.timer.start()
        return 0, None

    def send_report(self, association, report: Dataset):
        status, _ = association.send_n_event_report(
            report, 1, STORAGE_COMMITMENT_PUSH_MODEL, WELL_KNOWN_INSTANCE
        )
        self.response_statuses.append(status.get("Status"))


@pytest.mark.parametrize("delay_seconds", [0.1, 1.0])
def test_commitment_report_on_the_same_association_counts(make_service, pacs, delay_seconds):
    with CommittingPacs(delay_seconds) as archive:
        service = make_service(peers=[redirect_peer(pacs.peer, "ARCHIVE"), archive.peer])
        service.send(make_radiograph())
        service.run_due_jobs()
        archive.timer.join()
    assert archive.response_statuses == [0]
    assert len(service.get_events("object.committed")) == 2
    assert get_job_states(service) == {"done"}


def test_commitment_report_needs_its_requests_transaction_uid(service):
    service.send(make_radiograph(), make_radiograph())
    service.run_due_jobs()
    transaction_uids = []
    for job in [job for job in service.get_rows(JobRow) if job.destination]:
        rows = [
            row for row in service.get_rows(DeliveryRow) if row.object.result_id == job.result_id
        ]
        transaction_uids.append(storage_commitment.record_request(service.database, job, rows))
    object_uids = [row.sop_instance_uid for row in service.get_rows(ObjectRow)]
    for ae_title, transaction_uid in [("PACS", ""), ("PACS", "1.2"), ("X", transaction_uids[0])]:
        storage_commitment.record_report(
            service.database, ae_title, CommitmentReport(object_uids, {}, transaction_uid)
        )
    assert len(service.get_events("commitment.ignored")) == 3
    assert service.get_events("object.committed") == []
    storage_commitment.record_report(
        service.database, "PACS", CommitmentReport(object_uids, {}, transaction_uids[0])
    )
    assert [event["uid"] for event in service.get_events("object.committed")] == object_uids[:2]

    denial = CommitmentReport([], {object_uids[2]: 0x0112}, transaction_uids[1])
    for expected_count in (1, 0):  # the repeated report predates the second C-STORE
        storage_commitment.record_report(service.database, "PACS", denial)
        assert len(service.run_due_jobs(3600)) == expected_count


def test_wait_for_commitment_report_yields_to_a_due_delivery(make_service, pacs, monkeypatch):
    monkeypatch.setattr(storage_commitment, "MAX_REPORT_WAIT_SECONDS", 50)
    with CommittingPacs(delay_seconds=100) as archive:
        service = make_service(peers=[redirect_peer(pacs.peer, "ARCHIVE"), archive.peer])
        analyse_image(service)
        analyse_image(service)
        started_at = time.monotonic()
        service.run_next_job(Queue.DELIVER)
        archive.timer.cancel()
    assert time.monotonic() - started_at < 25


@pytest.mark.parametrize("is_old_destination_listed", [True, False])
def test_waiting_delivery_follows_results_to(
    make_service, pacs, database_url, is_old_destination_listed
):
    old_peer = Peer(ae_title="OLD", host=LOOPBACK, port=find_free_port())
    service = make_service(
        peers=[redirect_peer(pacs.peer, "OLD"), old_peer], database_url=database_url
    )
    service.send(make_radiograph())
    assert service.run_due_jobs() == []
    restart_delivery(
        service, peers=(pacs.peer, old_peer) if is_old_destination_listed else (pacs.peer,)
    )
    assert [dataset.Modality for dataset in service.run_due_jobs(300)] == ["SR", "OT"]
    [event] = service.get_events("delivery.rerouted")
    assert (event["destination"], event["to"]) == ("OLD", ["PACS"])
    assert (service.run_due_jobs(3600), get_job_states(service)) == ([], {"done"})
    assert not service.get_history()[0].awaiting_delivery


def test_rerouting_sends_nothing_twice(make_service, pacs):
    old_peer = Peer(ae_title="OLD", host=LOOPBACK, port=find_free_port())
    service = make_service(
        peers=[pacs.peer, old_peer], rules=[RoutingRule(destinations=["PACS", "OLD"])]
    )
    service.send(make_radiograph())
    assert len(service.run_due_jobs()) == 2
    restart_delivery(service, peers=(pacs.peer,), rules=())
    assert (service.run_due_jobs(300), get_job_states(service)) == ([], {"done"})


def test_renamed_peer_gets_only_the_objects_that_it_lacks(service):
    class ReportOnlyPacs(MockPacs):
        def handle_store(self, event):
            return super().handle_store(event) if event.dataset.Modality == "SR" else 0xA700

    service.context.record_start("serve")
    analyse_image(service)
    service.pacs.entity.shutdown()
    with ReportOnlyPacs(port=service.pacs.peer.port) as service.pacs:
        assert len(service.run_due_jobs()) == 1
    with MockPacs("RENAMED", service.pacs.peer.port) as service.pacs:
        restart_delivery(service, peers=(service.pacs.peer,))
        assert [dataset.Modality for dataset in service.run_due_jobs(300)] == ["OT"]
    assert get_job_states(service) == {"done"}


def test_worker_with_outdated_settings_does_not_reroute(make_service, pacs):
    with MockPacs("NEW") as new_pacs:
        service = make_service(peers=[redirect_peer(pacs.peer, "NEW"), new_pacs.peer])
        restart_delivery(service, peers=(pacs.peer, new_pacs.peer))
        service.context.record_start("work")
        service.send(make_radiograph())
        assert (service.run_due_jobs(), drain_modalities(new_pacs)) == ([], ["SR", "OT"])


def test_delivery_is_not_rerouted_for_lack_of_a_header(make_service, pacs):
    with MockPacs("RESEARCH") as research:
        rule = RoutingRule(match={"StationName": "TRIAL"}, destinations="RESEARCH")
        service = make_service(peers=[pacs.peer, research.peer], rules=[rule])
        analyse_image(service, make_radiograph(StationName="TRIAL"))
        next(service.context.spool.directory.rglob("*.dcm")).unlink()
        assert (service.run_due_jobs(), drain_modalities(research)) == ([], ["SR", "OT"])


@pytest.mark.parametrize("is_deleted", [True, False])
def test_lost_result_file_withholds_nothing_and_is_rebuilt(service, is_deleted):
    analyse_image(service)
    report = service.get_rows(ObjectRow)[0]
    path = service.context.object_store.get_path(report.sha256)
    path.unlink() if is_deleted else path.write_text("damaged")
    assert [dataset.Modality for dataset in service.run_due_jobs()] == ["OT", "SR", "OT"]
    assert (service.run_due_jobs(300), get_job_states(service)) == ([], {"done"})
    assert [event["uid"] for event in service.get_events("object.lost")] == [
        report.sop_instance_uid
    ]
    assert [entry.awaiting_delivery for entry in service.get_history()] == [False, False]


@pytest.mark.parametrize("is_expired", [True, False])
def test_lost_result_file_without_images_parks_until_the_study_is_resent(service, is_expired):
    analyse_image(service, image := make_radiograph())
    service.context.object_store.get_path(service.get_rows(ObjectRow)[0].sha256).unlink()
    next(service.context.spool.directory.rglob("*.dcm")).unlink()
    if is_expired:
        with service.database.write() as transaction:
            transaction.session.get_one(StudyRow, 1).images_since = None
    assert len(service.run_due_jobs() + service.run_due_jobs(300)) == 1
    [parked_job] = [job for job in service.get_rows(JobRow) if job.state == "parked"]
    assert "send the study again" in parked_job.last_error
    image.InstanceNumber = 99 if is_expired else image.InstanceNumber
    service.send(image)
    assert (len(service.run_due_jobs()), get_job_states(service)) == (2, {"done"})
