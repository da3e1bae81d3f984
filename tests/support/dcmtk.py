"""DCMTK's programs, as an independent peer."""

import subprocess

from tests.support.requirements import require_program


def find_dcmtk_tool(name):
    """Return the path of DCMTK's program `name`, or skip the test if DCMTK is not installed.

    pynetdicom installs programs with the same names, so the path is derived from `dcmdump`.
    """
    return require_program("dcmdump").removesuffix("dcmdump") + name


def run_dcmtk(service, name, *arguments, calling="PACS", called="LUNGWARD"):
    """Run DCMTK's client `name` against the listener of `service`; return the completed process."""
    address = ["127.0.0.1", str(service.context.settings.listener.port)]
    command = [find_dcmtk_tool(name), "-aet", calling, "-aec", called, *address, *arguments]
    return subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
