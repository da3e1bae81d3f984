"""Validates Lungward's DICOM output with independent tools."""

import os
import subprocess
import tempfile
from pathlib import Path

from tests.support.requirements import require_program


def assert_valid_dicom(objects, expected_text="Pneumonia"):
    """Assert that `objects`, which must have been read from files, pass `dciodvfy`.

    A Structured Report must also pass `dsrdump`, and its dump must contain `expected_text`.
    """
    assert objects
    for dataset in objects:
        validation = _run_dciodvfy(dataset)
        assert b"Error" not in validation.stderr, validation.stderr.decode(errors="replace")
        assert validation.returncode == 0
        if dataset.Modality == "SR":
            dump = subprocess.run(
                [require_program("dsrdump"), "+Pl", dataset.filename],
                capture_output=True,
                check=True,
            )
            assert expected_text.encode() in dump.stdout
            assert b"E: " not in dump.stderr


def _run_dciodvfy(dataset):
    with tempfile.TemporaryDirectory() as directory:
        path = dataset.filename
        if dataset.file_meta.TransferSyntaxUID.is_deflated:  # which dciodvfy cannot read
            path = Path(directory, "inflated.dcm")
            subprocess.run([require_program("dcmconv"), "+te", dataset.filename, path], check=True)
        return subprocess.run([require_program("dciodvfy"), path], capture_output=True, check=False)


def assert_valid_tid_1500(report):
    """Assert that PixelMed finds no error in `report`, which must have been read from a file."""
    # Java's default limits on XPath expressions are too low for the validator's style sheets.
    limits = ("xpathExprOpLimit", "xpathExprGrpLimit", "xpathTotalOpLimit")
    java_options = " ".join(f"-Djdk.xml.{limit}=0" for limit in limits)
    output = subprocess.run(
        [require_program("DicomSRValidator"), report.filename],
        env=os.environ | {"JAVA_TOOL_OPTIONS": f"{java_options} -XX:TieredStopAtLevel=1"},
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    assert "Found Root Template TID_1500" in output, output
    assert "Error" not in output, output
