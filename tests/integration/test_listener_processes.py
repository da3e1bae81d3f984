"""Several listener processes share one port, and survive the death of one of them."""

import os
import signal
import sys
from contextlib import ExitStack, suppress

import pytest
from pydicom import uid

from core.config.settings import Settings
from core.errors import TransientError
from db.tables import JobRow
from dicom_node.network import scu
from services.context import AppContext
from services.incoming import IncomingDirectory
from tests.support.command import Installation, get_child_pids
from tests.support.indexing import assert_indexed_once, get_rows
from tests.support.radiographs import make_radiograph
from tests.support.servers import wait_until

# The first process that reaches TARGET with an instance kills itself, once `kill` exists.
KILL_SCRIPT = """
import os, pathlib, signal, time
from services.incoming import IncomingDirectory
from services.indexing import IndexWriter

original = TARGET

def kill_once(self, items, *arguments):
    if items := [*items]:
        marker = pathlib.Path("kill")
        while marker.with_name("pause").exists():
            time.sleep(0.02)
        if marker.exists():
            marker.unlink()
            os.kill(os.getpid(), signal.SIGKILL)
    return original(self, items, *arguments)

TARGET = kill_once
import cli.__main__
"""


@pytest.mark.parametrize(
    ("target", "is_postgresql"),
    [("IndexWriter.write_entries", False), ("IncomingDirectory.remove_files", True)],
    ids=["before_commit", "after_commit"],
)
def test_sigkill_after_acknowledgement_loses_and_repeats_nothing(
    tmp_path, pacs, request, target, is_postgresql
):
    urls = {}
    if is_postgresql:
        server = request.getfixturevalue("postgres")
        urls["database_url"] = server.url(server.new_database())
    installation = Installation(tmp_path, pacs.peer, **urls)
    client = scu.DicomClient("PACS", installation.listener.to_peer())
    images = [make_radiograph() for _ in range(3)]
    (tmp_path / "kill").touch()
    (tmp_path / "pause").touch()
    command = [sys.executable, "-c", KILL_SCRIPT.replace("TARGET", target)]
    environment = {"LUNGWARD_LISTENER__PROCESSES": "2"}
    with installation.run_role("listen", command=command, env=environment):
        with suppress(TransientError), client.open_association([images[0].SOPClassUID]) as peer:
            for image in images:
                scu.store_dataset(peer, image)
            (tmp_path / "pause").unlink()
            wait_until(lambda: not peer.is_established)
        wait_until(lambda: f"exit_code={-signal.SIGKILL}" in installation.read_log("listen"))
        wait_until(lambda: installation.read_log("listen").count("event=listening") == 3)
        context = AppContext.open(Settings(data_dir=tmp_path / "data", **urls))
        wait_until(lambda: not IncomingDirectory(context.settings).list_receipts())
    assert_indexed_once(context, images)
    assert len(get_rows(context, JobRow)) == 3
    context.database.engine.dispose()


def test_listener_processes_share_the_port_and_the_association_limit(tmp_path, pacs):
    installation = Installation(tmp_path, pacs.peer)
    client = scu.DicomClient("PACS", installation.listener.to_peer())
    environment = {"LUNGWARD_LISTENER__PROCESSES": "2", "LUNGWARD_LISTENER__MOST_ASSOCIATIONS": "2"}

    def open_association():
        return client.open_association([uid.CTImageStorage])

    with installation.run_role("listen", env=environment) as process:
        wait_until(lambda: installation.read_log("listen").count("event=listening") == 2)
        pids = get_child_pids(process)
        with ExitStack() as associations:
            for name in ("listener", "listener-2"):  # the other process must accept
                os.kill(pids[name], signal.SIGSTOP)
                try:
                    associations.enter_context(open_association())
                finally:
                    os.kill(pids[name], signal.SIGCONT)
            with pytest.raises(TransientError, match="rejected"), open_association():
                pass
