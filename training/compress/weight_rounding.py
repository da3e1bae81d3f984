"""Rounds the 8-bit weights of pointwise convolutions so that their errors cancel on real inputs.

This is the method of GPTQ (Frantar et al. 2022): each input channel's rounding error is offset by
changing the weights of the correlated channels that are not yet rounded.
"""

from collections.abc import Iterator, Sequence

import numpy as np
import openvino
import openvino.opset13
from numpy.typing import NDArray

from core.domain.findings import Float32Array

DAMPING_FRACTION = 0.01
"""Added to the diagonal of each moment matrix, as a fraction of its mean."""
MAX_CODE = 255

Matrix = NDArray[np.float64]


def get_pointwise_weights(model: openvino.Model) -> dict[str, Matrix]:
    """Return the weights of each 1 by 1 convolution by name, as outputs by inputs."""
    return {
        operation.get_friendly_name(): constants[0].data[..., 0, 0].astype(np.float64)
        for operation in model.get_ops()
        if operation.get_type_name() == "Convolution"
        and len(constants := [*_find_constants(operation.input_value(1).get_node())]) == 1
        and constants[0].data.shape[2:] == (1, 1)
    }


def improve_rounding(
    model: openvino.Model, weights: dict[str, Matrix], inputs: Sequence[Float32Array]
) -> None:
    """Replace the codes in the compressed `model` of the layers whose float `weights` are given."""
    layers = [
        (operation, constants)
        for operation in model.get_ops()
        if operation.get_friendly_name() in weights
        and len(constants := [*_find_constants(operation.input_value(1).get_node())]) == 3
    ]
    if not layers:
        return
    moments = _compute_input_moments(model, [operation for operation, _ in layers], inputs)
    for (operation, (codes, zero_points, scales)), moment in zip(layers, moments, strict=True):
        layer_weights = weights[operation.get_friendly_name()]
        exact_codes = layer_weights / scales.data[..., 0, 0] + zero_points.data[..., 0, 0]
        rounded = round_with_feedback(exact_codes, moment).astype(np.uint8)
        replacement = openvino.opset13.constant(rounded.reshape(codes.data.shape))
        codes.output(0).replace(replacement.output(0))


def round_with_feedback(values: Matrix, moment: Matrix) -> Matrix:
    """Round `values` to codes, for inputs whose matrix of second moments is `moment`."""
    damping = DAMPING_FRACTION * moment.diagonal().mean() + np.finfo(np.float32).tiny
    factor = np.linalg.cholesky(np.linalg.inv(moment + damping * np.eye(len(moment))), upper=True)
    rounded = np.empty(values.T.shape)
    errors = np.empty(values.T.shape)
    for index, column in enumerate(values.T):
        corrected = column - factor[:index, index] @ errors[:index]
        rounded[index] = np.rint(corrected).clip(0, MAX_CODE)
        errors[index] = (corrected - rounded[index]) / factor[index, index]
    return np.ascontiguousarray(rounded.T)


def _compute_input_moments(
    model: openvino.Model, operations: Sequence[openvino.Node], inputs: Sequence[Float32Array]
) -> list[Matrix]:
    sources = [operation.input_value(0) for operation in operations]
    probe = openvino.Model(sources, model.get_parameters())
    compiled = openvino.Core().compile_model(probe, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    moments = [np.zeros((source.shape[1],) * 2) for source in sources]
    for image in inputs:
        results = compiled(image)
        for index, moment in enumerate(moments):
            channels = results[index].reshape(len(moment), -1)
            moment += channels @ channels.T
    return moments


def _find_constants(node: openvino.Node) -> Iterator[openvino.Node]:
    """Yield the constants that `node` is computed from, in the order of the inputs."""
    if node.get_type_name() == "Constant":
        yield node
    for source in node.input_values():
        yield from _find_constants(source.get_node())
