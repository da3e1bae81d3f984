"""Quantises a CPU graph to 8-bit integers with NNCF."""

import logging
import math
import random
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from io import StringIO
from pathlib import Path

import nncf
import numpy as np
import openvino

from analysis.image_io import read_image
from core.config.options import Precision
from core.domain.findings import Float32Array
from core.errors import UnsupportedImageError
from models.manifest import Manifest
from models.preprocess import preprocess_image
from training.compress.weight_rounding import get_pointwise_weights, improve_rounding
from training.data.sample import Sample

MAX_CALIBRATION_SAMPLES = 300
MAX_ROUNDING_SAMPLES = 32
MIN_QUANTISED_WEIGHT_COUNT = 10_000
"""Smaller layers hold about 2% of the weights, and cause most of the quantisation error."""
WEIGHTED_OPERATION_TYPES = ("Convolution", "GroupConvolution", "MatMul")


def quantise_graph(graph_path: Path, manifest: Manifest, samples: Sequence[Sample]) -> None:
    """Overwrite `graph_path` at `manifest.precision`. `samples` calibrate ranges or rounding."""
    if manifest.precision is Precision.F32:
        return
    nncf.set_log_level(logging.ERROR)
    model = openvino.Core().read_model(graph_path, config={"ENABLE_MMAP": False})
    inputs = _load_calibration_inputs(manifest, samples)
    with redirect_stdout(StringIO()):  # suppresses NNCF's progress bars
        if manifest.precision is Precision.INT8_WEIGHTS:
            weights = get_pointwise_weights(model)
            model = nncf.compress_weights(
                model,
                mode=nncf.CompressWeightsMode.INT8_ASYM,
                ignored_scope=nncf.Scope(names=_list_small_layers(model), validate=False),
            )
            improve_rounding(model, weights, inputs[:MAX_ROUNDING_SAMPLES])
        else:
            preset = nncf.QuantizationPreset.MIXED
            model = nncf.quantize(
                model, nncf.Dataset(inputs), preset=preset, subset_size=len(inputs)
            )
    openvino.save_model(model, graph_path, compress_to_fp16=True)


def _list_small_layers(model: openvino.Model) -> list[str]:
    """Return the names of the layers with fewer than `MIN_QUANTISED_WEIGHT_COUNT` weights."""
    return [
        operation.get_friendly_name()
        for operation in model.get_ops()
        if operation.get_type_name() in WEIGHTED_OPERATION_TYPES
        and math.prod(operation.input(1).get_partial_shape().get_min_shape())
        < MIN_QUANTISED_WEIGHT_COUNT
    ]


def _load_calibration_inputs(manifest: Manifest, samples: Sequence[Sample]) -> list[Float32Array]:
    inputs = []
    for sample in random.Random(0).sample(samples, min(len(samples), MAX_CALIBRATION_SAMPLES)):
        with suppress(UnsupportedImageError):
            image = read_image(sample.path, crop=not manifest.is_ct).image
            inputs.append(preprocess_image(image, manifest.preprocessing)[np.newaxis])
    return inputs
