"""Lungward connects only to addresses in its settings. tests/training checks training."""

import pytest

from dicom_node.network.mock_pacs import LOOPBACK, find_free_port
from tests.support import servers
from tests.support.command import LUNGWARD, Installation, run_lungward
from tests.support.connections import build_strace_prefix, parse_traced_addresses
from tests.support.radiographs import CHEST_PATH, make_radiograph


@pytest.fixture
def traced_command(tmp_path):
    return [*build_strace_prefix(tmp_path / "trace", tmp_path), LUNGWARD]


def trace_study_connections(installation, pacs, traced_command):
    with installation.run_role("serve", command=traced_command):
        pacs.send(installation.listener.to_peer(), make_radiograph())
        assert [pacs.received.get(timeout=120).Modality for _ in range(2)] == ["SR", "OT"]
    return parse_traced_addresses(installation.directory / "trace")


def test_embedded_service_connects_only_to_peer(tmp_path, pacs, traced_command):
    assert trace_study_connections(Installation(tmp_path, pacs.peer), pacs, traced_command) == {
        (LOOPBACK, pacs.peer.port)
    }


def test_production_service_connects_only_to_peer_database_and_broker(
    tmp_path, pacs, postgres, traced_command
):
    redis_port = find_free_port()
    with servers.run_redis(tmp_path, redis_port) as broker_url:
        database_url = postgres.url(postgres.new_database())
        installation = Installation(
            tmp_path, pacs.peer, database_url=database_url, broker_url=broker_url
        )
        addresses = trace_study_connections(installation, pacs, traced_command)
    assert addresses == {
        (LOOPBACK, expected_port) for expected_port in (pacs.peer.port, postgres.port, redis_port)
    }


def test_analyze_connects_to_nothing(tmp_path, traced_command):
    process = run_lungward(
        "analyze", CHEST_PATH, "--out", "out", cwd=tmp_path, command=traced_command
    )
    assert process.returncode == 0, process.stderr
    assert parse_traced_addresses(tmp_path / "trace") == set()
