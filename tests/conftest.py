"""Fixtures and options shared by all tests."""

import gc
import os
from contextlib import ExitStack

import hypothesis
import pytest

from core.config.options import Device
from core.config.settings import ListenerSettings, Settings
from db.database import Database
from dicom_node.network.mock_pacs import MockPacs, find_free_port
from dicom_node.network.scp import run_listener
from models.classifier_set import ClassifierSet
from services.ingestion import IngestionService
from tests.support import servers
from tests.support.bundles import get_pneumonia_bundle
from tests.support.database_templates import DatabaseTemplates
from tests.support.service_harness import ManualClock, ServiceHarness

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=40,
    database=None,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("seeded")

# A developer's own settings must never point a test at a real database.
for name in [name for name in os.environ if name.upper().startswith("LUNGWARD_")]:
    del os.environ[name]

SLOW_TEST_PATHS = (
    "tests/integration/test_campaign.py",
    "tests/models/test_backbones.py",
    "tests/training/test_commands.py",
    "tests/training/",
    "tests/integration/",
    "tests/models/",
)
"""These start first, in this order, so that no process is left with a long file at the end."""


def pytest_addoption(parser):
    """Register `--fail-on-skip`."""
    parser.addoption("--fail-on-skip", action="store_true", help="Report skipped tests as failed.")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Move the tests of `SLOW_TEST_PATHS` to the front."""
    items.sort(key=lambda item: [not item.nodeid.startswith(path) for path in SLOW_TEST_PATHS])


def pytest_collection_finish():
    """Exclude the imported libraries from garbage collection, which would rescan them often."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """Turn a skip into a failure under `--fail-on-skip`."""
    report = yield
    if report.skipped and item.config.getoption("--fail-on-skip"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def classifiers():
    """The classifiers of `get_pneumonia_bundle` and of the shipped CT bundle, on the CPU."""
    return ClassifierSet.from_settings(Settings(model=get_pneumonia_bundle()), Device.CPU)


@pytest.fixture(scope="session")
def postgres():
    """A PostgreSQL server shared by the session. `new_database()` gives a test its own database."""
    with servers.run_postgres() as server:
        yield server


@pytest.fixture(scope="session")
def database_templates(tmp_path_factory):
    """The `DatabaseTemplates` from which `database` and `make_service` get their schema."""
    return DatabaseTemplates(tmp_path_factory.mktemp("templates"))


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, database_templates):
    """Run the test twice: with None (SQLite), and with the URL of a new PostgreSQL database.

    That database has no tables, unless the test also uses `database` or `make_service`.
    """
    if request.param == "sqlite":
        return None
    server = request.getfixturevalue("postgres")
    if {"database", "make_service"} & {*request.fixturenames}:
        return server.url(database_templates.copy_postgres(server))
    return server.url(server.new_database())


@pytest.fixture
def database(tmp_path, database_url, database_templates):
    """An empty `Database` with a `ManualClock`, on SQLite and on PostgreSQL."""
    settings = Settings(data_dir=tmp_path, database_url=database_url)
    database_templates.copy_sqlite(settings)
    database = Database(settings, ManualClock())
    yield database
    database.engine.dispose()


@pytest.fixture
def pacs():
    """A running `MockPacs`."""
    with MockPacs() as mock_pacs:
        yield mock_pacs


@pytest.fixture
def make_service(tmp_path, pacs, classifiers, database_templates):
    """A factory that starts a listener and returns its `ServiceHarness`.

    Keyword arguments override `Settings` fields, and `listener` maps `ListenerSettings` fields to
    values. By default `pacs` is the only peer, and notices are not delayed. `overlay_objects` is
    off, so that the number of objects does not depend on the model's calls.
    """
    with ExitStack() as stack:

        def start_service(listener=(), **settings):
            listener_settings = ListenerSettings(
                port=find_free_port(), **{"notice_delay_seconds": 0, **dict(listener)}
            )
            settings = {
                "data_dir": tmp_path / "data",
                "peers": [pacs.peer],
                "model": get_pneumonia_bundle(),
                "overlay_objects": False,
                **settings,
            }
            service_settings = Settings(listener=listener_settings, **settings)
            database_templates.copy_sqlite(service_settings)
            service = ServiceHarness(service_settings, pacs, classifiers)
            stack.callback(service.database.engine.dispose)
            stack.enter_context(
                run_listener(
                    service.context.settings, IngestionService(service.context, lambda: None)
                )
            )
            return service

        yield start_service


@pytest.fixture
def service(make_service):
    """A `ServiceHarness` on SQLite, with the defaults of `make_service`."""
    return make_service()
