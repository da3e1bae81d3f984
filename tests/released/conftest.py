import json
import re
import tarfile

import psycopg
import pytest

from .installation import FIXTURE_DIRECTORY, Installation


def extract_archive(name, directory):
    with tarfile.open(FIXTURE_DIRECTORY / f"{name}.tar.xz") as archive:
        archive.extractall(directory)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def installation(request, tmp_path_factory):
    """A copy of the released installation, with the release's own output as `expected`."""
    directory = tmp_path_factory.mktemp("released")
    extract_archive("bundle", directory)
    extract_archive(request.param, directory)
    database_url = None
    if request.param == "postgresql":
        server = request.getfixturevalue("postgres")
        database_url = server.url(server.new_database())
        # Lines that start with a backslash are psql meta-commands.
        statements = re.sub(r"(?m)^\\.*$", "", (directory / "dump.sql").read_text())
        with psycopg.connect(database_url) as connection:
            connection.execute(statements)
    restored = Installation(directory, database_url)
    restored.expected = json.loads((directory / "expected.json").read_text())
    return restored


@pytest.fixture
def empty_installation(tmp_path):
    extract_archive("bundle", tmp_path)
    return Installation(tmp_path)
