"""End-to-end tests of `lungward calibrate`, on real radiographs with site-assigned labels."""

import csv
import shutil

import pytest

from models.bundle import Bundle
from models.reference import read_reference
from tests.support.bundles import get_pneumonia_bundle
from tests.support.command import parse_json_lines, run_lungward
from tests.support.radiographs import LEG_PATH, make_radiograph
from tests.support.requirements import require_shared_data


@pytest.fixture(scope="module")
def paths_by_label():
    """Up to 60 radiographs per label. Only "normal" and "lung_opacity" have the same source."""
    directory = require_shared_data("cxr-covid")
    with (directory / "manifest.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["split"] == "val"]
    source_by_label = {
        "normal": "rsna",
        "lung_opacity": "rsna",
        "covid19": "covid-mixed",
        "pneumonia": "kermany",
    }
    return {
        label: [
            directory / row["path"]
            for row in rows
            if row["label"] == label and row["source"] == source
        ][:60]
        for label, source in source_by_label.items()
    }


def get_original_manifest():
    return Bundle.open(get_pneumonia_bundle()).manifest


def run_calibrate(directory, paths_by_label, *options):
    """Calibrate `get_pneumonia_bundle` into `directory / "site"`, with ages from 12 to 61."""
    rows = [
        f"{path},{label},{12 + index % 50}"
        for label, paths in paths_by_label.items()
        for index, path in enumerate(paths)
    ]
    (directory / "ward.csv").write_text("\n".join(["path,label,age", *rows]))
    arguments = [get_pneumonia_bundle(), "--data", "ward.csv", "--out", "site", *options]
    return run_lungward("calibrate", *arguments, cwd=directory)


def analyze_with_site_bundle(directory, path):
    [result] = parse_json_lines(
        run_lungward("analyze", path, "--json", "--model", "site", cwd=directory)
    )
    return result


def test_calibration_replaces_thresholds_and_keeps_weights(paths_by_label, tmp_path):
    make_radiograph(ViewPosition="RLD").save_as(tmp_path / "decubitus.dcm")
    # With 60 adult positives the shipped model fails validation, so use paediatric positives.
    valid_paths = paths_by_label | {"lung_opacity": paths_by_label["pneumonia"]}
    site_paths = valid_paths | {"pneumonia": [LEG_PATH, "decubitus.dcm"], "covid19": []}
    process = run_calibrate(tmp_path, site_paths, "--version", "ward-1", "--prevalence", "0.05")
    assert f"{LEG_PATH}: excluded" in process.stderr
    assert "decubitus.dcm: excluded: an oblique or decubitus view" in process.stderr
    assert "covid19 is unchanged" in process.stdout
    manifest = Bundle.open(tmp_path / "site").manifest
    assert manifest.sha256 == get_original_manifest().sha256
    assert read_reference(Bundle.open(tmp_path / "site")).weights.extra_tolerance == 0
    assert manifest.findings["covid19"] == get_original_manifest().findings["covid19"]
    original_thresholds = get_original_manifest().findings["pneumonia"].thresholds
    assert manifest.findings["pneumonia"].thresholds != original_thresholds
    [metrics] = [entry for entry in manifest.validation if entry.finding == "pneumonia"]
    assert (metrics.source, metrics.positives, metrics.negatives) == (tmp_path.name, 60, 60)
    assert metrics.calls.positive_ratio >= 5
    assert [*map(str, manifest.ages)] == ["12 to 61"]

    result = analyze_with_site_bundle(tmp_path, valid_paths["lung_opacity"][0])
    assert result["model"]["version"] == "ward-1"
    assert result["findings"]["pneumonia"]["probability"] is not None
    assert result["findings"]["pneumonia"]["prevalence"] == 0.05
    assert "is not empty" in run_calibrate(tmp_path, valid_paths).stderr


def test_indistinguishable_labels_leave_findings_unvalidated(paths_by_label, tmp_path):
    normal = paths_by_label["normal"]
    mislabelled = {"normal": normal[:20], "pneumonia": normal[20:40], "covid19": normal[40:]}
    output = run_calibrate(tmp_path, mislabelled).stdout
    assert "pneumonia: not validated" in output
    assert "covid19: not validated" in output
    result = analyze_with_site_bundle(tmp_path, normal[0])
    assert [result["findings"][name]["probability"] for name in ("pneumonia", "covid19")] == [
        None
    ] * 2


def test_two_hospitals_under_one_source_name_do_not_validate_covid(paths_by_label, tmp_path):
    run_calibrate(tmp_path, {label: paths_by_label[label] for label in ("covid19", "pneumonia")})
    manifest = Bundle.open(tmp_path / "site").manifest
    assert "border alone" in manifest.findings["covid19"].unproven
    assert manifest.findings["pneumonia"] == get_original_manifest().findings["pneumonia"]
    assert manifest.ages == get_original_manifest().ages


def test_copies_of_one_radiograph_count_as_one_patient(paths_by_label, tmp_path):
    copies = {
        label: [
            shutil.copy(paths_by_label[label][0], tmp_path / f"{label}{index}.jpg")
            for index in range(20)
        ]
        for label in ("normal", "lung_opacity")
    }
    assert "no source has 20 patients" in run_calibrate(tmp_path, copies).stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "no source has 20 patients with the finding"),
        (["--version", "1"], "already"),
        (["--version", "a b"], "--version"),
        (["--split", "val"], "no val split"),
        (["--prevalence", "5"], "such as 0.05 for 5%"),
        (["--prevalence", "pnemonia=0.1"], "findings are pneumonia"),
        (["--sensitivity", "90"], "--sensitivity 90"),
    ],
)
def test_error_is_one_line_and_writes_no_bundle(paths_by_label, tmp_path, options, message):
    few_paths = {label: paths[:3] for label, paths in paths_by_label.items()}
    process = run_calibrate(tmp_path, few_paths, *options)
    assert message in process.stderr.splitlines()[-1]
    assert "Traceback" not in process.stderr
    assert not (tmp_path / "site").exists()
