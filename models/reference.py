"""A bundle's reference: synthetic inputs, and the outputs that an engine must give for them.

The manifest does not list the file, so a bundle has the same hash with and without it. Instead,
the file records the hashes of the weights and graph from which it was computed.
"""

import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np

from core.config.options import Precision
from core.domain.findings import Float32Array
from core.errors import BundleError
from models.bundle import GRAPH_FILENAME, REFERENCE_FILENAME, Bundle, hash_files
from models.engines import ModelOutputs, OpenVinoEngine
from models.reference_images import build_reference_inputs

FLOAT32_TOLERANCE = 1e-3
"""Float32 engines differ by up to 2e-5 in `compute_deviations`; float16 constants add 3e-3."""
MIN_OUTPUT_SCALE = 0.1
"""Keeps a relative deviation meaningful for an output that is almost zero everywhere."""
GRAPH_TO_WEIGHTS_TOLERANCES = {
    Precision.F32: 0.03,
    Precision.INT8_WEIGHTS: 0.2,
    Precision.INT8: 0.5,
}
"""How far the graph's rounded or quantised constants move its outputs from the weights'."""
QUANTISATION_ERROR_FACTOR = 2
"""CPUs round integer arithmetic differently, and each is within the quantisation error."""
MAX_QUANTISED_TOLERANCE = 0.25


class ExpectedOutputs(NamedTuple):
    """The outputs for the reference inputs, one row per input."""

    outputs: ModelOutputs
    extra_tolerance: float = 0

    @property
    def tolerance(self) -> float:
        """The largest permitted result of `compute_deviations`."""
        return FLOAT32_TOLERANCE + self.extra_tolerance


@dataclass(frozen=True)
class Reference:
    """Preprocessed inputs, with the outputs of the CPU graph and those of the Keras weights."""

    inputs: Float32Array
    graph: ExpectedOutputs
    weights: ExpectedOutputs


def compute_deviations(actual: ModelOutputs, expected: ModelOutputs) -> dict[str, Float32Array]:
    """Return each row's largest difference, as a fraction of the largest expected magnitude.

    The keys are the fields of ModelOutputs. A missing, misshapen or non-finite output gives inf.
    """
    deviations = {}
    for name, array, expected_array in zip(ModelOutputs._fields, actual, expected, strict=True):
        if expected_array is None:
            continue
        if array is None or array.shape != expected_array.shape:
            differences = np.full(expected_array.shape, np.inf)
        else:
            scale = max(float(np.abs(expected_array).max()), MIN_OUTPUT_SCALE)
            differences = np.abs(array - expected_array) / scale
        row_maxima = differences.reshape(len(differences), -1).max(axis=1)
        deviations[name] = np.where(np.isnan(row_maxima), np.inf, row_maxima)
    return deviations


def read_or_compute_reference(bundle: Bundle) -> Reference:
    """Return the bundle's reference or, if it has none, one computed by its graph on this CPU."""
    if reference := read_reference(bundle):
        return reference
    inputs = build_reference_inputs(bundle.manifest)
    outputs = OpenVinoEngine(bundle.directory / GRAPH_FILENAME)(inputs)
    precision = bundle.manifest.precision
    tolerance = GRAPH_TO_WEIGHTS_TOLERANCES[precision]
    return Reference(
        inputs,
        graph=ExpectedOutputs(
            outputs, 0 if precision is Precision.F32 else MAX_QUANTISED_TOLERANCE
        ),
        weights=ExpectedOutputs(outputs, tolerance),
    )


def derive_quantised_reference(reference: Reference, graph_path: Path) -> Reference:
    """Return `reference` with the outputs of the quantised graph at `graph_path`."""
    outputs = OpenVinoEngine(graph_path)(reference.inputs)
    deviations = compute_deviations(outputs, reference.graph.outputs)
    quantisation_error = max(float(rows.max()) for rows in deviations.values())
    tolerance = min(QUANTISATION_ERROR_FACTOR * quantisation_error, MAX_QUANTISED_TOLERANCE)
    return replace(reference, graph=ExpectedOutputs(outputs, tolerance))


def read_reference(bundle: Bundle) -> Reference | None:
    """Return the reference that `bundle` carries, or None if it has none."""
    if not (bundle.directory / REFERENCE_FILENAME).exists():
        return None
    return read_reference_file(bundle.directory, bundle.manifest.sha256)


def read_reference_file(directory: Path, expected_hashes: Mapping[str, str]) -> Reference:
    """Return the reference in `directory`.

    Raises BundleError if it is damaged, or was not computed from files with `expected_hashes`.
    """
    path = directory / REFERENCE_FILENAME
    try:
        with path.open("rb") as file, np.load(file) as arrays:
            hashes = json.loads(arrays["sha256"].item())
            reference = Reference(
                arrays["inputs"].astype(np.float32),
                _read_expected_outputs(arrays, "graph"),
                _read_expected_outputs(arrays, "weights"),
            )
    except (OSError, EOFError, KeyError, ValueError, BadZipFile, zlib.error) as error:
        raise BundleError(f"{path}: is unreadable or damaged; restore the bundle") from error
    if not hashes.items() <= expected_hashes.items():
        raise BundleError(f"{path}: belongs to other weights or another graph; restore the bundle")
    return reference


def write_reference(reference: Reference, directory: Path) -> None:
    """Write `reference` for the weights and graph that are in `directory`."""
    arrays: dict[str, Any] = {
        "sha256": json.dumps(hash_files(directory)),
        "inputs": reference.inputs.astype(np.float16),
    }
    for prefix, expected in {"graph": reference.graph, "weights": reference.weights}.items():
        fields = {**expected.outputs._asdict(), "extra_tolerance": expected.extra_tolerance}
        arrays |= {f"{prefix}.{name}": value for name, value in fields.items() if value is not None}
    np.savez_compressed(directory / REFERENCE_FILENAME, **arrays)


def _read_expected_outputs(arrays: Any, prefix: str) -> ExpectedOutputs:
    outputs = ModelOutputs(
        arrays[f"{prefix}.logits"],
        arrays[f"{prefix}.heat_maps"],
        arrays.get(f"{prefix}.mask_logits"),
    )
    return ExpectedOutputs(outputs, float(arrays[f"{prefix}.extra_tolerance"]))
