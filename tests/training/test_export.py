"""Each export format, run in its runtime as its description specifies, matches the worker."""

import json
import math
import re
import shlex
import sys

import cv2
import numpy as np
import pytest

from core.config.options import Device, ExportFormat
from core.errors import SettingsError
from models.bundle import Bundle
from models.classifier import Classifier
from tests.support.command import LUNGWARD, run_lungward
from tests.support.connections import build_strace_prefix, parse_traced_addresses
from tests.support.radiographs import get_chest_pixels
from tests.support.requirements import REPOSITORY
from training.export.description import describe_bundle
from training.export.formats import export_bundle


def preprocess_from_description(image, steps):
    parameters = {key: value for step in steps for key, value in step.items()}
    centre = np.s_[
        parameters["margin"] : -parameters["margin"], parameters["margin"] : -parameters["margin"]
    ]
    enlarged_shape = np.maximum(image.shape, parameters.get("min_side", 0)).tolist()
    image = cv2.resize(image, enlarged_shape[::-1], interpolation=cv2.INTER_CUBIC)
    grayscale = cv2.resize(image, (parameters["size"],) * 2, interpolation=cv2.INTER_AREA).astype(
        float
    )
    grayscale = grayscale - grayscale[centre].mean()
    bands = []
    for sigma in parameters["sigmas"]:
        blurred = cv2.GaussianBlur(grayscale, (2 * math.ceil(2 * sigma) + 1,) * 2, sigma)
        bands.append(grayscale - blurred)
        grayscale = blurred
    total = sum(
        band * min(strength / np.abs(band[centre]).mean(), parameters["most_gain"])
        for band, strength in zip([*bands, grayscale], parameters["strength"], strict=True)
    )
    return np.float32(total / parameters["spread"])[np.newaxis, ..., np.newaxis]


def load_onnx_export(directory):
    import onnxruntime

    manual = (REPOSITORY / "docs/export.md").read_text()
    arguments = shlex.split(re.search(r"^lungward (.*)", manual, re.MULTILINE)[1])
    process = run_lungward(
        *arguments,
        cwd=directory,
        command=[*build_strace_prefix(directory / "trace", directory), LUNGWARD],
    )
    assert (process.returncode, parse_traced_addresses(directory / "trace")) == (0, set()), (
        process.stderr
    )
    session = onnxruntime.InferenceSession(directory / "chest.onnx")
    names = [output.name for output in session.get_outputs()]
    return lambda **inputs: dict(zip(names, session.run(names, inputs), strict=True))


def load_litert_export(directory):
    from ai_edge_litert.interpreter import Interpreter

    export_bundle(Bundle.open("chest-xray"), ExportFormat.LITERT, directory / "chest")
    return Interpreter(str(directory / "chest")).get_signature_runner("serving_default")


def load_saved_model_export(directory):
    import tensorflow as tf

    export_bundle(Bundle.open("chest-xray"), ExportFormat.SAVEDMODEL, directory / "1")
    return tf.saved_model.load(directory / "1").signatures["serving_default"]


@pytest.mark.parametrize(
    "load_runtime", [load_onnx_export, load_litert_export, load_saved_model_export]
)
def test_export_matches_worker(load_runtime, tmp_path):
    classifier = Classifier.open("chest-xray", Device.CPU)
    infer = load_runtime(tmp_path)
    description = json.loads(next(tmp_path.glob("*.json")).read_text())
    for image in (get_chest_pixels(), get_chest_pixels()[20:, :-10]):
        outputs = infer(images=preprocess_from_description(image, description["preprocessing"]))
        outputs = {name: np.asarray(output)[0] for name, output in outputs.items()}
        findings = classifier.classify(image)
        assert outputs.keys() == description["outputs"].keys()
        for finding in findings:
            name = f"{finding.name}_{'probability' if finding.thresholds else 'score'}"
            assert outputs[name] == pytest.approx(finding.score, abs=0.002)
        [mass] = (finding for finding in findings if finding.name == "mass")
        assert np.corrcoef(outputs["mass_heat_map"].flat, mass.heat_map.flat)[0, 1] > 0.99
        assert outputs["suitability"] > 0.5
    rotated = preprocess_from_description(
        np.rot90(get_chest_pixels()), description["preprocessing"]
    )
    assert infer(images=rotated)["suitability"][0] < 0.5


@pytest.mark.parametrize(("name", "has_study_rule"), [("chest-ct", True), ("chest-ct-1", False)])
def test_ct_description_gives_the_thresholds_of_a_study(name, has_study_rule):
    bundle = Bundle.open(name)
    description = describe_bundle(bundle)
    assert "single slices" in description["study"]["meaning"]
    described = description["study"]["findings"]["pneumonia"]
    finding = bundle.manifest.study_findings["pneumonia"]
    assert described["thresholds"] == finding.thresholds.model_dump()
    assert described["calibration"] == finding.calibration.model_dump()
    assert (described["calibration"] != described["slice_calibration"]) == has_study_rule
    assert "study" not in describe_bundle(Bundle.open("chest-xray"))


def test_existing_output_path_is_rejected(tmp_path):
    with pytest.raises(SettingsError, match="exists already"):
        export_bundle(Bundle.open("chest-ct"), ExportFormat.SAVEDMODEL, tmp_path)


@pytest.mark.parametrize(
    ("missing", "arguments"),
    [
        ("keras", "export chest-ct --format onnx"),
        ("nncf", "compress chest-ct --data d"),
        (
            "flwr",
            "federate server small-cnn --site a --site b "
            "--certificate /dev/null --key /dev/null --trusted /dev/null",
        ),
    ],
)
def test_missing_extra_gives_one_line_error(tmp_path, missing, arguments):
    code = f"import sys; sys.modules['{missing}'] = None; from cli.main import run; run()"
    argv = arguments.split()
    process = run_lungward(*argv, "--out", "o", cwd=tmp_path, command=[sys.executable, "-c", code])
    assert re.fullmatch(rf"lungward: {missing} is not .* '\.\[{argv[0]}\]' .*\n", process.stderr)
