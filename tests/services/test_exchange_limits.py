"""Deadlines and size limits of HTTP and MLLP exchanges, and STOW-RS conflicts."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime

import pytest

from core import http_client
from core.config.settings import Hl7DestinationSettings, HttpDestinationSettings
from core.domain.study import Patient, Study
from core.errors import LungwardError, TransientError, UnreachableError
from core.tls import create_server_context
from dicom_node.network.mock_pacs import LOOPBACK
from services.destinations import fhir, hl7v2_message, mllp, stow_rs
from services.destinations.fhir_patient import find_patient_reference
from services.destinations.health_record import HealthRecord
from tests.support.certificates import CertificateAuthority
from tests.support.scripted_server import serve_connections

STATUS_LINE = b"HTTP/1.1 200 OK\r\n"
UID = "1.2.3"


def build_record(uid=UID, is_retracted=False):
    study = Study("1.2", Patient(id="P"))
    return HealthRecord(uid, study, datetime(2026, 1, 1, tzinfo=UTC), [], ["Text."], is_retracted)


def build_endless_handler(prefix, chunk, interval, context=None):
    def handle_connection(connection):
        with context.wrap_socket(connection, server_side=True) if context else connection as stream:
            stream.recv(1 << 16)
            stream.sendall(prefix)
            while True:
                stream.sendall(chunk)
                time.sleep(interval)

    return handle_connection


@contextmanager
def serve_http(handle_connection, scheme="http"):
    with serve_connections(handle_connection) as port:
        yield HttpDestinationSettings(name="WEB", kind="fhir", url=f"{scheme}://{LOOPBACK}:{port}")


def serve_json(status, content):
    def handle_connection(connection):
        body = json.dumps(content)
        connection.recv(1 << 16)
        connection.sendall(
            f"HTTP/1.1 {status} X\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        while connection.recv(1 << 16):
            pass

    return serve_http(handle_connection)


@pytest.mark.parametrize(
    ("prefix", "chunk", "scheme"),
    [
        (b"", b"", "http"),
        (STATUS_LINE + b"Header: ", b"x", "http"),
        (STATUS_LINE + b"Content-Length: 99999\r\n\r\n", b" ", "http"),
        (STATUS_LINE + b"Transfer-Encoding: chunked\r\n\r\n", b"1\r\n \r\n", "http"),
        (STATUS_LINE + b"\r\n", b" ", "http"),
        (STATUS_LINE + b"\r\n", b" ", "https"),
    ],
)
def test_http_deadline_covers_whole_exchange(monkeypatch, tmp_path, prefix, chunk, scheme):
    monkeypatch.setattr(http_client, "EXCHANGE_TIMEOUT_SECONDS", 0.7)
    authority = CertificateAuthority(tmp_path)
    context = (
        create_server_context(authority.issue_certificate("server")) if scheme == "https" else None
    )
    tls = authority.issue_certificate("client")
    handler = build_endless_handler(prefix, chunk, 0.05, context)
    with serve_http(handler, scheme) as destination, ThreadPoolExecutor(3) as pool:
        for future in [pool.submit(fhir.probe_server, destination, tls) for _ in range(3)]:
            with pytest.raises(UnreachableError, match="no complete response within"):
                future.result(20)


def test_http_response_size_is_limited():
    handler = build_endless_handler(STATUS_LINE + b"\r\n", bytes(1 << 20), 0)
    with serve_http(handler) as destination, pytest.raises(TransientError, match="than 8 MiB"):
        fhir.probe_server(destination, None)


@pytest.mark.parametrize(("chunk_size", "timeout"), [(1, 0.3), (1 << 18, 60)])
def test_mllp_time_and_response_size_are_limited(monkeypatch, chunk_size, timeout):
    monkeypatch.setattr(mllp, "EXCHANGE_TIMEOUT_SECONDS", timeout)
    handler = build_endless_handler(b"\x0b", b"x" * chunk_size, 0.02)
    with serve_connections(handler) as port, ThreadPoolExecutor(3) as pool:
        receiver = Hl7DestinationSettings(name="RIS", kind="hl7", host=LOOPBACK, port=port)
        for future in [
            pool.submit(mllp.send_records, receiver, None, [build_record()]) for _ in range(3)
        ]:
            with pytest.raises(UnreachableError, match="did not answer in MLLP"):
                future.result(20)


def test_unanswered_retraction_does_not_block_result():
    result = build_record()
    result_id = hl7v2_message.get_control_id(result).encode()

    def acknowledge_only_result(connection):
        if result_id in connection.recv(1 << 16):
            connection.sendall(b"\x0bMSH|^~\\&|RIS\rMSA|AA|" + result_id + b"\r\x1c\r")

    with serve_connections(acknowledge_only_result) as port:
        receiver = Hl7DestinationSettings(name="RIS", kind="hl7", host=LOOPBACK, port=port)
        with pytest.raises(
            LungwardError, match="the result was accepted, but a retraction"
        ) as raised:
            mllp.send_records(receiver, None, [build_record("1.2.4", is_retracted=True), result])
    assert not isinstance(raised.value, TransientError)


def build_failure_report(uid, reason):
    item = {"00081155": {"vr": "UI", "Value": [uid]}, "00081197": {"vr": "US", "Value": [reason]}}
    return {"00081198": {"vr": "SQ", "Value": [item]}}


@pytest.mark.parametrize(("status", "reason"), [(409, 45070), (409, 0x0111), (202, 45070)])
def test_stow_instance_that_already_exists_is_stored(status, reason):
    with serve_json(status, build_failure_report(UID, reason)) as destination:
        assert stow_rs.store_object(destination, None, b"", UID) == status


@pytest.mark.parametrize(
    "content",
    [
        build_failure_report(UID, 45071),
        build_failure_report(UID, 0xA700),
        build_failure_report("1.2.4", 45070),
        {},
        "conflict",
    ],
)
def test_other_stow_conflicts_are_retried(content):
    with serve_json(409, content) as destination, pytest.raises(TransientError, match="HTTP 409"):
        stow_rs.store_object(destination, None, b"", UID)


def test_forbidden_patient_search_gives_no_reference_but_a_failed_one_is_retried():
    with serve_json(403, {}) as destination:
        assert find_patient_reference(destination, None, Patient(id="P")) is None
    with serve_json(500, {}) as destination, pytest.raises(TransientError, match="HTTP 500"):
        find_patient_reference(destination, None, Patient(id="P"))
