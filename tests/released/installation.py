"""Drives an installation through its command, HTTP, SQL and DICOM interfaces only."""

import json
import os
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import httpx2
import psycopg
from pydicom.uid import ExplicitVRLittleEndian
from pynetdicom import AE, AllStoragePresentationContexts, evt

FIXTURE_DIRECTORY = Path(__file__).parent / "fixture"
EXECUTABLE = Path(sys.executable).with_name("lungward")
HOST = "127.0.0.1"
PASSWORD = "synthetic fixture password"
VIEWS = ("results", "findings", "deliveries", "verdicts", "events")
SETTINGS = """
data_dir = "data"
model = "./tiny"
device = "cpu"
keep_images_days = 36500
least_free_gb = 0
listener = {{ port = {listener_port}, xray_quiet_seconds = 0 }}
web = {{ port = {web_port} }}
peers = [{{ ae_title = "PACS", host = "127.0.0.1", port = {pacs_port}, commitment = false }}]
"""


def find_free_port():
    with socket.create_server((HOST, 0)) as server:
        return server.getsockname()[1]


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex((HOST, port)) == 0


def wait_until(condition, timeout_seconds=120):
    deadline = time.monotonic() + timeout_seconds
    while not condition():
        assert time.monotonic() < deadline, f"condition is still false after {timeout_seconds} s"
        time.sleep(0.1)


class Installation:
    """An installation in `directory`, on SQLite unless `database_url` is given."""

    def __init__(self, directory, database_url=None):
        self.directory = directory
        self.database_url = database_url
        self.ports = {f"{name}_port": find_free_port() for name in ("listener", "web", "pacs")}
        self.environment = {**os.environ, "COLUMNS": "200", "TERM": "dumb"}
        if database_url:
            self.environment["LUNGWARD_DATABASE_URL"] = database_url
        (directory / "lungward.toml").write_text(SETTINGS.format(**self.ports))

    def run_command(self, *arguments, stdin="", expected_status=0):
        """Run `lungward` with `arguments`, and return stdout, or stderr if it must fail."""
        process = subprocess.run(
            [EXECUTABLE, *arguments],
            cwd=self.directory,
            env=self.environment,
            input=stdin,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert process.returncode == expected_status, process.stdout + process.stderr
        return process.stderr if expected_status else process.stdout

    def read_history(self):
        records = map(json.loads, self.run_command("history", "--json").splitlines())
        return sorted(records, key=lambda record: record["id"])

    def query_rows(self, statement):
        """Return the rows of `statement` as dicts of JSON values."""
        if self.database_url:
            connection = psycopg.connect(self.database_url, options="-c timezone=UTC")
        else:
            connection = sqlite3.connect(self.directory / "data/lungward.db", timeout=60)
        with closing(connection):
            cursor = connection.execute(statement)
            columns = [column[0] for column in cursor.description]
            rows = [dict(zip(columns, row, strict=True)) for row in cursor]
        return json.loads(json.dumps(rows, default=str))

    def read_views(self):
        return {view: self.query_rows(f"SELECT * FROM report_{view}") for view in VIEWS}

    def create_http_client(self, token=None):
        return httpx2.Client(
            base_url=f"http://{HOST}:{self.ports['web_port']}",
            headers={"Authorization": f"Bearer {token}"} if token else {},
            trust_env=False,
            timeout=120,
        )

    def send_instance(self, dataset):
        client = AE("PACS")
        client.add_requested_context(dataset.SOPClassUID, ExplicitVRLittleEndian)
        association = client.associate(HOST, self.ports["listener_port"], ae_title="LUNGWARD")
        try:
            assert association.send_c_store(dataset).Status == 0
        finally:
            association.release()

    def wait_until_idle(self):
        """Wait until `/metrics` counts no waiting, running or parked job."""

        def is_idle():
            lines = client.get("/metrics").raise_for_status().text.splitlines()
            job_lines = [line for line in lines if line.startswith("lungward_jobs{")]
            return not any(float(line.split()[-1]) for line in job_lines)

        with self.create_http_client() as client:
            wait_until(is_idle)

    @contextmanager
    def run_service(self, command, *port_names):
        """Run `lungward COMMAND`, and enter the block once it listens on all `port_names`."""
        process = subprocess.Popen([EXECUTABLE, command], cwd=self.directory, env=self.environment)

        def is_ready():
            assert process.poll() is None, f"lungward {command} exited with {process.returncode}"
            return all(is_listening(self.ports[name]) for name in port_names)

        try:
            wait_until(is_ready)
            yield
        finally:
            process.terminate()
            try:
                process.wait(60)
            finally:
                process.kill()

    @contextmanager
    def run_pacs(self):
        """Run a storage SCP, and yield the list of datasets that it receives."""
        datasets = []

        def handle_store(event):
            datasets.append(event.dataset)
            return 0

        pacs = AE("PACS")
        pacs.supported_contexts = AllStoragePresentationContexts
        address = (HOST, self.ports["pacs_port"])
        pacs.start_server(address, block=False, evt_handlers=[(evt.EVT_C_STORE, handle_store)])
        try:
            yield datasets
        finally:
            pacs.shutdown()
