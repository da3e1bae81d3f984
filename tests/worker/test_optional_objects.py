"""A Segmentation or Presentation State that a destination refuses never holds up a result."""

import pytest
from pydicom import dcmread, uid

from core.config.settings import HttpDestinationSettings, Peer
from db.jobs import Queue
from db.tables import DeliveryRow, JobRow, ObjectRow, ResultRow
from dicom_node.network.mock_pacs import LOOPBACK, find_free_port
from dicom_node.network.storage_commitment import CommitmentReport
from dicom_node.objects.segmentation_masks import SegmentationMasks
from services.destinations import storage_commitment
from services.destinations.delivery_attempt import MAX_OPTIONAL_FAILURE_COUNT
from tests.support import servers
from tests.support.phantoms import (
    make_phantom_classifiers,
    make_phantom_ct,
    make_phantom_radiograph,
    make_windowed_radiograph,
)
from tests.support.requirements import require_orthanc_plugin
from tests.support.scripted_archives import ABORT, ScriptedPacs, run_stow_server
from tests.worker.test_deliver_result import (
    CommittingPacs,
    disown_latest_result,
    get_job_states,
    redirect_peer,
)


@pytest.fixture
def classifiers():
    return make_phantom_classifiers(is_localised=False, pneumonia=0.6)


@pytest.fixture
def analyse_for(make_service, pacs):
    """Return a function that analyses a flagged radiograph, with its result due for "ARCHIVE"."""

    def analyse(*peers, **settings):
        service = make_service(
            peers=[redirect_peer(pacs.peer, "ARCHIVE"), *peers], overlay_objects=True, **settings
        )
        service.send(make_windowed_radiograph(make_phantom_radiograph((0.25, 0.25))))
        service.clock.advance(5)
        assert service.run_next_job(Queue.ANALYSE)
        return service

    return analyse


def run_retries(service):
    for _ in range(MAX_OPTIONAL_FAILURE_COUNT + 2):
        service.run_due_jobs(3600)


def assert_complete_without_optional_object(service, event_kind="object.refused"):
    [event] = service.get_events(event_kind)
    assert event["uid"] == service.get_rows(ObjectRow)[-1].sop_instance_uid
    assert [row.object.modality for row in service.get_rows(DeliveryRow)] == ["SR", "OT"]
    assert get_job_states(service) == {"done"}
    assert [entry.awaiting_delivery for entry in service.get_history()] == [False]


def get_modalities(datasets):
    return [dataset.Modality for dataset in datasets]


@pytest.mark.parametrize(
    ("status", "request_count"),
    [
        (0x0122, 1),
        (0xC000, 1),
        (0xA700, MAX_OPTIONAL_FAILURE_COUNT),
        (ABORT, MAX_OPTIONAL_FAILURE_COUNT),
    ],
)
def test_dimse_refusal_is_recorded(analyse_for, status, request_count):
    with ScriptedPacs({"PR": status}) as archive:
        run_retries(service := analyse_for(archive.peer))
    assert get_modalities(archive.requests) == ["SR", "OT", *["PR"] * request_count]
    assert_complete_without_optional_object(service)


@pytest.mark.parametrize(
    ("response", "request_count"),
    [((409, 0x0122), 1), ((415, None), 1), ((500, None), MAX_OPTIONAL_FAILURE_COUNT)],
)
def test_stow_rs_refusal_is_recorded(analyse_for, response, request_count):
    with run_stow_server({"PR": response}) as (destination, requests):
        run_retries(service := analyse_for(destinations=[destination]))
    assert get_modalities(requests) == ["SR", "OT", *["PR"] * request_count]
    assert_complete_without_optional_object(service)


def test_full_archive_gets_every_object_once_it_has_space(analyse_for):
    with ScriptedPacs(dict.fromkeys(("SR", "OT", "PR"), 0xA700)) as archive:
        run_retries(service := analyse_for(archive.peer))
        archive.statuses.clear()
        service.run_due_jobs(3600)
    assert (archive.received.qsize(), service.get_events("object.refused")) == (3, [])


def test_refused_sop_class_is_not_part_of_storage_commitment(analyse_for):
    archive = CommittingPacs(delay_seconds=0.05)
    archive.entity.remove_supported_context(uid.GrayscaleSoftcopyPresentationStateStorage)
    with archive:
        run_retries(service := analyse_for(archive.peer))
        archive.timer.join()
    assert len(service.get_events("object.committed")) == 2
    assert_complete_without_optional_object(service)


def test_association_with_only_a_refused_sop_class_ends_the_delivery(analyse_for):
    archive = ScriptedPacs()
    archive.entity.remove_supported_context(uid.GrayscaleSoftcopyPresentationStateStorage)
    with archive:
        service = analyse_for(archive.peer)
        with service.database.write() as transaction:
            for delivery_id in (1, 2):
                row = transaction.session.get_one(DeliveryRow, delivery_id)
                row.stored_at = row.committed_at = transaction.now
        service.run_due_jobs()
    assert_complete_without_optional_object(service)


@pytest.mark.parametrize("failure_reason", [0x0122, 0x0112])
def test_failed_commitment_of_optional_object_parks_no_job(analyse_for, failure_reason):
    with ScriptedPacs() as archive:
        service = analyse_for(archive.peer)
        *required_uids, optional_uid = [row.sop_instance_uid for row in service.get_rows(ObjectRow)]
        job = service.get_rows(JobRow)[-1]
        service.run_due_jobs()
        for _ in range(storage_commitment.MAX_REQUEST_COUNT):
            rows = service.get_rows(DeliveryRow)
            request_uid = storage_commitment.record_request(service.database, job, rows)
            report = CommitmentReport(required_uids, {optional_uid: failure_reason}, request_uid)
            storage_commitment.record_report(service.database, "ARCHIVE", report)
            service.run_due_jobs(3600)
    assert_complete_without_optional_object(service)


def test_lost_optional_object_causes_no_second_result(analyse_for):
    with ScriptedPacs() as archive:
        service = analyse_for(archive.peer)
        service.context.object_store.get_path(service.get_rows(ObjectRow)[-1].sha256).unlink()
        run_retries(service)
    assert (get_modalities(archive.requests), len(service.get_rows(ResultRow))) == (["SR", "OT"], 1)
    assert_complete_without_optional_object(service, "object.lost")


@pytest.mark.parametrize("protocol", ["dimse", "stow-rs"])
def test_orthanc_stores_every_kind(make_service, pacs, tmp_path, protocol):
    port = find_free_port()
    configuration = {"Plugins": [str(require_orthanc_plugin("DicomWeb"))]}
    with servers.run_orthanc(tmp_path, port, configuration) as orthanc:
        peers = [redirect_peer(pacs.peer, "ORTHANC")]
        destinations = []
        options = {"rejection_notes": True}
        if protocol == "dimse":
            options |= {"host": LOOPBACK, "port": port, "commitment": False}
            peers.append(Peer(ae_title="ORTHANC", **options))
        else:
            options |= {"kind": protocol, "url": f"{orthanc.base_url}/dicom-web"}
            destinations.append(HttpDestinationSettings(name="ORTHANC", **options))
        service = make_service(peers=peers, destinations=destinations, overlay_objects=True)
        service.send(make_windowed_radiograph(make_phantom_radiograph((0.25, 0.25))))
        service.run_due_jobs()
        service.send(*make_phantom_ct((85, 25, -55)))
        service.run_due_jobs()
        disown_latest_result(service)
        service.run_due_jobs()
        objects = {
            dataset.Modality: dataset
            for study in orthanc.send_request("/studies")
            for dataset in orthanc.get_study_instances(study)
        }
        assert len(orthanc.send_request("/studies")) == 2
    assert objects.keys() == {"SR", "OT", "PR", "SEG", "KO"}
    assert get_job_states(service) == {"done"}
    [row] = [row for row in service.get_rows(ObjectRow) if row.modality == "SEG"]
    path = service.context.object_store.get_path(row.sha256)
    assert path.stat().st_size < len(objects["SEG"].PixelData) / 5
    assert objects["SEG"].file_meta.TransferSyntaxUID == uid.DeflatedExplicitVRLittleEndian
    assert objects["OT"].file_meta.TransferSyntaxUID == uid.JPEGLSLossless
    assert objects["SEG"].PixelData == dcmread(path).PixelData
    assert list(SegmentationMasks(objects["SEG"])) == list(SegmentationMasks.read(path))
