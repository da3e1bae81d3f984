"""Layers and types that several backbones share."""

import math
from typing import Any

import keras
from keras import ops

Tensor = Any
Shape = tuple[int, int, int]


def gelu(x: Tensor) -> Tensor:
    """The exact GELU. Keras's own uses `Erfc`, which OpenVINO does not fuse."""
    return x * (ops.erf(x / math.sqrt(2)) + 1) * 0.5


def apply_layer_norm(x: Tensor, name: str) -> Tensor:
    """Apply a new layer normalisation called `name` to `x`."""
    return keras.layers.LayerNormalization(epsilon=1e-6, name=name)(x)


def apply_mlp(x: Tensor, name: str) -> Tensor:
    """Apply a two-layer MLP with a 4x hidden width at each position."""
    width = x.shape[-1]
    x = keras.layers.Dense(4 * width, activation=gelu, name=f"{name}.fc1")(x)
    return keras.layers.Dense(width, name=f"{name}.fc2")(x)


class LayerScale(keras.Layer):  # type: ignore[misc]
    """A learnt per-channel scale, initialised near zero so a new block is almost the identity."""

    def build(self, shape: tuple[int, ...]) -> None:
        initializer = keras.initializers.Constant(1e-6)
        self.scale = self.add_weight(name="scale", shape=shape[-1:], initializer=initializer)

    def call(self, x: Tensor) -> Tensor:
        return x * self.scale
