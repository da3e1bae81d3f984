"""Runs a federation server and its sites as processes over TLS, with the manual's commands."""

import re
import shlex
import shutil
import signal
from contextlib import ExitStack

import numpy as np
import pytest

pytest.importorskip("flwr", reason="`make test` runs these with Flower on the path")

import grpc
from flwr.common import Code, FitRes, Status, ndarrays_to_parameters
from flwr.proto.transport_pb2_grpc import FlowerServiceStub
from rich.progress import Progress

from core.errors import DatasetError, SettingsError
from dicom_node.network.mock_pacs import find_free_port
from models.bundle import Bundle
from models.network import Network
from models.reference import read_reference
from tests.support import servers, spots
from tests.support.certificates import CertificateAuthority
from tests.support.command import LUNGWARD, parse_json_lines, run_lungward
from tests.support.connections import build_strace_prefix, parse_traced_addresses
from tests.support.requirements import REPOSITORY
from training.federation import transport
from training.federation.server import is_valid_update
from training.federation.site import Site
from training.recipe_file import RecipeFile

SITE_NAMES = ["north", "south", "west"]


@pytest.fixture(scope="module")
def authority(tmp_path_factory):
    return CertificateAuthority(tmp_path_factory.mktemp("keys"), "study")


def read_manual_command(role, port):
    manual = (REPOSITORY / "docs/federation.md").read_text().replace("\\\n", "")
    line = re.search(rf"^lungward (federate {role} .*)", manual, re.MULTILINE)[1]
    line = re.sub(r"\S+:9092", f"127.0.0.1:{port}", line).replace("best-paediatric", "spots.toml")
    return shlex.split(re.sub(r"--site (\w+)", r"--site study-\1", line))


def create_host_directory(directory, tls):
    directory.mkdir()
    for name, path in {
        "own.crt": tls.certificate,
        "own.key": tls.key,
        "ca.crt": tls.trusted,
    }.items():
        shutil.copy(path, directory / name)
    return directory


def test_run_survives_site_crash_and_connects_only_to_server(tmp_path, authority):
    header, *rows = spots.write_spot_dataset(tmp_path).read_text().splitlines()[:-1]
    port = find_free_port()
    processes = {}
    with ExitStack() as stack:
        for name in ["server", *SITE_NAMES]:
            directory = create_host_directory(tmp_path / name, authority.issue_certificate(name))
            if name == "server":
                shutil.copy(tmp_path / "spots.toml", directory)
                arguments = [*read_manual_command("server", port), "--epochs", "25"]
            else:
                site_rows = [f"../{row}" for row in rows[SITE_NAMES.index(name) * 48 :][:48]]
                (directory / "manifest.csv").write_text("\n".join([header, *site_rows]))
                arguments = read_manual_command("client", port)
            command = [*build_strace_prefix(directory / "trace", directory), LUNGWARD, *arguments]
            processes[name] = stack.enter_context(
                servers.run_process(command, directory / "log", cwd=directory)
            )
        read_server_log = (tmp_path / "server/log").read_text
        server = processes["server"]
        servers.wait_until(
            lambda: "Round 1 " in read_server_log() or server.poll() is not None, 300
        )
        processes.pop("west").send_signal(signal.SIGKILL)
        assert [process.wait(300) for process in processes.values()] == [0, 0, 0]

    rounds = re.findall(r"Round \d+ of 25: (.*)", read_server_log())
    assert rounds[0] == ", ".join(f"study-{name} (24 images)" for name in SITE_NAMES)
    assert rounds[-1] == "study-north (24 images), study-south (24 images)"
    for name in processes:
        assert {
            used_port for _, used_port in parse_traced_addresses(tmp_path / name / "trace")
        } <= {port}
    assert not Bundle.open(tmp_path / "server/joint").manifest.findings["spot"].thresholds
    assert read_reference(Bundle.open(tmp_path / "server/joint"))

    arguments = ["server/joint", "--data", "data.csv", "--out", "own"]
    calibration_process = run_lungward("calibrate", *arguments, cwd=tmp_path)
    assert calibration_process.returncode == 0, calibration_process.stderr
    results = run_lungward("analyze", "10.img", "11.img", "--json", "--model", "own", cwd=tmp_path)
    assert [result["findings"]["spot"]["call"] for result in parse_json_lines(results)] == [
        "absent",
        "present",
    ]


def test_server_accepts_one_connection_per_listed_site(tmp_path, authority):
    address = f"127.0.0.1:{find_free_port()}"
    site_tls = authority.issue_certificate("north")
    untrusted_tls = (
        CertificateAuthority(tmp_path, "study")
        .issue_certificate("north")
        .model_copy(update={"trusted": site_tls.trusted})
    )

    def get_join_status(channel):
        with channel, pytest.raises(grpc.RpcError) as raised:
            next(FlowerServiceStub(channel).Join(iter(()), timeout=20))
        return raised.value.code().name

    with transport.open_server(
        address, authority.issue_certificate("hub"), ["study-north"]
    ) as client_manager:
        anonymous = grpc.ssl_channel_credentials(site_tls.trusted.read_bytes())
        assert get_join_status(grpc.insecure_channel(address)) == "UNAVAILABLE"
        assert get_join_status(grpc.secure_channel(address, anonymous)) == "UNAVAILABLE"
        assert get_join_status(transport.open_channel(address, untrusted_tls)) == "UNAVAILABLE"
        assert (
            get_join_status(transport.open_channel(address, authority.issue_certificate("east")))
            == "PERMISSION_DENIED"
        )
        assert not client_manager.all()
        with transport.open_channel(address, site_tls) as channel:
            call = FlowerServiceStub(channel).Join(iter(()))
            assert servers.wait_until(client_manager.all).keys() == {"study-north"}
            assert get_join_status(transport.open_channel(address, site_tls)) == "ALREADY_EXISTS"
            call.cancel()


def test_mismatched_private_key_is_reported(authority):
    tls = authority.issue_certificate("one").model_copy(
        update={"key": authority.issue_certificate("other").key}
    )
    with pytest.raises(SettingsError, match="not a PEM certificate and its key"):
        transport.open_channel("127.0.0.1:1", tls)


def test_invalid_weight_updates_are_detected():
    network = Network(RecipeFile("small-cnn", {"preprocessing.size": 32}).load())
    first, *rest = (variable.numpy() for variable in network.get_variables().values())

    def is_accepted(arrays, images=5):
        response = FitRes(Status(Code.OK, ""), ndarrays_to_parameters(arrays), images, {})
        return is_valid_update(response, network)

    assert is_accepted([first, *rest])
    assert not is_accepted([first, *rest], images=0)
    assert not any(map(is_accepted, (rest, [first * np.nan, *rest], [first[0], *rest])))


def test_site_ignores_server_patient_filters_and_requires_val_split(tmp_path):
    data = spots.write_spot_dataset(tmp_path)
    progress = Progress(disable=True)
    server_overrides = {"data.drop_patients": ["P4"], "data.split": {"train": 90, "val": 10}}
    recipe = RecipeFile(str(tmp_path / "spots.toml"), server_overrides).load()
    assert Site([data], {}, progress).compute_census(recipe).images == {"plain": 36, "spot": 36}
    data.write_text(data.read_text().replace(",val,", ",train,"))
    with pytest.raises(DatasetError, match="has no val split"):
        Site([data], {}, progress).compute_census(recipe)
