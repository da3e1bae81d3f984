"""The two engines agree with each other and with Grad-CAM from `tf.GradientTape`."""

import json
import shutil
import subprocess
import sys
from unittest.mock import patch

import numpy as np
import pytest
import tensorflow as tf
from ml_dtypes import bfloat16

from benchmarks.gradient_tape import build_reference_grad_cam
from core.config.options import Device
from core.errors import BundleError, SettingsError
from models import engines
from models.accelerator import compile_model
from models.bundle import (
    GRAPH_FILENAME,
    GRAPH_WEIGHTS_FILENAME,
    MANIFEST_FILENAME,
    WEIGHTS_FILENAME,
    Bundle,
)
from models.engine_check import check_engine
from models.network import Network
from models.preprocess import preprocess_image
from models.reference import read_reference
from tests.support.radiographs import get_chest_pixels
from training.fitting.augmentation import augment_image
from training.recipe_file import RecipeFile


@pytest.fixture(scope="module")
def bundle():
    return Bundle.open("chest-xray")


@pytest.fixture(scope="module")
def images(bundle):
    rng = np.random.default_rng(0)
    augmentation = RecipeFile("chest-xray").load().augment
    source_images = [
        get_chest_pixels(),
        *(augment_image(get_chest_pixels()[:368], augmentation, rng) for _ in range(15)),
    ]
    return np.stack(
        [preprocess_image(image, bundle.manifest.preprocessing) for image in source_images]
    )


@pytest.fixture(scope="module")
def openvino_outputs(bundle, images):
    return engines.OpenVinoEngine(bundle.directory / GRAPH_FILENAME)(images)


@pytest.fixture(scope="module")
def network(bundle):
    return Network.from_weights(bundle.manifest, bundle.directory / WEIGHTS_FILENAME)


@pytest.fixture(scope="module")
def keras_engine(bundle, network):
    """On TensorFlow, it reads the current values of the variables of `network`."""
    with patch.object(Network, "from_weights", return_value=network):
        return engines.KerasEngine(bundle)


def test_model_is_compiled_by_xla():
    """XLA has no string operations, which eager and graph execution have."""
    run_model = compile_model(lambda images, training: [tf.strings.as_string(images)])
    with pytest.raises(tf.errors.InvalidArgumentError, match="XLA"):
        run_model(np.zeros(1, np.float32))


def test_keras_probabilities_match_openvino_within_tolerance(
    bundle, images, openvino_outputs, keras_engine
):
    outputs = keras_engine(images)
    # A probability changes by at most a quarter of its calibrated logit's change.
    slope = max(finding.calibration.slope for finding in bundle.manifest.findings.values())
    assert np.abs(outputs.logits - openvino_outputs.logits).max() * slope / 4 < 0.01
    assert np.corrcoef(outputs.heat_maps.ravel(), openvino_outputs.heat_maps.ravel())[0, 1] > 0.99


def test_perturbed_and_rounded_weights_fail_the_check(bundle, network, keras_engine):
    reference = read_reference(bundle)
    kernels = [variable for variable in network.model.weights if variable.name == "kernel"]
    rng = np.random.default_rng(0)
    faults = [
        (kernels, lambda values: values.astype(bfloat16).astype(np.float32)),
        (kernels, lambda values: values * rng.normal(1, 0.001, values.shape)),
        *(([kernel], lambda values: values * 1.05) for kernel in kernels[::10]),
    ]
    for variables, perturb in faults:
        originals = [variable.numpy() for variable in variables]
        for variable, values in zip(variables, originals, strict=True):
            variable.assign(perturb(values))
        with pytest.raises(BundleError, match="disagrees"):
            check_engine(keras_engine, reference.inputs, reference.weights)
        for variable, values in zip(variables, originals, strict=True):
            variable.assign(values)
    assert check_engine(keras_engine, reference.inputs, reference.weights).deviation < 1e-4


@pytest.mark.parametrize("finding", ["pneumonia", "mass"])
def test_the_served_grad_cam_matches_gradient_tape(bundle, images, openvino_outputs, finding):
    column = [*bundle.manifest.findings].index(finding)
    network = Network(bundle.manifest)
    network.load(bundle.directory / WEIGHTS_FILENAME)
    logits, expected = (
        tensor.numpy() for tensor in build_reference_grad_cam(network, column)(images)
    )
    assert np.allclose(logits, openvino_outputs.logits[:, column], atol=0.05)
    pairs = [
        pair
        for pair in zip(expected, openvino_outputs.heat_maps[..., column], strict=True)
        if pair[0].any()
    ]
    assert len(pairs) >= 4
    assert (
        min(np.corrcoef(reference.ravel(), actual.ravel())[0, 1] for reference, actual in pairs)
        >= 0.99
    )


def test_requesting_unavailable_gpu_raises(tmp_path):
    code = "from models.classifier import *; Classifier.open('chest-xray', Device.GPU)"
    environment = {"CUDA_VISIBLE_DEVICES": ""}
    process = subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, check=False
    )
    assert b'BundleError: device is "gpu", but' in process.stderr


def test_a_cpu_worker_never_imports_keras():
    code = (
        "import sys, worker.tasks.analyse_study; from models.classifier import *;"
        f"Classifier.open('chest-xray', Device('{Device.CPU}'));"
        "print({'keras', 'tensorflow'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_shipped_bundle_is_under_40_mb(bundle):
    assert sum(path.stat().st_size for path in bundle.directory.iterdir()) < 40e6


@pytest.mark.parametrize("name", [WEIGHTS_FILENAME, GRAPH_FILENAME, GRAPH_WEIGHTS_FILENAME])
def test_modified_file_is_rejected_with_its_name(bundle, tmp_path, name):
    copy = shutil.copytree(bundle.directory, tmp_path / "copy")
    with (copy / name).open("ab") as file:
        file.write(b" ")
    with pytest.raises(BundleError, match=f"{name}: differs"):
        Bundle.open(copy)


def test_directory_with_shipped_bundle_name_is_ambiguous(bundle, tmp_path, monkeypatch):
    copy = shutil.copytree(bundle.directory, tmp_path / "chest-xray")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BundleError, match="both a shipped bundle and a directory"):
        Bundle.open("chest-xray")
    assert Bundle.open("./chest-xray").directory.resolve() == copy


def test_newer_manifest_format_is_rejected(bundle, tmp_path):
    manifest = json.loads((bundle.directory / MANIFEST_FILENAME).read_text())
    (tmp_path / MANIFEST_FILENAME).write_text(json.dumps(manifest | {"format_version": 2}))
    with pytest.raises(SettingsError, match="format_version"):
        Bundle.open(tmp_path)
