"""Results are stored compressed, and every destination gets the same pixels and UIDs."""

import subprocess

import numpy as np
import pytest
from pydicom import dcmread, uid

from core.config.settings import Peer
from db.jobs import Queue
from db.tables import ObjectRow
from dicom_node.network.mock_pacs import LOOPBACK, find_free_port
from dicom_node.objects.encoding import COMPRESSED_SYNTAXES, read_uncompressed_object
from services import result_storage
from services.destinations.compression import MAX_COMPRESSED_ATTEMPT_COUNT, SUSPENSION_DURATION
from tests.support import servers
from tests.support.dcmtk import find_dcmtk_tool
from tests.support.phantoms import (
    make_phantom_classifiers,
    make_phantom_ct,
    make_phantom_radiograph,
    make_windowed_radiograph,
)
from tests.support.scripted_archives import ABORT, ScriptedPacs, run_stow_server
from tests.support.validators import assert_valid_dicom
from tests.worker.test_deliver_result import CommittingPacs, get_job_states, redirect_peer

EXPLICIT = uid.ExplicitVRLittleEndian
JPEG_LS = uid.JPEGLSLossless
DEFLATED = uid.DeflatedExplicitVRLittleEndian


@pytest.fixture
def classifiers():
    return make_phantom_classifiers(is_localised=False, pneumonia=0.6)


@pytest.fixture
def original_pixels(monkeypatch):
    """The Pixel Data of each created object before compression, by SOP Instance UID."""
    pixels_by_uid = {}
    compress_object = result_storage.compress_object

    def record_and_compress(dataset):
        if "PixelData" in dataset:
            pixels_by_uid[dataset.SOPInstanceUID] = bytes(dataset.PixelData)
        compress_object(dataset)

    monkeypatch.setattr(result_storage, "compress_object", record_and_compress)
    return pixels_by_uid


@pytest.fixture
def deliver_to(make_service, pacs, original_pixels):
    """Return a function that delivers a result to "ARCHIVE", and returns the service."""

    def deliver(*peers, is_ct=False, **settings):
        service = make_service(
            peers=[redirect_peer(pacs.peer, "ARCHIVE"), *peers], overlay_objects=is_ct, **settings
        )
        service.send(*make_study(is_ct))
        for _ in range(MAX_COMPRESSED_ATTEMPT_COUNT + 2):
            service.run_due_jobs(3600)
        assert get_job_states(service) == {"done"}
        return service

    return deliver


def make_study(is_ct=False):
    if is_ct:
        return make_phantom_ct((85, 25, -55))
    return [make_windowed_radiograph(make_phantom_radiograph())]


def get_image_syntaxes(datasets):
    return [dataset.file_meta.TransferSyntaxUID for dataset in datasets if "PixelData" in dataset]


def deliver_next_study(service, requests, is_ct=False):
    """Run one delivery attempt for a new study, and return the image syntaxes in `requests`."""
    requests.clear()
    service.send(*make_study(is_ct))
    service.run_due_jobs(3600)
    return get_image_syntaxes(requests)


def decode_pixels(datasets):
    """Decode with pydicom's own JPEG-LS plug-in, which the product does not use."""
    return {
        dataset.SOPInstanceUID: dataset.pixel_array.tobytes()
        if dataset.file_meta.TransferSyntaxUID == JPEG_LS
        else dataset.PixelData
        for dataset in datasets
        if "PixelData" in dataset
    }


@pytest.mark.parametrize(
    ("option", "expected_syntaxes"),
    [
        ("--prefer-uncompr", {EXPLICIT}),
        ("--implicit", {uid.ImplicitVRLittleEndian}),
        ("--accept-all", {JPEG_LS, DEFLATED}),
    ],
)
def test_dcmtk_gets_the_original_pixels(
    deliver_to, original_pixels, tmp_path, option, expected_syntaxes
):
    port = find_free_port()
    (received_directory := tmp_path / "received").mkdir()
    command = [find_dcmtk_tool("storescp"), option, "-od", received_directory, str(port)]
    with servers.run_process(command, tmp_path / "storescp.log"):
        servers.wait_until(lambda: servers.is_port_open(port))
        service = deliver_to(Peer(ae_title="ARCHIVE", host=LOOPBACK, port=port), is_ct=True)
    received = [dcmread(path) for path in received_directory.iterdir()]
    rows = service.get_rows(ObjectRow)
    assert {item.SOPInstanceUID for item in received} == {row.sop_instance_uid for row in rows}
    assert set(get_image_syntaxes(received)) == expected_syntaxes
    assert decode_pixels(received) == original_pixels
    assert_valid_dicom(received)


def test_stored_objects_are_small_and_dcmtk_decodes_them(deliver_to, original_pixels, tmp_path):
    with ScriptedPacs() as archive:
        service = deliver_to(archive.peer, is_ct=True)
    rows = [row for row in service.get_rows(ObjectRow) if row.sop_class_uid in COMPRESSED_SYNTAXES]
    assert {row.modality for row in rows} == {"OT", "SEG"}
    for row in rows:
        path = service.context.object_store.get_verified_path(row.sha256)
        expected_pixels = original_pixels[row.sop_instance_uid]
        assert path.stat().st_size < len(expected_pixels) / 3
        subprocess.run([find_dcmtk_tool("dcmdjpls"), path, tmp_path / "decoded.dcm"], check=True)
        assert dcmread(tmp_path / "decoded.dcm").PixelData == expected_pixels


@pytest.mark.parametrize(
    ("status", "compression", "compressed_count"),
    [
        (0, False, 0),
        (0xC000, True, 1),
        (0x0110, True, MAX_COMPRESSED_ATTEMPT_COUNT),
        (ABORT, True, MAX_COMPRESSED_ATTEMPT_COUNT),
    ],
)
def test_dimse_falls_back_to_uncompressed(
    deliver_to, original_pixels, status, compression, compressed_count
):
    with ScriptedPacs({JPEG_LS: status}, compression=compression) as archive:
        service = deliver_to(archive.peer)
    assert get_image_syntaxes(archive.requests) == [*[JPEG_LS] * compressed_count, EXPLICIT]
    assert decode_pixels(archive.requests[-1:]) == original_pixels
    assert len(service.get_events("object.delivered")) == 2


@pytest.mark.parametrize(
    ("response", "compression", "compressed_count"),
    [
        ((200, None), False, 0),
        ((415, None), True, 1),
        ((409, 0xC122), True, 1),
        ((500, None), True, MAX_COMPRESSED_ATTEMPT_COUNT),
    ],
)
def test_stow_rs_falls_back_to_uncompressed(
    deliver_to, original_pixels, response, compression, compressed_count
):
    with run_stow_server({JPEG_LS: response}, compression=compression) as (destination, requests):
        deliver_to(destinations=[destination])
    assert get_image_syntaxes(requests) == [*[JPEG_LS] * compressed_count, EXPLICIT]
    assert decode_pixels(requests[-1:]) == original_pixels


@pytest.mark.parametrize("status", [0xA700, 0xC000, ABORT])
def test_dimse_fallback_is_remembered_until_the_suspension_expires(deliver_to, status):
    with ScriptedPacs({JPEG_LS: status}) as archive:
        service = deliver_to(archive.peer)
        assert deliver_next_study(service, archive.requests) == [EXPLICIT]
        assert get_job_states(service) == {"done"}
        archive.statuses.clear()
        # Three other one-hour steps follow the fallback. None of them may extend the suspension.
        service.clock.advance(SUSPENSION_DURATION.total_seconds() - 3 * 3600)
        assert deliver_next_study(service, archive.requests) == [JPEG_LS]


def test_stow_rs_fallback_is_remembered(deliver_to):
    with run_stow_server({JPEG_LS: (500, None)}) as (destination, requests):
        service = deliver_to(destinations=[destination])
        assert deliver_next_study(service, requests) == [EXPLICIT]
    assert get_job_states(service) == {"done"}


@pytest.mark.parametrize("failure_count", [1, MAX_COMPRESSED_ATTEMPT_COUNT + 1])
def test_outage_does_not_suspend_compression(make_service, pacs, failure_count):
    with ScriptedPacs({"OT": 0xA700}) as archive:
        service = make_service(peers=[redirect_peer(pacs.peer, "ARCHIVE"), archive.peer])
        service.send(*make_study())
        for _ in range(failure_count):
            service.run_due_jobs(3600)
        assert len(get_image_syntaxes(archive.requests)) == failure_count
        archive.statuses.clear()
        service.run_due_jobs(3600)
        assert get_job_states(service) == {"done"}
        assert deliver_next_study(service, archive.requests) == [JPEG_LS]


def test_segmentation_that_is_refused_when_deflated_is_not_dropped(deliver_to):
    with ScriptedPacs({DEFLATED: 0xC000}) as archive:
        service = deliver_to(archive.peer, is_ct=True)
    assert get_image_syntaxes(archive.requests)[-2:] == [DEFLATED, EXPLICIT]
    assert service.get_events("object.refused") == []


def test_suspension_applies_to_one_sop_class(deliver_to):
    with ScriptedPacs({DEFLATED: 0xA700}) as archive:
        service = deliver_to(archive.peer, is_ct=True)
        *captures, segmentation = deliver_next_study(service, archive.requests, is_ct=True)
    assert (set(captures), segmentation) == ({JPEG_LS}, EXPLICIT)


def test_decoded_object_is_committed(make_service, pacs):
    archive = CommittingPacs(delay_seconds=0.05)
    archive.entity.remove_supported_context(uid.SecondaryCaptureImageStorage, JPEG_LS)
    with archive:
        service = make_service(peers=[redirect_peer(pacs.peer, "ARCHIVE"), archive.peer])
        service.send(make_windowed_radiograph(make_phantom_radiograph()))
        service.run_due_jobs()
        archive.timer.join()
    received = [archive.received.get() for _ in range(archive.received.qsize())]
    assert get_image_syntaxes(received) == [EXPLICIT]
    assert len(service.get_events("object.committed")) == 2


def test_capture_that_was_stored_uncompressed_is_sent_as_it_is(service, monkeypatch):
    monkeypatch.setattr(result_storage, "compress_object", lambda _: None)
    service.send(make_windowed_radiograph(make_phantom_radiograph()))
    service.clock.advance(20)
    assert service.run_next_job(Queue.ANALYSE)
    _, capture = service.run_due_jobs()
    path = service.context.object_store.get_path(service.get_rows(ObjectRow)[-1].sha256)
    assert capture.file_meta.TransferSyntaxUID == EXPLICIT
    assert np.array_equal(capture.pixel_array, read_uncompressed_object(path).pixel_array)
