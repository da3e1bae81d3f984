"""GPU queries and compilation, on TensorFlow or, if `KERAS_BACKEND` selects it, on JAX."""

from collections.abc import Callable
from functools import partial
from typing import Any

import keras
import numpy as np

from core.domain.findings import Float32Array

MIN_BFLOAT16_COMPUTE_CAPABILITY = 8

IS_JAX = keras.backend.backend() == "jax"
if IS_JAX:
    import jax
else:
    import tensorflow as tf


def has_gpu() -> bool:
    """Return True if the backend detects a GPU."""
    return bool(_list_gpus())


def gpu_has_bfloat16() -> bool:
    """Return True if the first GPU supports bfloat16. Requires `has_gpu()`."""
    gpu = _list_gpus()[0]
    if IS_JAX:
        return float(gpu.compute_capability) >= MIN_BFLOAT16_COMPUTE_CAPABILITY
    major, _ = tf.config.experimental.get_device_details(gpu).get("compute_capability", (0, 0))
    return bool(major >= MIN_BFLOAT16_COMPUTE_CAPABILITY)


def disable_tf32() -> None:
    """Disable TensorFloat-32, which rounds matrix multiplication inputs to a 10-bit mantissa."""
    if IS_JAX:
        jax.config.update("jax_default_matmul_precision", "highest")
    else:
        tf.config.experimental.enable_tensor_float_32_execution(False)


def compile_model(model: keras.Model) -> Callable[[Float32Array], list[Float32Array]]:
    """Return a function that runs `model`, compiled by XLA. JAX compiles its weights as constants.

    On JAX, `predict_on_batch` reassigns every variable, which takes longer than inference on a GPU.
    """
    call_model = partial(model, training=False)
    compiled = jax.jit(call_model) if IS_JAX else tf.function(call_model, jit_compile=True)
    return lambda images: [np.asarray(output) for output in compiled(images)]


def _list_gpus() -> list[Any]:
    if IS_JAX:
        return [device for device in jax.devices() if device.platform == "gpu"]
    return list(tf.config.list_physical_devices("GPU"))
