"""Every engine is checked against its bundle's reference, and refused if it disagrees.

No test has a GPU: Keras runs on the CPU, and the selection tests replace the GPU's engine.
"""

import json
import logging
import os
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from core.config.options import Device, Precision
from core.config.settings import Settings
from core.errors import BundleError
from models import engine_selection
from models.bundle import GRAPH_FILENAME, REFERENCE_FILENAME, Bundle, write_manifest
from models.engine_check import check_engine
from models.engine_selection import select_engine
from models.engines import ModelOutputs, OpenVinoEngine
from models.reference import FLOAT32_TOLERANCE, read_reference, write_reference
from services.bundle_archive import archive_bundle
from services.context import AppContext
from services.diagnostics import CheckWarning, build_checks

SHIPPED_HASH_PREFIXES = {
    "chest-ct": "b8482fe69d62597b",
    "chest-ct-1": "003aa10f5b0fa556",
    "chest-xray": "634431c232c1e060",
    "chest-xray-1": "80cd14dfa3bce4b8",
}
BACKEND_SCRIPT = """
import json, os, sys
if os.environ["KERAS_BACKEND"] == "jax":
    sys.modules["tensorflow"] = None
from models import engine_selection, engines
from models.classifier import *
from models.reference import read_reference

engine_selection._get_gpu_unavailable_reason = lambda: None
engines.CT_BATCH_SIZE = 4  # a batch of 16 is slow on a CPU
for name in sys.argv[1:]:
    bundle = Bundle.open(name)
    engine, agreement, *_ = select_engine(bundle, Device.GPU)
    reference = read_reference(bundle)
    indices = [1, 0, 0, 1, 1, 0]  # a full batch and a padded one
    logits = engine(reference.inputs[indices]).logits
    assert np.allclose(logits, reference.weights.outputs.logits[indices], atol=1e-3)
    print(json.dumps([engine.name, engine.batch_size, agreement.deviation]))
assert os.environ["TF_FORCE_GPU_ALLOW_GROWTH"] == "true"
assert os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] == "false"
"""


class LookupEngine:
    """Returns the reference outputs of each input, after `corrupt` has changed each array."""

    name = "lookup-gpu"
    precision = "f32"
    batch_size = 16

    def __init__(self, bundle, corrupt=lambda array: array):
        self.reference = read_reference(bundle)
        self.corrupt = corrupt
        self.batch_sizes = set()

    def __call__(self, images):
        self.batch_sizes.add(len(images))
        indices = [int(np.array_equal(image, self.reference.inputs[1])) for image in images]
        return ModelOutputs(
            *(self.corrupt(array[indices]) for array in self.reference.weights.outputs)
        )


@pytest.fixture(scope="module")
def bundle():
    return Bundle.open("chest-ct")


@pytest.fixture
def bundle_copy(bundle, tmp_path):
    return Bundle.open(shutil.copytree(bundle.directory, tmp_path / "copy"))


@pytest.fixture
def caplog(caplog):
    # `nncf.set_log_level`, in an earlier test, also raises the level of pytest's handler.
    caplog.handler.setLevel(logging.NOTSET)
    return caplog


@pytest.fixture
def install_gpu(monkeypatch, bundle):
    """A function that makes a `LookupEngine` for the CT bundle the GPU's engine."""

    def install(*arguments):
        engine = LookupEngine(bundle, *arguments)
        monkeypatch.setattr(engine_selection, "_get_gpu_unavailable_reason", lambda: None)
        monkeypatch.setattr(engine_selection, "KerasEngine", lambda _: engine)
        return engine

    return install


@pytest.mark.parametrize("name", SHIPPED_HASH_PREFIXES)
def test_shipped_bundle_keeps_its_hash_and_detects_float16_constants(name):
    bundle = Bundle.open(name)
    assert bundle.sha256.startswith(SHIPPED_HASH_PREFIXES[name])
    engine, agreement, *_ = select_engine(bundle, Device.CPU)
    assert agreement.deviation < FLOAT32_TOLERANCE / 10
    reference = read_reference(bundle)
    # The graph's constants have a 10-bit mantissa, like the operands of TensorFloat-32.
    with pytest.raises(BundleError, match="disagrees with the reference outputs"):
        check_engine(engine, reference.inputs, reference.weights)


@pytest.mark.parametrize("backend", ["tensorflow", "jax"])
def test_keras_backend_agrees_with_the_references(backend):
    output = subprocess.check_output(
        [sys.executable, "-c", BACKEND_SCRIPT, "chest-xray", "chest-ct"],
        env=os.environ | {"KERAS_BACKEND": backend, "CUDA_VISIBLE_DEVICES": ""},
    )
    names, batch_sizes, deviations = zip(*map(json.loads, output.splitlines()), strict=True)
    assert (set(names), batch_sizes) == ({f"{backend}-cpu"}, (1, 4))
    assert max(deviations) < FLOAT32_TOLERANCE / 10


def test_fault_at_any_batch_index_is_detected(bundle):
    engine = LookupEngine(bundle)
    for target, source in np.random.default_rng(0).permutation([*np.ndindex(16, 16)])[:40]:

        def copy_row(array, target=target, source=source):
            if len(array) > 1:
                array[target] = np.nan if source == target else array[source]
            return array

        engine.corrupt = copy_row
        with pytest.raises(BundleError, match=f"at index {target} of a batch of 16"):
            check_engine(engine, engine.reference.inputs, engine.reference.weights)


def test_auto_selects_and_warms_up_a_gpu_that_agrees(bundle, install_gpu, caplog):
    engine = install_gpu()
    assert select_engine(bundle, Device.AUTO).engine is engine
    assert engine.batch_sizes == {1, 16}
    assert caplog.messages == [
        "device auto chose lookup-gpu for chest-ct:2: the GPU passed its check"
    ]


def raise_memory_error(_):
    raise MemoryError("out of memory\nallocator statistics")


@pytest.mark.parametrize(
    ("corrupt", "reason"),
    [
        (lambda array: array * 1.01, r"logits deviate by 0\.01 \(tolerance 0\.001\)"),
        (lambda array: array[:, ::-1] if array.ndim == 4 else array, "heat_maps deviate"),
        (lambda array: array[:1], "deviate by inf .* batch of 16"),
        (lambda array: array * np.nan, "deviate by inf"),
        (raise_memory_error, "MemoryError: out of memory"),
    ],
)
def test_faulty_gpu_is_refused_with_the_reason(bundle, install_gpu, caplog, corrupt, reason):
    install_gpu(corrupt)
    with pytest.raises(BundleError, match=f'device is "gpu", but .*{reason}'):
        select_engine(bundle, Device.GPU)
    assert select_engine(bundle, Device.AUTO).engine.name == "openvino-cpu"
    [record] = caplog.records
    assert record.levelno == logging.WARNING
    assert "the GPU is refused, because" in record.message


def test_auto_keeps_a_quantised_bundle_on_the_cpu(bundle_copy, install_gpu, caplog):
    install_gpu()
    manifest = bundle_copy.manifest.model_copy(update={"precision": Precision.INT8_WEIGHTS})
    write_manifest(manifest, bundle_copy.directory)
    assert select_engine(Bundle.open(bundle_copy.directory), Device.AUTO).engine.name.endswith(
        "cpu"
    )
    assert "quantised" in caplog.text


def test_cpu_that_disagrees_is_refused(bundle_copy):
    reference = read_reference(bundle_copy)
    write_reference(replace(reference, inputs=reference.inputs[::-1]), bundle_copy.directory)
    with pytest.raises(BundleError, match="cannot run on this CPU: openvino-cpu disagrees"):
        select_engine(bundle_copy, Device.AUTO)


def test_gpu_is_compared_with_the_graph_if_there_is_no_reference(bundle, bundle_copy, monkeypatch):
    (bundle_copy.directory / REFERENCE_FILENAME).unlink()
    assert Bundle.open(bundle_copy.directory).sha256 == bundle.sha256
    assert select_engine(bundle_copy, Device.CPU).agreement is None
    # The graph of version 1 has outputs of the same shapes, from other weights.
    monkeypatch.setattr(engine_selection, "_get_gpu_unavailable_reason", lambda: None)
    monkeypatch.setattr(engine_selection, "KerasEngine", lambda _: engine)
    engine = OpenVinoEngine(bundle.directory / GRAPH_FILENAME)
    assert select_engine(bundle_copy, Device.GPU).engine is engine
    engine = OpenVinoEngine(Bundle.open("chest-ct-1").directory / GRAPH_FILENAME)
    with pytest.raises(BundleError, match="disagrees"):
        select_engine(bundle_copy, Device.GPU)


def test_damaged_or_foreign_reference_is_rejected(bundle_copy):
    path = bundle_copy.directory / REFERENCE_FILENAME
    content = path.read_bytes()
    for damaged in (b"", b"text", content[:-100], content[:5000] + b"x" + content[5001:]):
        path.write_bytes(damaged)
        with pytest.raises(BundleError, match="npz: is unreadable or damaged"):
            read_reference(bundle_copy)
    shutil.copy(Bundle.open("chest-ct-1").directory / REFERENCE_FILENAME, path)
    with pytest.raises(BundleError, match="belongs to other weights"):
        select_engine(bundle_copy, Device.CPU)


def test_archive_gains_and_keeps_the_reference(bundle, bundle_copy, tmp_path):
    context = AppContext.open(Settings(data_dir=tmp_path / "data"))
    (bundle_copy.directory / REFERENCE_FILENAME).unlink()
    archived = archive_bundle(context, bundle_copy) / REFERENCE_FILENAME
    assert not archived.exists()
    for source in (bundle, bundle_copy):
        archive_bundle(context, source)
        assert archived.read_bytes() == (bundle.directory / REFERENCE_FILENAME).read_bytes()


def test_doctor_describes_each_engine_and_warns_of_a_refused_gpu(install_gpu, tmp_path):
    install_gpu()  # returns the CT model's outputs for the X-ray model too
    checks = build_checks(Settings(data_dir=tmp_path), str, running=False)
    [check] = [check for check in checks if check.name == "model"]
    measurements = r"deviation from the reference \S+ \(tolerance 1.0e-03\), [\d.]+ ms per image"
    with pytest.raises(
        CheckWarning,
        match=rf"^chest-xray 2 on openvino-cpu \(the GPU is refused, .*\): {measurements}\n"
        rf"chest-ct 2 on lookup-gpu \(the GPU passed its check\): {measurements}$",
    ):
        check.run()
