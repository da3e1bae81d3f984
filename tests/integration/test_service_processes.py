"""The service as real processes, with Celery between them."""

import os
import signal
import sys
from queue import Queue

from dicom_node.network.mock_pacs import find_free_port
from tests.support import servers
from tests.support.command import Installation, get_child_pids
from tests.support.radiographs import make_radiograph
from tests.support.servers import wait_until
from worker.listener_process import get_listener_process_count


def send_study(installation, pacs):
    image = make_radiograph(PatientName="Doe^Jane", PatientID="SECRET-ID")
    pacs.send(installation.listener.to_peer(), image)
    return image


def assert_result_received(pacs, image):
    received = [pacs.received.get(timeout=120) for _ in range(2)]
    assert {dataset.StudyInstanceUID for dataset in received} == {image.StudyInstanceUID}
    # Results keep their stored transfer syntax, although the mock PACS prefers implicit VR.
    assert not any(dataset.file_meta.TransferSyntaxUID.is_implicit_VR for dataset in received)


def test_serve_restarts_children_and_logs_no_patient_data(tmp_path, pacs):
    installation = Installation(tmp_path, pacs.peer)
    with installation.run_role("serve") as process:
        listener_count = get_listener_process_count(installation.listener)
        wait_until(lambda: installation.read_log().count("event=ready") == 3)
        wait_until(lambda: installation.read_log().count("event=listening") == listener_count)
        for pid in get_child_pids(process).values():
            os.kill(pid, signal.SIGKILL)
        wait_until(lambda: installation.read_log().count("event=listening") == 2 * listener_count)
        image = send_study(installation, pacs)
        assert_result_received(pacs, image)
        assert installation.run("doctor", "--running").returncode == 0
        child_pids = get_child_pids(process).values()
    assert (process.returncode, len(child_pids)) == (0, 4 + listener_count)
    assert not any(map(servers.is_process_alive, child_pids))
    log_and_paths = installation.read_log() + " ".join(map(str, tmp_path.rglob("*")))
    assert not [
        value for value in ("Jane", "SECRET-ID", image.StudyInstanceUID) if value in log_and_paths
    ]
    assert "Traceback" not in installation.read_log()
    assert "level=warning" not in installation.read_log()


def test_acknowledged_study_survives_kill_without_orphans(tmp_path, pacs):
    installation = Installation(tmp_path, pacs.peer)
    with installation.run_role("listen") as listener:
        image = send_study(installation, pacs)
        listener.kill()
    with installation.run_role("work") as process:
        assert_result_received(pacs, image)
        child_pids = get_child_pids(process).values()
        process.kill()
        wait_until(lambda: not any(map(servers.is_process_alive, child_pids)))
    assert installation.run("audit", "verify").returncode == 0


def test_hung_worker_logs_traceback_and_is_restarted(tmp_path, pacs):
    pacs.received = Queue(maxsize=1)  # Blocks a delivery at its second object.
    short_timeout_script = (
        "import worker.worker_process as w; w.JOB_TIMEOUT_SECONDS = 8; import cli.__main__"
    )
    installation = Installation(tmp_path, pacs.peer)
    with installation.run_role("serve", command=[sys.executable, "-c", short_timeout_script]):
        send_study(installation, pacs)
        wait_until(
            lambda: (
                "of=deliver" in installation.read_log()
                and installation.read_log().count("event=ready") > 3
            )
        )
        assert "in store_file" in installation.read_log()
        pacs.received.get()


def test_redis_outage_during_and_between_jobs(tmp_path, pacs):
    pacs.received = Queue(maxsize=1)  # Blocks a delivery at its second object.
    port = find_free_port()
    with servers.run_redis(tmp_path, port) as url:
        installation = Installation(tmp_path, pacs.peer, broker_url=url)
    with installation.run_role("serve"):
        with servers.run_redis(tmp_path, port):
            image = send_study(installation, pacs)
            wait_until(pacs.received.full)
        assert_result_received(pacs, image)
        image = send_study(installation, pacs)
        wait_until(lambda: "broker is not available" in installation.read_log())
        with servers.run_redis(tmp_path, port):
            assert_result_received(pacs, image)
    assert servers.PASSWORD not in installation.read_log()


def test_serve_exits_if_model_cannot_load(tmp_path, pacs):
    process = Installation(tmp_path, pacs.peer, model="./gone").run("serve")
    assert process.returncode == 1
    assert "gone: neither a directory" in process.stderr
    assert "Traceback" not in process.stderr


def test_port_in_use_error_names_address(tmp_path, pacs):
    installation = Installation(tmp_path, pacs.peer)
    with installation.run_role("listen"):
        second_listener = installation.run("listen")
    assert second_listener.returncode == 1
    assert f"cannot listen on 127.0.0.1:{installation.listener.port}" in second_listener.stderr
