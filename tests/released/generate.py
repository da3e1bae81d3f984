"""Writes one installation archive. README.md says how to run it."""

import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from .images import STUDIES, WAITING_STUDY, build_radiograph
from .installation import FIXTURE_DIRECTORY, PASSWORD, Installation


def populate_installation(installation):
    installation.run_command("users", "add", "reader", "--role", "radiologist", stdin=PASSWORD)
    installation.run_command("users", "add", "admin", "--role", "administrator", stdin=PASSWORD)
    token = installation.run_command("tokens", "create", "reader", "--label", "fixture").strip()
    with installation.run_pacs(), installation.run_service("serve", "listener_port", "web_port"):
        for study in STUDIES:
            installation.send_instance(build_radiograph(*study))
            installation.wait_until_idle()
        with installation.create_http_client(token) as client:
            client.put("/api/results/2/verdict", json={"is_present": True}).raise_for_status()
        installation.run_command("patients", "disown", "5")
        installation.wait_until_idle()
    with installation.run_service("listen", "listener_port"):
        installation.send_instance(build_radiograph(*WAITING_STUDY))


def write_archive(directory, database_url=None):
    directory = Path(directory)
    with tarfile.open(FIXTURE_DIRECTORY / "bundle.tar.xz") as archive:
        archive.extractall(directory)
    installation = Installation(directory, database_url)
    populate_installation(installation)
    expected = {"history": installation.read_history(), "views": installation.read_views()}
    (directory / "expected.json").write_text(json.dumps(expected, indent=1))
    shutil.rmtree(directory / "data/broker")
    names = ["data", "expected.json"]
    if database_url:
        options = ["--inserts", "--no-owner", "--no-privileges", "--file", directory / "dump.sql"]
        subprocess.run(["pg_dump", *options, database_url], check=True)
        names.append("dump.sql")
    path = FIXTURE_DIRECTORY / f"{'postgresql' if database_url else 'sqlite'}.tar.xz"
    with tarfile.open(path, "w:xz") as archive:
        for name in names:
            archive.add(directory / name, name)


if __name__ == "__main__":
    write_archive(*sys.argv[1:])
