"""Every file of pydicom's test data and of the real DICOM corpus yields findings or a reason."""

from importlib.resources import files
from pathlib import Path

import pytest
from pydicom import dcmread
from pydicom.errors import InvalidDicomError
from pynetdicom import AE, _config

from db.tables import JobRow, StudyRow
from dicom_node.dataset.codecs import DECODABLE_SYNTAXES
from tests.support.command import parse_json_lines, run_lungward
from tests.support.radiographs import SAMPLE_DIRECTORY
from tests.support.requirements import require_shared_data


@pytest.fixture(scope="module")
def corpus():
    pydicom_data = Path(str(files("pydicom"))) / "data"
    directories = [
        pydicom_data / "test_files",
        pydicom_data / "charset_files",
        SAMPLE_DIRECTORY,
        require_shared_data("dicom"),
    ]
    return sorted(
        path for directory in directories for path in directory.rglob("*") if path.is_file()
    )


def test_analyze_command_handles_every_file(corpus, tmp_path):
    process = run_lungward("analyze", "--json", "--out", "out", *corpus, cwd=tmp_path)
    results = parse_json_lines(process)
    assert sorted(Path(file) for result in results for file in result["files"]) == corpus
    assert {result["status"] for result in results} == {"analysed", "not_analysed"}
    assert all(bool(result["reason"]) != bool(result["findings"]) for result in results)
    assert "Traceback" not in process.stderr


def test_listener_handles_every_file(corpus, make_service, monkeypatch):
    # Send each file's bytes without re-encoding, so that its defects reach the listener.
    monkeypatch.setattr(_config, "STORE_SEND_CHUNKED_DATASET", True)
    service = make_service(notices="all")
    paths_by_context = {}
    for path in corpus:
        try:
            file_meta = dcmread(path, specific_tags=["SOPClassUID"]).file_meta
        except InvalidDicomError:
            continue
        context = file_meta.get("MediaStorageSOPClassUID"), file_meta.get("TransferSyntaxUID")
        if all(context) and file_meta.get("MediaStorageSOPInstanceUID"):
            paths_by_context.setdefault(context, []).append(path)

    statuses = []
    for (sop_class, transfer_syntax), paths in paths_by_context.items():
        client = AE("PACS")
        client.add_requested_context(sop_class, transfer_syntax)
        port = service.context.settings.listener.port
        association = client.associate("127.0.0.1", port, ae_title="LUNGWARD", max_pdu=0)
        if association.is_established:
            statuses += [association.send_c_store(path).Status for path in paths]
            association.release()
        else:
            assert transfer_syntax not in DECODABLE_SYNTAXES or "Directory" in sop_class.name
    service.run_due_jobs()
    assert len(statuses) > 300
    assert statuses.count(0) + len(service.get_events("sender.refused")) == len(statuses)
    assert {job.state for job in service.get_rows(JobRow)} == {"done"}
    results = [entry.result for entry in service.get_history()]
    assert len(results) == len(service.get_rows(StudyRow))
    assert {result.status for result in results} == {"analysed", "not_analysed"}
