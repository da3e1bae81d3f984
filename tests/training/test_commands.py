"""End-to-end tests of `lungward train`, `cross-validate`, `tune` and `compare`."""

import json
import shlex
import signal
from pathlib import Path

import pytest
from PIL import Image

from models.bundle import Bundle
from tests.support import servers, spots
from tests.support.command import LUNGWARD, parse_json_lines, run_lungward
from tests.support.connections import build_strace_prefix, parse_traced_addresses
from tests.support.radiographs import CHEST_PATH, LEG_PATH, get_chest_pixels
from tests.support.requirements import require_hub_weights, require_shared_data

RECIPE_AND_DATA = ["spots.toml", "--data", "data.csv"]


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    """A directory with the synthetic data set and its recipe."""
    return spots.write_spot_dataset(tmp_path_factory.mktemp("training")).parent


def run_successfully(*arguments, **options):
    process = run_lungward(*arguments, **options)
    assert process.returncode == 0, process.stderr
    return process


def read_report(directory):
    assert (directory / "report.html").stat().st_size
    return json.loads((directory / "report.json").read_text())


def test_killed_run_resumes_offline_and_writes_usable_bundle(workspace):
    weights_directory = Path(require_hub_weights("mobilenet-v2").source).parent
    arguments = ["train", *RECIPE_AND_DATA, "--out", "bundle", "--epochs", "12"]
    for assignment in (
        "backbone=mobilenet-v2",
        "preprocessing.size=96",
        f"fit.pretrained={weights_directory}",
        "fit.stages.1.freeze=1",
    ):
        arguments += ["--set", assignment]
    trace_paths = [workspace / "first.trace", workspace / "second.trace"]
    killed_command, resumed_command = (
        [*build_strace_prefix(path, workspace), LUNGWARD] for path in trace_paths
    )
    log_path = workspace / "train.log"

    with servers.run_process([*killed_command, *arguments], log_path, cwd=workspace) as killed:
        servers.wait_until(lambda: "Epoch 2:" in log_path.read_text() or killed.poll(), 300)
        killed.send_signal(signal.SIGKILL)
    resumed = run_successfully(*arguments, cwd=workspace, command=resumed_command)
    assert "lost.png: excluded" in resumed.stderr
    assert "Epoch 2:" not in resumed.stderr
    assert "Epoch 12:" in resumed.stderr
    assert [parse_traced_addresses(path) for path in trace_paths] == [set(), set()]
    assert Bundle.open(workspace / "bundle").manifest.validation[0].auc > 0.95

    analyze = ["analyze", "--json", "--model", "bundle"]
    plain, spot, leg = parse_json_lines(
        run_successfully(*analyze, "0.img", "1.img", LEG_PATH, cwd=workspace)
    )
    assert [result["findings"]["spot"]["call"] for result in (plain, spot)] == ["absent", "present"]
    assert plain["model"]["version"] == "7"
    assert leg["status"] == "not_analysed"

    Image.fromarray(255 - get_chest_pixels()).save(workspace / "inverted.png")
    [inverted] = parse_json_lines(run_successfully(*analyze, "inverted.png", cwd=workspace))
    assert "does not look like" in inverted["reason"], "the shipped model checks the input"

    run_successfully("evaluate", "bundle", "--data", "data.csv", "--out", "again", cwd=workspace)
    training_task = read_report(workspace / "bundle-report")["tasks"][0]
    evaluation_task = read_report(workspace / "again")["tasks"][0]
    assert training_task["overall"] == evaluation_task["overall"]
    assert training_task["overall"]["images"] == 24

    different_run = run_lungward("train", *RECIPE_AND_DATA, "--out", "bundle", cwd=workspace)
    assert "already contains a different bundle" in different_run.stderr


def test_cross_validation_tests_each_image_once_and_ct_bundle_rejects_x_ray(workspace):
    options = ["--folds", 2, "--set", "modality=ct", "--set", "data.by_slice=true"]
    process = run_successfully(
        "cross-validate", *RECIPE_AND_DATA, "--out", "folds", *options, cwd=workspace
    )
    assert "Leaky" in process.stdout
    report = read_report(workspace / "folds")
    assert report["leaky"]
    assert [fold["images"] for fold in report["tasks"][0]["by_fold"]["each"].values()] == [72, 72]

    rejected = run_lungward("analyze", CHEST_PATH, "--model", "folds/fold-1", cwd=workspace)
    assert rejected.returncode == 1
    assert "a model of CT slices" in rejected.stderr


def test_tune_survives_diverged_trial_and_prints_best_options(workspace):
    process = run_successfully("tune", *RECIPE_AND_DATA, "--out", "search", cwd=workspace)
    assert "diverged" in process.stderr
    assert "Traceback" not in process.stderr
    best_row = process.stdout.splitlines()[1]
    assert best_row.split()[1:] == ["6", "0.001"], "the best trial runs for all 6 epochs"
    assert "fit.stages.1.learning_rate=0.001" in shlex.split(process.stdout.splitlines()[-1])
    repeated = run_successfully("tune", *RECIPE_AND_DATA, "--out", "search", cwd=workspace)
    assert repeated.stdout == process.stdout
    assert "Epoch" not in repeated.stderr


def test_compare_ranks_backbones_on_validation_split(workspace):
    options = ["--backbone", "small-cnn", "--backbone", "vgg16", "--set", "fit.pretrained=none"]
    options += ["--set", "fit.stages.1.freeze=1", "--epochs", 1]
    process = run_successfully(
        "compare", *RECIPE_AND_DATA, "--out", "both", *options, cwd=workspace
    )
    assert "validation split" in process.stdout
    rows = [line.split() for line in process.stdout.splitlines()[2:4]]
    assert {(name, count) for name, count, *_ in rows} == {("small-cnn", "48"), ("vgg16", "48")}
    assert int(rows[0][2]) <= int(rows[1][2])


def test_x_ray_recipe_rejects_ct_slices(workspace):
    data = ["--data", require_shared_data("ct-covid"), "--set", "data.rename.non_covid=normal"]
    process = run_lungward("train", "small-cnn", *data, "--out", "slices", cwd=workspace)
    assert "--set modality=ct" in process.stderr.splitlines()[-1]


def test_federation_rejects_sparsity(tmp_path):
    arguments = "federate server small-cnn --site a --site b --set fit.sparsity=0.5 --out o"
    tls = [f"--{name}=/dev/null" for name in ("certificate", "key", "trusted")]
    process = run_lungward(*arguments.split(), *tls, cwd=tmp_path)
    assert process.returncode != 0
    assert "fit.sparsity" in process.stderr


def test_missing_pretrained_weights_fail_without_writing_bundle(workspace):
    options = ["--set", "backbone=densenet121", "--set", "fit.pretrained=."]
    process = run_lungward("train", *RECIPE_AND_DATA, "--out", "none", *options, cwd=workspace)
    assert process.returncode == 1
    assert "must hold a model.safetensors" in process.stderr.splitlines()[-1]
    assert not (workspace / "none").exists()
