"""Unusual syntaxes, abnormal association ends, and memory limits of the listener and STOW-RS."""

import errno
import os
import socket
import struct
import tracemalloc
from contextlib import contextmanager
from io import BytesIO

import pytest
from pydicom import Dataset, dcmread, uid
from pydicom.encaps import encapsulate
from pynetdicom import AE, evt

from db.tables import InstanceRow
from dicom_node.network.event_limiter import MAX_KEY_COUNT, EventLimiter
from dicom_node.network.pynetdicom_compat import get_socket
from dicom_node.network.scp import MAX_REFUSAL_REPEATS
from tests.support.console import run_web_server
from tests.support.dcmtk import run_dcmtk
from tests.support.radiographs import (
    encode_dataset,
    make_additional_radiograph,
    make_radiograph,
    save_dataset,
)
from tests.support.servers import wait_until
from tests.web.test_api import STOW_HEADERS, encode_multipart

EXPLICIT = uid.ExplicitVRLittleEndian
JPEG_XL = "1.2.840.10008.1.2.4.110"
CT_CONTEXT = (uid.CTImageStorage, EXPLICIT)


@contextmanager
def open_association(service, *contexts):
    client = AE("PACS")
    for context in contexts:
        client.add_requested_context(*context)
    association = client.associate(
        "127.0.0.1", service.context.settings.listener.port, ae_title="LUNGWARD"
    )
    try:
        yield association
    finally:
        association.release()


def store_instance(service, dataset):
    context = (dataset.SOPClassUID, dataset.file_meta.TransferSyntaxUID)
    with open_association(service, context) as association:
        return association.send_c_store(dataset).Status


def wait_for_reason(service, kind):
    [event] = wait_until(lambda: service.get_events(kind))
    return event["reason"]


def list_temporary_files(service):
    return [*service.context.settings.data_dir.rglob("*.part")]


def set_opaque_syntax(dataset, syntax):
    dataset.file_meta.TransferSyntaxUID = syntax
    dataset.PixelData = encapsulate([bytes(64)])
    dataset["PixelData"].VR = "OB"
    dataset["PixelData"].is_undefined_length = True
    return dataset


def add_private_value(dataset, byte_count):
    item = Dataset()
    item.add_new(0x00091001, "OB", bytes(byte_count))
    dataset.add_new(0x00090010, "LO", "TEST")
    dataset.add_new(0x00091002, "SQ", [item])
    dataset[0x00091002].is_undefined_length = True
    return dataset


@pytest.mark.parametrize(
    "sop_class",
    [
        uid.VideoEndoscopicImageStorage,
        uid.SecondaryCaptureImageStorage,
        uid.ComputedRadiographyImageStorage,
    ],
)
def test_video_clip_does_not_change_the_study_result(service, sop_class):
    image = make_radiograph()
    clip = make_additional_radiograph(image)
    clip.SOPClassUID = sop_class
    assert store_instance(service, image) == 0
    assert len(service.run_due_jobs()) == 2
    assert store_instance(service, set_opaque_syntax(clip, uid.MPEG4HP41)) == 0
    assert service.run_due_jobs() == []
    assert [entry.result.status for entry in service.get_history()] == ["analysed"]


def test_undecodable_radiograph_gets_a_reason(service):
    assert store_instance(service, set_opaque_syntax(make_radiograph(), uid.HEVCMP51)) == 0
    service.run_due_jobs()
    [entry] = service.get_history()
    assert entry.result.status == "not_analysed"
    assert "transfer syntax" in entry.result.reason


def test_any_syntax_is_accepted_and_a_decodable_one_preferred(service):
    offers = [[uid.MPEG2MPML, uid.JPEGBaseline8Bit], ["1.2.3.4"], [JPEG_XL]]
    with open_association(
        service, *((uid.SecondaryCaptureImageStorage, offer) for offer in offers)
    ) as association:
        accepted = [context.transfer_syntax[0] for context in association.accepted_contexts]
    assert accepted == [offer[-1] for offer in offers]


def test_undecodable_context_is_rejected_only_if_the_sender_can_transcode(service):
    transcode_classes = [
        uid.ComputedRadiographyImageStorage,
        uid.DigitalXRayImageStorageForPresentation,
        uid.CTImageStorage,
        uid.EnhancedCTImageStorage,
    ]
    expected_rejected = [
        (sop_class, syntax) for sop_class in transcode_classes for syntax in (JPEG_XL, "1.2.3.4")
    ]
    expected_accepted = [
        *((sop_class, EXPLICIT) for sop_class in transcode_classes),
        *((sop_class, uid.HEVCMP51) for sop_class in transcode_classes),
        (uid.LegacyConvertedEnhancedCTImageStorage, JPEG_XL),  # has no decodable offer
        (uid.MRImageStorage, JPEG_XL),
        (uid.MRImageStorage, EXPLICIT),
    ]
    with open_association(service, *expected_rejected, *expected_accepted) as association:
        accepted = [
            (context.abstract_syntax, context.transfer_syntax[0])
            for context in association.accepted_contexts
        ]
        rejection_results = [context.result for context in association.rejected_contexts]
    assert accepted == expected_accepted
    assert rejection_results == [4] * len(expected_rejected)  # transfer syntaxes not supported


@pytest.mark.parametrize("suffix", ["3" * 66, "007.abc-1"])
def test_nonconformant_uids_get_a_delivered_result(service, suffix):
    image = make_radiograph(
        SOPInstanceUID=f"1.2.{suffix}",
        SeriesInstanceUID=f"1.3.{suffix}",
        StudyInstanceUID=f"1.4.{suffix}",
    )
    assert store_instance(service, image) == 0
    assert [result.StudyInstanceUID for result in service.run_due_jobs()] == [f"1.4.{suffix}"] * 2
    assert service.get_history()[0].result.status == "analysed"
    assert service.get_events("association.aborted") == []


def test_spooled_bytes_equal_the_in_memory_encoding_of_pynetdicom(service):
    image = make_radiograph()
    expected = []
    reference = AE("REFERENCE")
    reference.add_supported_context(image.SOPClassUID, image.file_meta.TransferSyntaxUID)
    handler = (evt.EVT_C_STORE, lambda event: expected.append(event.encoded_dataset()) or 0)
    server = reference.start_server(("127.0.0.1", 0), block=False, evt_handlers=[handler])
    reference.add_requested_context(image.SOPClassUID, image.file_meta.TransferSyntaxUID)
    association = reference.associate(*server.server_address)
    association.send_c_store(image)
    association.release()
    server.shutdown()
    assert store_instance(service, image) == 0
    [row] = service.get_rows(InstanceRow)
    assert [service.context.spool.get_verified_path(row.sha256).read_bytes()] == expected


def test_association_limit_is_audited(make_service):
    service = make_service({"most_associations": 1})
    with open_association(service, CT_CONTEXT), open_association(service, CT_CONTEXT) as second:
        assert second.is_rejected
    assert "most_associations" in wait_for_reason(service, "sender.refused")


def test_no_acceptable_context_is_audited(service):
    with open_association(service, ("1.2.840.10008.5.1.4.31", EXPLICIT)):
        assert "presentation context" in wait_for_reason(service, "sender.refused")


@pytest.mark.parametrize(
    ("payload", "expected"),
    [
        (b"", "idle timeout"),
        (b"\x04\0\0\0\x10\0half", "timeout"),
        (b"\x09\0\0\0\0\0", "invalid PDU"),
        (b"\x04\0\0\0\0\x0a\0\0\0\x06\x01\x03junk", "invalid PDU or DIMSE"),
        (b"\x04\0\x7f\0\0\0", "a PDU of more than"),
    ],
)
def test_abort_is_audited_with_its_cause(make_service, monkeypatch, payload, expected):
    monkeypatch.setattr("dicom_node.network.application_entity.IDLE_TIMEOUT_SECONDS", 1)
    service = make_service()
    with open_association(service, CT_CONTEXT) as association:
        get_socket(association).sendall(payload)
        assert expected in wait_for_reason(service, "association.aborted")


def test_repeated_invalid_connections_are_rate_limited(service):
    for _ in range(3 * MAX_REFUSAL_REPEATS):
        with socket.create_connection(
            ("127.0.0.1", service.context.settings.listener.port)
        ) as client:
            client.sendall(b"GET /\n")
            assert client.recv(1) == b"\x07"
    wait_until(lambda: len(service.get_events("sender.refused")) >= MAX_REFUSAL_REPEATS)
    assert run_dcmtk(service, "echoscu").returncode == 0
    assert len(service.get_events("sender.refused")) == MAX_REFUSAL_REPEATS


def test_limiter_counts_suppressed_events():
    reasons = []
    limiter = EventLimiter(lambda _title, _address, reason: reasons.append(reason), 1)
    for index in [0, 0, *range(MAX_KEY_COUNT + 7)]:
        limiter.report("", f"address-{index}", "invalid")
    limiter.flush()
    assert reasons[MAX_KEY_COUNT:] == [
        "invalid (2 more)",
        "connections from further addresses were refused (7 more)",
    ]


def test_partial_instance_is_private_and_deleted_on_abort(service):
    def encode_fragment(control, data):
        return struct.pack(">LBB", len(data) + 2, 1, control) + data

    command = Dataset()
    command.CommandField = command.MessageID = command.CommandDataSetType = 1
    buffer = b"".join(struct.pack("<HHLH", 0, item.tag.elem, 2, item.value) for item in command)
    body = encode_fragment(3, buffer) + encode_fragment(0, bytes(1000))
    with open_association(service, CT_CONTEXT) as association:
        get_socket(association).sendall(struct.pack(">BBL", 4, 0, len(body)) + body)
        [path] = wait_until(lambda: list_temporary_files(service))
        assert path.parent in service.context.spool.list_shard_directories()
        assert path.stat().st_mode & 0o077 == 0
        association.abort()
    assert "A-ABORT" in wait_for_reason(service, "association.aborted")
    assert list_temporary_files(service) == []


def test_full_disk_answers_out_of_resources_and_recovers(service, monkeypatch):
    class FullFile(BytesIO):
        def write(self, data):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    image = make_radiograph()
    with monkeypatch.context() as patch:
        patch.setattr("os.fdopen", lambda descriptor, _mode: os.close(descriptor) or FullFile())
        assert store_instance(service, image) == 0xA700
    assert list_temporary_files(service) == []
    assert store_instance(service, image) == 0


@pytest.mark.parametrize("option", ["--propose-little", "--propose-deflated"])
def test_large_instance_is_received_in_bounded_memory(service, tmp_path, option):
    path = save_dataset(add_private_value(make_radiograph(), 48 << 20), tmp_path)
    tracemalloc.start()
    try:
        assert run_dcmtk(service, "storescu", option, path).returncode == 0
        _, peak_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak_bytes < 12 << 20
    [row] = service.get_rows(InstanceRow)
    stored = dcmread(service.context.spool.get_verified_path(row.sha256))
    assert len(stored[0x00091002][0][0x00091001].value) == 48 << 20


@pytest.mark.parametrize(
    ("keyword", "expected"), [("ContentSequence", 0), ("ReferencedImageSequence", 0xC000)]
)
def test_element_limit_does_not_apply_to_content(service, monkeypatch, keyword, expected):
    monkeypatch.setattr("dicom_node.dataset.bounded_header.MAX_READ_COUNT", 500)
    image = make_radiograph(**{keyword: [Dataset() for _ in range(600)]})
    image[keyword].is_undefined_length = True
    assert store_instance(service, image) == expected


def test_web_limits_apply_to_each_instance_and_its_inflated_size(service, monkeypatch):
    images = [encode_dataset(make_radiograph()) for _ in range(3)]
    max_bytes = 2 * len(images[0])
    monkeypatch.setattr("core.blob_store.MAX_INSTANCE_BYTES", max_bytes)
    monkeypatch.setattr("web.guards.MAX_UPLOAD_BYTES", max_bytes)
    large = add_private_value(make_radiograph(), max_bytes)
    plain = encode_dataset(large)
    large.file_meta.TransferSyntaxUID = uid.DeflatedExplicitVRLittleEndian
    deflated = encode_dataset(large)
    with run_web_server(service.context) as console:
        client = console.open_token_client("administrator")
        body = encode_multipart(plain, deflated, *images)
        response = client.post("/api/dicom-web/studies", content=body, headers=STOW_HEADERS)
        assert response.status_code == 202
        truncated = client.post("/api/dicom-web/studies", content=body[:5000], headers=STOW_HEADERS)
        assert truncated.status_code == 400
        upload = client.post("/api/analyze", files=[("files", ("image", deflated))])
        assert upload.status_code == 413
        assert "inflates" in upload.json()["detail"]
    assert len(service.get_rows(InstanceRow)) == 3
    refusals = service.get_events("sender.refused")
    assert ["more than" in event["reason"] for event in refusals] == [True, True]
    assert list_temporary_files(service) == []
