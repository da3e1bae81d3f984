"""Reads PyTorch weights from a `model.safetensors`, as timm publishes them."""

import json
import math
from functools import partial
from pathlib import Path

import cv2
import keras
import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from core.config.validation import read_text
from core.domain.findings import Float32Array
from core.errors import SettingsError, get_first_line
from models.architecture import Backbone, Scaling
from training.pretrained.timm_layouts import LAYOUTS, Layout
from training.pretrained.weights import (
    IncompatibleWeightsError,
    LayerWeights,
    PretrainedWeights,
    build_scaling,
)

WEIGHTS_FILE = "model.safetensors"
CONFIG_FILE = "config.json"
TORCH_VARIABLES = {
    "kernel": "weight",
    "bias": "bias",
    "gamma": "weight",
    "beta": "bias",
    "moving_mean": "running_mean",
    "moving_variance": "running_var",
    "scale": "gamma",
}
IGNORED_KEY_PARTS = {
    "AuxLogits",
    "classifier",
    "fc",
    "head",
    "mask_token",
    "num_batches_tracked",
    "pre_logits",
}


def get_layout(backbone: Backbone) -> Layout:
    """Return the timm layout of `backbone`. Raises SettingsError if it has none."""
    if backbone not in LAYOUTS:
        raise SettingsError(
            f'{backbone} takes only Keras\'s weights: name their notop .h5 file, or say "keras"'
        )
    return LAYOUTS[backbone]


def open_weights(backbone: Backbone, path: Path) -> PretrainedWeights:
    """Return lazily loaded weights from `path`, with the scaling of an adjacent config.json."""
    layout = get_layout(backbone)
    scaling = _read_config_scaling(path.with_name(CONFIG_FILE), layout) or layout.scaling
    return PretrainedWeights(
        backbone, str(path), scaling, partial(_read_layer_weights, path, layout)
    )


def _read_config_scaling(path: Path, layout: Layout) -> Scaling | None:
    """Return the input scaling in the config file at `path`, if any.

    Rejects another architecture with the same shapes, such as `tf_efficientnet_b0`.
    """
    if not path.is_file():
        return None
    try:
        config = json.loads(read_text(path))
        if "pretrained_cfg" not in config:
            return None
        if config["architecture"] != layout.architecture:
            raise SettingsError(
                f"{path}: is for {config['architecture']}, not {layout.architecture}"
            )
        pretrained_config = config["pretrained_cfg"]
        return build_scaling(pretrained_config["mean"], pretrained_config["std"])
    except (KeyError, TypeError, ValueError) as error:
        raise SettingsError(f"{path}: not a timm configuration: {get_first_line(error)}") from error


def _read_layer_weights(path: Path, layout: Layout, backbone: keras.Model) -> LayerWeights:
    try:
        unused = layout.to_timm(load_file(path))
        values = {
            layer.name: [
                _pop_tensor(unused, layout, layer, variable.name) for variable in layer.weights
            ]
            for layer in backbone.layers
        }
    except KeyError as error:
        raise IncompatibleWeightsError(f"{error} is missing") from error
    except (OSError, SafetensorError, TypeError) as error:
        raise IncompatibleWeightsError(get_first_line(error)) from error
    # Reject unused tensors: a deeper network of the same family has all the required keys too.
    for key in unused:
        if IGNORED_KEY_PARTS.isdisjoint(key.split(".")):
            raise IncompatibleWeightsError(f"unexpected tensor {key!r}")
    return values


def _pop_tensor(
    tensors: dict[str, Float32Array], layout: Layout, layer: keras.Layer, variable: str
) -> Float32Array:
    """Remove the tensor for `variable` from `tensors`, and return it in Keras's axis order."""
    if variable in TORCH_VARIABLES:
        key = f"{layout.map_layer_name(layer.name)}.{TORCH_VARIABLES[variable]}"
    else:
        key = variable
    value = tensors.pop(key).astype(np.float32)
    if variable == "pos_embed":
        return _resize_position_embeddings(value, *layer.grid)
    if variable != "kernel":
        return value
    if isinstance(layer, keras.layers.Dense):
        return value.T
    if isinstance(layer, keras.layers.DepthwiseConv2D):
        return value.transpose(2, 3, 0, 1)
    return value.transpose(2, 3, 1, 0)


def _resize_position_embeddings(positions: Float32Array, rows: int, columns: int) -> Float32Array:
    """Interpolate the patch embeddings to `rows` by `columns`. The class token stays first."""
    class_embedding, patch_embeddings = positions[0, :1], positions[0, 1:]
    grid_size = math.isqrt(len(patch_embeddings))
    planes = [
        cv2.resize(
            plane.reshape(grid_size, grid_size), (columns, rows), interpolation=cv2.INTER_CUBIC
        )
        for plane in patch_embeddings.T
    ]
    resized = np.reshape(planes, (-1, rows * columns)).T
    return np.concatenate([class_embedding, resized], dtype=np.float32)[np.newaxis]
