"""TLS in both directions, against DCMTK."""

import socket
from contextlib import contextmanager

import pytest

from core.config.settings import Peer
from core.errors import SettingsError
from core.tls import create_server_context
from db.tables import InstanceRow, JobRow
from dicom_node.network.mock_pacs import LOOPBACK, find_free_port
from dicom_node.network.scu import DicomClient
from tests.support.certificates import CertificateAuthority
from tests.support.dcmtk import find_dcmtk_tool, run_dcmtk
from tests.support.radiographs import CHEST_PATH
from tests.support.servers import is_port_open, run_process, wait_until


@pytest.fixture(scope="module")
def tls_settings(tmp_path_factory):
    directory = tmp_path_factory.mktemp("certificates")
    authority = CertificateAuthority(directory)
    other_authority = CertificateAuthority(directory, "other")
    trust_override = {"trusted": authority.certificate}
    return {
        "lungward": authority.issue_certificate("lungward", "DNS:lungward.example.org"),
        "pacs": authority.issue_certificate("pacs"),
        "wrong_host": authority.issue_certificate("wrong_host", "DNS:elsewhere.example.org"),
        "untrusted": other_authority.issue_certificate("untrusted").model_copy(
            update=trust_override
        ),
        "distrusting": authority.issue_certificate("distrusting").model_copy(
            update={"trusted": other_authority.certificate}
        ),
    }


@pytest.fixture
def service(make_service, tls_settings):
    peer = Peer(ae_title="PACS", host=LOOPBACK, port=find_free_port())
    return make_service(tls=tls_settings["lungward"], peers=[peer])


def build_dcmtk_options(tls):
    return ["--enable-tls", tls.key, tls.certificate, "--add-cert-file", tls.trusted]


@contextmanager
def run_storescp(service, tls, directory):
    port = service.context.settings.peers[0].port
    directory.mkdir()
    with run_process(
        [find_dcmtk_tool("storescp"), *build_dcmtk_options(tls), "-od", directory, str(port)],
        directory.parent / "log",
    ):
        wait_until(lambda: is_port_open(port))
        yield


def test_study_and_results_are_transferred_over_tls(service, tls_settings, tmp_path):
    with run_storescp(service, tls_settings["pacs"], tmp_path / "received"):
        assert (
            run_dcmtk(
                service, "storescu", *build_dcmtk_options(tls_settings["pacs"]), CHEST_PATH
            ).returncode
            == 0
        )
        service.run_due_jobs()
    assert len([*(tmp_path / "received").iterdir()]) == 2


@pytest.mark.parametrize("caller", ["plain", "anonymous", "untrusted"])
def test_requestor_without_trusted_certificate_is_refused(service, tls_settings, caller):
    arguments = {
        "plain": [],
        "anonymous": ["--anonymous-tls", "--add-cert-file", tls_settings["pacs"].trusted],
        "untrusted": build_dcmtk_options(tls_settings["untrusted"]),
    }[caller]
    assert run_dcmtk(service, "storescu", *arguments, CHEST_PATH).returncode != 0
    assert wait_until(lambda: service.get_events("sender.refused"))[0]["reason"].startswith(
        "TLS failed"
    )
    assert service.get_rows(InstanceRow) == []


@pytest.mark.parametrize(
    ("peer", "cause"),
    [("untrusted", "issuer"), ("wrong_host", "mismatch"), ("distrusting", "trust our certificate")],
)
def test_no_result_is_sent_if_peer_authentication_fails(
    service, tls_settings, tmp_path, peer, cause
):
    run_dcmtk(service, "storescu", *build_dcmtk_options(tls_settings["pacs"]), CHEST_PATH)
    with run_storescp(service, tls_settings[peer], tmp_path / "received"):
        service.run_due_jobs()
    assert cause in service.get_rows(JobRow)[-1].last_error
    assert not [*(tmp_path / "received").iterdir()]


def test_stalled_tls_handshake_does_not_block_listener_or_health_check(service, tls_settings):
    settings = service.context.settings
    with socket.create_connection((LOOPBACK, settings.listener.port)):
        assert (
            run_dcmtk(service, "echoscu", *build_dcmtk_options(tls_settings["pacs"])).returncode
            == 0
        )
        DicomClient.for_peer(settings.listener.to_peer(), settings).send_echo()
        assert service.get_events("sender.refused") == []


def test_peer_certificate_can_be_the_only_trust_anchor(make_service, tls_settings):
    service = make_service(
        tls=tls_settings["lungward"].model_copy(
            update={"trusted": tls_settings["pacs"].certificate}
        )
    )
    assert run_dcmtk(service, "echoscu", *build_dcmtk_options(tls_settings["pacs"])).returncode == 0
    assert (
        run_dcmtk(service, "echoscu", *build_dcmtk_options(tls_settings["wrong_host"])).returncode
        != 0
    )


@pytest.mark.parametrize(
    ("setting", "wrong_setting", "message"),
    [("key", "key", "not a PEM certificate and its key"), ("trusted", "key", "holds no PEM")],
)
def test_invalid_pem_file_raises_settings_error(tls_settings, setting, wrong_setting, message):
    with pytest.raises(SettingsError, match=message):
        create_server_context(
            tls_settings["lungward"].model_copy(
                update={setting: getattr(tls_settings["pacs"], wrong_setting)}
            )
        )
