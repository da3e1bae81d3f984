"""Converts a Keras model to an OpenVINO graph."""

from pathlib import Path

import keras
import openvino
import tensorflow as tf

from core.errors import SettingsError
from models.accelerator import IS_JAX


def check_backend() -> None:
    """Raise SettingsError unless the Keras backend is TensorFlow."""
    if IS_JAX:
        raise SettingsError(
            "only TensorFlow can write a graph: run the same command without KERAS_BACKEND=jax, "
            "which resumes at this step"
        )


def convert_to_openvino(model: keras.Model, batch: int) -> openvino.Model:
    """Convert a single-input float32 `model` for batch size `batch`, preserving output order."""
    check_backend()
    images = tf.TensorSpec((batch, *model.input.shape[1:]), name="images")
    forward = tf.function(lambda x: keras.tree.flatten(model(x, training=False)), autograph=False)
    traced = forward.get_concrete_function(images)
    # Unless the outputs are named, every swish activation adds one of its own.
    outputs = [output.name for output in traced.outputs]
    return openvino.convert_model(traced, output=outputs, share_weights=False)


def write_cpu_graph(graph: keras.Model, path: Path) -> openvino.Model:
    """Save `graph` at `path` in OpenVINO format, with batch size 1 and float16 constants.

    Returns the converted model, whose constants are still float32.
    """
    converted = convert_to_openvino(graph, batch=1)
    openvino.save_model(converted, path, compress_to_fp16=True)
    return converted
