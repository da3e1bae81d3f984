"""Starts the servers under test: Lungward, its first release, the reference build and Orthanc."""

import io
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.speed.peers import TimingPacs
from dicom_node.network.mock_pacs import find_free_port
from tests.support import servers
from tests.support.command import LUNGWARD
from tests.support.requirements import REPOSITORY

RELEASE_COMMIT = "833b09f"
REFERENCE_COMMAND = [sys.executable, "-m", "benchmarks.speed.reference"]
URGENT_ACCESSION = "URGENT"
SETTINGS_TEMPLATE = """\
data_dir = "data"
{urls}
[listener]
port = {port}
[web]
port = {web_port}
[[peers]]
ae_title = "{peer.ae_title}"
host = "{peer.host}"
port = {peer.port}
[[rules]]
match.AccessionNumber = "{urgent_accession}"
priority = "urgent"
"""


@dataclass(frozen=True)
class Installation:
    """A directory whose settings are the defaults, except for ports, peer and an urgent rule."""

    directory: Path
    port: int
    command: Sequence[str | Path]
    """Runs `lungward`, in the version that owns the directory."""
    database_url: str
    """Empty for SQLite."""


@dataclass(frozen=True)
class RunningServer:
    """A server process, with its DICOM port and working directory."""

    port: int
    directory: Path
    process: subprocess.Popen[bytes]


@dataclass(frozen=True)
class BenchmarkEnvironment:
    """What one benchmark runs in. `is_production` selects PostgreSQL and Redis over SQLite."""

    temporary_directory: Path
    pacs: TimingPacs
    is_production: bool

    def create_directory(self) -> Path:
        """Create and return an empty directory inside `temporary_directory`."""
        return Path(tempfile.mkdtemp(dir=self.temporary_directory))

    @contextmanager
    def create_installation(self, *, is_release: bool = False) -> Iterator[Installation]:
        """Yield an installation whose database schema already exists, as after a restart.

        With `is_release`, it runs the code of `RELEASE_COMMIT`.
        """
        command = self._extract_release() if is_release else [LUNGWARD]
        with ExitStack() as stack:
            urls = database_url = ""
            if self.is_production:
                postgres = stack.enter_context(servers.run_postgres())
                broker_url = stack.enter_context(
                    servers.run_redis(self.create_directory(), find_free_port())
                )
                database_url = postgres.url(postgres.new_database())
                urls = f'database_url = "{database_url}"\nbroker_url = "{broker_url}"'
            installation = Installation(
                self.create_directory(), find_free_port(), command, database_url
            )
            settings = SETTINGS_TEMPLATE.format(
                urls=urls,
                port=installation.port,
                web_port=find_free_port(),
                peer=self.pacs.peer,
                urgent_accession=URGENT_ACCESSION,
            )
            (installation.directory / "lungward.toml").write_text(settings)
            subprocess.run(
                [*command, "history"], cwd=installation.directory, check=True, capture_output=True
            )
            yield installation

    def run_lungward(
        self, installation: Installation, role: str = "serve"
    ) -> AbstractContextManager[RunningServer]:
        """Return a context manager that runs `lungward ROLE` and waits for its DICOM port."""
        command = [*installation.command, role]
        return self._run_server(command, installation.port, installation.directory)

    @contextmanager
    def serve_new_installation(self, *, is_release: bool = False) -> Iterator[RunningServer]:
        """Run `lungward serve` in a new installation, for which see `create_installation`."""
        with (
            self.create_installation(is_release=is_release) as installation,
            self.run_lungward(installation) as server,
        ):
            yield server

    def run_reference(self) -> AbstractContextManager[RunningServer]:
        """Return a context manager that runs the reference build and waits for its DICOM port."""
        port = find_free_port()
        command = [*REFERENCE_COMMAND, "serve", str(port), str(self.pacs.peer.port)]
        return self._run_server(command, port, REPOSITORY)

    @contextmanager
    def run_orthanc(self) -> Iterator[int]:
        """Run Orthanc and yield its DICOM port. By default it syncs each file and its index."""
        port = find_free_port()
        with servers.run_orthanc(self.create_directory(), port, {"DicomAet": "LUNGWARD"}):
            yield port

    def _extract_release(self) -> list[str]:
        """Extract `RELEASE_COMMIT` from the repository, and return the command that runs it."""
        source_directory = self.create_directory()
        archive = subprocess.check_output(["git", "archive", RELEASE_COMMIT], cwd=REPOSITORY)
        with tarfile.open(fileobj=io.BytesIO(archive)) as members:
            members.extractall(source_directory)
        return ["env", f"PYTHONPATH={source_directory}", sys.executable, "-m", "cli"]

    @contextmanager
    def _run_server(
        self, command: Sequence[str | Path], port: int, cwd: Path
    ) -> Iterator[RunningServer]:
        with servers.run_process(command, self.create_directory() / "log", cwd=cwd) as process:
            servers.wait_until(lambda: servers.is_port_open(port), poll_seconds=0.02)
            yield RunningServer(port, cwd, process)
