"""Real PostgreSQL, Redis, Orthanc and a FHIR server, on free loopback ports."""

import base64
import json
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
import urllib.request
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import psycopg
from pydicom import dcmread

from dicom_node.network.mock_pacs import LOOPBACK, find_free_port
from tests.support.requirements import require_node_modules, require_program

PASSWORD = secrets.token_hex(8)


def wait_until(condition, timeout_seconds=120, poll_seconds=0.1):
    """Poll `condition` and return its first truthy value. Fail after `timeout_seconds`."""
    deadline = time.monotonic() + timeout_seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"condition still false after {timeout_seconds} s"
        time.sleep(poll_seconds)
    return value


def is_port_open(port):
    """Return whether `port` accepts TCP connections on the loopback address."""
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def is_process_alive(pid):
    """Return whether `pid` is running. A zombie has no command line, so it counts as ended."""
    try:
        return bool(Path(f"/proc/{pid}/cmdline").read_bytes())
    except FileNotFoundError, ProcessLookupError:
        return False


@contextmanager
def run_process(command, log_path, **options):
    """Run `command` during the block and yield its `Popen`. `options` go to `Popen`.

    Output is appended to `log_path`, and printed on exit so that pytest shows it for a failure.
    """
    with log_path.open("a") as output:
        process = subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT, **options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(60)
        finally:
            process.kill()
            print(f"--- {log_path.name}\n{log_path.read_text()}")


class Postgres:
    """A running PostgreSQL server."""

    def __init__(self, port, run_pg_ctl):
        self.port = port
        self._run_pg_ctl = run_pg_ctl

    @contextmanager
    def simulate_outage(self):
        """Stop the server without a checkpoint, as in a crash, and restart it after the block."""
        self._run_pg_ctl("-m", "immediate", "stop")
        yield
        self._run_pg_ctl("start")

    def url(self, database):
        """Return the connection URL of the database named `database`."""
        return f"postgresql://lungward:{PASSWORD}@{LOOPBACK}:{self.port}/{database}"

    def new_database(self, template="template1"):
        """Create a copy of the database `template`, by default empty, and return its name."""
        name = f"test_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return name


@contextmanager
def run_postgres():
    """Run PostgreSQL on a temporary cluster, and yield a `Postgres`."""
    initdb = Path(require_program("initdb", *sorted(Path("/usr/lib/postgresql").glob("*/bin"))))
    port = find_free_port()
    with tempfile.TemporaryDirectory() as directory:
        options = {"cwd": directory, "check": True, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(directory, "nobody")
            options["user"] = "nobody"
        Path(directory, "password").write_text(PASSWORD)
        auth_arguments = ["-U", "lungward", "--pwfile", "password", "-A", "scram-sha-256"]
        subprocess.run(
            [initdb, "-D", "data", "-E", "UTF8", "--no-sync", *auth_arguments], **options
        )
        pg_ctl = [initdb.with_name("pg_ctl"), "-D", "data", "-l", "log"]
        pg_ctl += ["-o", f"-h {LOOPBACK} -p {port} -k {directory}"]

        def run_pg_ctl(*arguments):
            subprocess.run([*pg_ctl, *arguments], **options)

        run_pg_ctl("start")
        try:
            yield Postgres(port, run_pg_ctl)
        finally:
            run_pg_ctl("-m", "immediate", "stop")


@contextmanager
def run_redis(directory, port):
    """Run Redis on `port` without persistence, and yield its URL."""
    command = [
        require_program("redis-server"),
        "--bind",
        LOOPBACK,
        "--port",
        str(port),
        "--save",
        "",
    ]
    with run_process([*command, "--requirepass", PASSWORD], directory / "redis.log", cwd=directory):
        wait_until(lambda: is_port_open(port))
        yield f"redis://:{PASSWORD}@{LOOPBACK}:{port}/0"


class Orthanc:
    """A client for Orthanc's REST API on `port`."""

    def __init__(self, port):
        self.base_url = f"http://{LOOPBACK}:{port}"
        # Building an opener loads the system's certificates, which takes longer than a request.
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def send_request(self, path, body=None, method=None):
        """Return the response as parsed JSON, or as bytes if `path` ends with `/file`."""
        credentials = base64.b64encode(f"admin:{PASSWORD}".encode()).decode()
        request = urllib.request.Request(
            self.base_url + path, body, {"Authorization": f"Basic {credentials}"}, method=method
        )
        with self._opener.open(request) as response:
            content = response.read()
        return content if path.endswith("/file") or not content else json.loads(content)

    def get_study_instances(self, study):
        """Return the datasets of the study whose Orthanc ID is `study`."""
        instances = self.send_request(f"/studies/{study}/instances")
        return [
            dcmread(BytesIO(self.send_request(f"/instances/{instance['ID']}/file")))
            for instance in instances
        ]


@contextmanager
def run_orthanc(directory, dicom_port, configuration):
    """Run Orthanc in `directory` with the JSON `configuration`, and yield an `Orthanc` client."""
    http_port = find_free_port()
    configuration_path = directory / "orthanc.json"
    port_settings = {"HttpPort": http_port, "DicomPort": dicom_port, "RemoteAccessAllowed": False}
    configuration_path.write_text(json.dumps(configuration | port_settings))
    with run_process(
        [require_program("Orthanc"), configuration_path], directory / "orthanc.log", cwd=directory
    ):
        wait_until(lambda: is_port_open(http_port))
        yield Orthanc(http_port)


@contextmanager
def run_fhir_server(directory):
    """Run the in-memory FHIR server of `fhir_server.cjs`, and yield its base URL."""
    port = find_free_port()
    script = Path(__file__).with_name("fhir_server.cjs")
    environment = os.environ | {"NODE_PATH": str(require_node_modules("@medplum/fhir-router"))}
    with run_process(
        [require_program("node"), script, str(port)], directory / "fhir.log", env=environment
    ):
        wait_until(lambda: is_port_open(port))
        yield f"http://{LOOPBACK}:{port}"
