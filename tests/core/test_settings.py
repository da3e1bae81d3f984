"""Loading and validation of the settings."""

import os
import re

import pytest

from cli.init import EXAMPLE_SETTINGS_PATH
from core.config.loading import find_unknown_variables, load_settings
from core.config.settings import (
    Hl7DestinationSettings,
    HttpDestinationSettings,
    ListenerSettings,
    Peer,
    RoutingRule,
    Settings,
    TlsSettings,
    WebSettings,
)
from core.errors import SettingsError
from tests.support.requirements import REPOSITORY

PEER = '[[peers]]\nae_title = "PACS"\nhost = "pacs"\n'
STOW = '[[destinations]]\nname = "WEB"\nkind = "stow-rs"\n'


@pytest.fixture
def load_text(tmp_path):
    def write_and_load(text, encoding="utf-8"):
        (tmp_path / "lungward.toml").write_bytes(text.encode(encoding))
        return load_settings(tmp_path / "lungward.toml")

    return write_and_load


def test_defaults_accept_no_remote_peer(load_text):
    settings = load_text("")
    assert (settings.listener.host, settings.peers) == ("127.0.0.1", ())


def test_relative_paths_resolve_against_settings_file(load_text, tmp_path):
    settings = load_text('data_dir = "here"\nmodel = "./mine"')
    assert (settings.data_dir, settings.audit_dir) == (tmp_path / "here", tmp_path / "here/audit")
    assert settings.model == str(tmp_path / "mine")
    settings = load_text(
        'tls = { certificate = "c", key = "k", trusted = "t" }\n[[rules]]\nmodel = "./m"'
    )
    assert (settings.tls.key, settings.rules[0].model) == (tmp_path / "k", str(tmp_path / "m"))


def test_variables_override_single_keys(load_text, monkeypatch):
    monkeypatch.setenv("LUNGWARD_LISTENER__PORT", "104")
    monkeypatch.setenv("LUNGWARD_DATA_DIR", "/srv/lungward")
    settings = load_text('data_dir = "x"\n[listener]\nport = 1\nae_title = "MINE"')
    assert (settings.listener.port, settings.listener.ae_title) == (104, "MINE")
    assert os.fspath(settings.audit_dir) == "/srv/lungward/audit"


def test_invalid_variable_is_named_in_error(load_text, monkeypatch):
    monkeypatch.setenv("LUNGWARD_LISTENER__PORT", "many")
    monkeypatch.setenv("LUNGWARD_LISTENER_HOST", "typo")
    with pytest.raises(SettingsError, match=r"^LUNGWARD_LISTENER__PORT: listener\.port: "):
        load_text("")
    assert find_unknown_variables() == ["LUNGWARD_LISTENER_HOST"]


def test_byte_order_mark_and_crlf_are_accepted(load_text):
    text = EXAMPLE_SETTINGS_PATH.read_text()
    assert load_text(text.replace("\n", "\r\n"), "utf-8-sig") == load_text(text)
    with pytest.raises(SettingsError, match="save it as UTF-8"):
        load_text(text, "utf-16")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[listener]\nprot = 1", "listener.prot: unknown key"),
        ("[listener]\nport = 70000", "listener.port: "),
        ("[listener]\nxray_quiet_seconds = nan", "listener.xray_quiet_seconds: "),
        ('[listener]\nae_title = "SEVENTEEN-LETTERS"', "1 to 16"),
        ('device = "tpu"', "'auto', 'cpu' or 'gpu'"),
        ("data_dir = 5", "data_dir: "),
        ('data_dir = ""', "data_dir: "),
        ("data_dir = here", "line 1"),
        ('[[peers]]\nae_title = "PACS"', "peers[1].host: is required"),
        ('[[peers]]\nae_title = "PACS"\nhost = "pacs:104"', "without a port"),
        (PEER, "PACS receives results, so needs a port"),
        (PEER + 'results_to = "OTHER"', "OTHER, which is not listed"),
        (f"{PEER}port = 1\n" * 2, "PACS is listed twice"),
        ('database_url = "mysql://me:hunter2@db/x"', "must look like postgresql://"),
        ('database_url = "postgresql://me:a@hunter2@db/x"', "percent-encoded"),
        ('broker_url = "redis://host/lungward"', "host:port/0"),
        ('data_dir = "~nobody-at-all/x"', "no such home directory"),
        ('broker_url = "redis://:hunter2/x@host"', "percent-encoded"),
        ("listener.tls = true", "needs a [tls] section"),
        ('[[rules]]\nsender = "ER"', "rules[1].sender names ER, which is not listed"),
        ('[[rules]]\ndestinations = ["X"]', "rules[1].destinations names X"),
        ("[[rules]]\ndestinations = []", "rules[1].destinations: "),
        (STOW, "destinations[1].url: is required"),
        (STOW.replace("stow-rs", "hl7"), "destinations[1].host: is required"),
        (STOW.replace("stow-rs", "mllp"), "destinations[1]: kind must be"),
        (f'{STOW}url = "https://me:hunter2@host/"', "no password or query"),
        (f'{STOW}url = "https://host"\npassword = "hunter2"', "give user and password"),
        (f'{STOW}url = "https://host"\ntoken = "hunter2\\nHost: x"', "no spaces"),
    ],
)
def test_invalid_setting_gives_one_line_without_secrets(load_text, text, message):
    with pytest.raises(SettingsError, match=re.escape(message)) as raised:
        load_text(text)
    assert re.fullmatch(r".*lungward\.toml: .+", str(raised.value))
    assert "hunter2" not in str(raised.value)


def test_manual_lists_every_setting():
    manual = (REPOSITORY / "docs/settings.md").read_text()
    sections = (
        Settings,
        ListenerSettings,
        WebSettings,
        TlsSettings,
        Peer,
        HttpDestinationSettings,
        Hl7DestinationSettings,
        RoutingRule,
    )
    keys = {key for section in sections for key in section.model_fields}
    assert {key for key in keys if not re.search(rf"`\[*{key}\]*`", manual)} == set()
