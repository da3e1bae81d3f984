"""The listener, tested from the side of an SCU."""

import hashlib
import socket
import sqlite3
from contextlib import closing

import numpy as np
import pytest
from pydicom import dcmread, uid
from pynetdicom import AE

from core.config.settings import Peer
from core.errors import TransientError
from db.tables import InstanceRow, JobRow
from dicom_node.network import scu
from dicom_node.network.pynetdicom_compat import get_socket
from tests.support.dcmtk import run_dcmtk
from tests.support.radiographs import (
    SAMPLE_DIRECTORY,
    make_additional_radiograph,
    make_radiograph,
    save_dataset,
)
from tests.support.servers import wait_until


def test_echo_from_listed_peer_succeeds(service):
    assert run_dcmtk(service, "echoscu").returncode == 0


@pytest.mark.parametrize(
    ("titles", "expected_message"),
    [({"calling": "STRANGER"}, "Calling AE Title"), ({"called": "OTHER"}, "Called AE Title")],
)
def test_wrong_ae_title_is_rejected_and_audited(service, titles, expected_message):
    assert f"{expected_message} Not Recognized" in run_dcmtk(service, "echoscu", **titles).stderr
    assert (
        expected_message.split()[0].lower()
        in wait_until(lambda: service.get_events("sender.refused"))[0]["reason"]
    )


def test_listed_ae_title_from_wrong_address_is_rejected(make_service):
    service = make_service(peers=[Peer(ae_title="PACS", host="127.0.0.2", port=104)])
    with pytest.raises(TransientError, match="rejected the association"):
        service.send(make_radiograph())
    assert service.get_rows(InstanceRow) == []


def test_listener_ae_title_may_echo_but_not_store(service):
    listener = service.context.settings.listener.to_peer()
    scu.DicomClient("LUNGWARD", listener).send_echo()
    with (
        pytest.raises(TransientError, match="rejected the association"),
        scu.DicomClient("LUNGWARD", listener).open_association([uid.CTImageStorage]),
    ):
        pass


def test_success_status_implies_stored_file_and_row(service):
    image = make_radiograph(SOPInstanceUID="../../escape")
    service.send(image)
    [row] = service.get_rows(InstanceRow)
    [file] = (service.context.settings.data_dir / "spool").rglob("*.dcm")
    assert file.stem == row.sha256 == hashlib.sha256(file.read_bytes()).hexdigest()
    assert dcmread(file).PixelData == image.PixelData
    for path in (file, service.context.settings.data_dir):
        assert path.stat().st_mode & 0o077 == 0


def test_unwritable_spool_returns_out_of_resources(service):
    (service.context.settings.data_dir / "spool").write_text("not a directory")
    with pytest.raises(TransientError, match="0xA700"):
        service.send(make_radiograph())
    assert service.get_rows(InstanceRow) == []


def test_database_failure_returns_out_of_resources_and_loses_nothing(service):
    images = [make_radiograph() for _ in range(2)]
    with closing(sqlite3.connect(service.context.settings.data_dir / "lungward.db")) as connection:
        connection.execute("ALTER TABLE instances RENAME TO gone")
        service.send(images[0])  # acknowledged before the failure is known
        with pytest.raises(TransientError, match="0xA700"):
            service.send(images[1])
        connection.execute("ALTER TABLE gone RENAME TO instances")
    assert service.get_rows(InstanceRow) == []
    service.send(images[1])
    stored_uids = [row.sop_instance_uid for row in service.get_rows(InstanceRow)]
    assert stored_uids == [image.SOPInstanceUID for image in images]


@pytest.mark.parametrize("study_uid", [None, "1.2\\3.4", "1.2.ä"])
def test_instance_without_usable_study_uid_is_refused(service, study_uid):
    with pytest.raises(TransientError, match="0xC000"):
        service.send(make_radiograph(StudyInstanceUID=study_uid))
    assert "StudyInstanceUID" in service.get_events("sender.refused")[0]["reason"]


def test_compressed_and_uncompressed_image_classes_are_accepted(service, tmp_path):
    sop_classes = (uid.DigitalXRayImageStorageForPresentation, uid.SecondaryCaptureImageStorage)
    generated = [
        save_dataset(make_radiograph(SOPClassUID=sop_class), tmp_path) for sop_class in sop_classes
    ]
    samples = [
        SAMPLE_DIRECTORY / name for name in ("RG1_J2KR.dcm", "693_J2KR.dcm", "eCT_Supplemental.dcm")
    ]
    assert (
        run_dcmtk(
            service, "storescu", "--required", "--propose-j2k-lossless", *generated, *samples
        ).returncode
        == 0
    )
    service.run_due_jobs()
    statuses = sorted(entry.result.status for entry in service.get_history())
    assert statuses == ["analysed"] * 3 + ["not_analysed"] * 2
    assert {job.state for job in service.get_rows(JobRow)} == {"done"}


def test_lossless_syntax_is_preferred(service):
    caller = AE("PACS")
    caller.add_requested_context(uid.CTImageStorage, [uid.JPEGBaseline8Bit, uid.JPEGLSLossless])
    association = caller.associate(
        "127.0.0.1", service.context.settings.listener.port, ae_title="LUNGWARD"
    )
    [context] = association.accepted_contexts
    association.release()
    assert context.transfer_syntax == [uid.JPEGLSLossless]


def test_deflated_syntax_is_accepted(service, tmp_path):
    assert (
        run_dcmtk(
            service, "storescu", "--propose-deflated", save_dataset(make_radiograph(), tmp_path)
        ).returncode
        == 0
    )
    assert len(service.run_due_jobs()) == 2


def test_private_sop_class_is_stored_but_not_analysed(service):
    service.send(make_radiograph(SOPClassUID="1.3.12.2.1107.5.9.1"))
    assert (service.run_due_jobs(), service.get_history()[0].result.reason) == (
        [],
        "not a radiograph",
    )


def test_empty_connections_do_not_block_listener(service):
    for _ in range(20):
        socket.create_connection(("127.0.0.1", service.context.settings.listener.port)).close()
    assert run_dcmtk(service, "echoscu").returncode == 0


def test_stall_inside_pdu_times_out_and_frees_the_association(make_service, monkeypatch):
    monkeypatch.setattr("dicom_node.network.application_entity.IDLE_TIMEOUT_SECONDS", 1)
    service = make_service({"most_associations": 1})
    client = scu.DicomClient("PACS", service.context.settings.listener.to_peer())
    with client.open_association([uid.CTImageStorage]) as association:
        association.network_timeout = None
        get_socket(association).sendall(b"\x04\0\0\0\x10\0half")
        wait_until(lambda: run_dcmtk(service, "echoscu").returncode == 0)
        assert wait_until(lambda: not association.is_established)


def test_association_over_limit_is_rejected_as_transient(make_service):
    service = make_service({"most_associations": 1})
    with scu.DicomClient("PACS", service.context.settings.listener.to_peer()).open_association(
        [uid.CTImageStorage]
    ):
        assert "Rejected Transient" in run_dcmtk(service, "echoscu").stderr


@pytest.mark.parametrize("option", ["--propose-little", "--propose-deflated"])
def test_oversized_instance_is_refused(service, monkeypatch, tmp_path, option):
    monkeypatch.setattr("core.blob_store.MAX_INSTANCE_BYTES", 1 << 20)
    large = save_dataset(make_radiograph(np.zeros((2000, 2000), np.uint8)), tmp_path)
    assert run_dcmtk(service, "storescu", option, large).returncode != 0
    assert "more than" in wait_until(lambda: service.get_events("sender.refused"))[0]["reason"]
    assert service.get_rows(InstanceRow) == []


def test_study_at_instance_limit_accepts_only_duplicates(service, monkeypatch):
    monkeypatch.setattr("services.ingestion.MAX_INSTANCES_PER_STUDY", 1)
    image = make_radiograph()
    service.send(image, image)
    with pytest.raises(TransientError, match="0xC000"):
        service.send(make_additional_radiograph(image))


def test_abort_keeps_acknowledged_instances(service):
    image = make_radiograph()
    client = scu.DicomClient("PACS", service.context.settings.listener.to_peer())
    with client.open_association([image.SOPClassUID]) as association:
        scu.store_dataset(association, image)
        association.abort()
    assert len(service.run_due_jobs()) == 2
    service.send(image)
    assert service.run_due_jobs() == []


def test_max_pdu_length_and_tcp_nodelay_are_applied(make_service):
    client = scu.DicomClient(
        "PACS", make_service({"largest_pdu": 8192}).context.settings.listener.to_peer()
    )
    with client.open_association([uid.CTImageStorage]) as association:
        assert association.acceptor.maximum_length == 8192
        assert get_socket(association).getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
