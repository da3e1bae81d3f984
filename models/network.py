"""The Keras network and its serving graph, from which every engine's graph is derived."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

import keras
import numpy as np
from safetensors.numpy import load_file, save

from models.backbones import build_backbone
from models.backbones.layers import Tensor
from models.logsumexp_head import LogSumExpHead
from models.lung_head import LungHead
from models.manifest import ModelSpec
from models.pooling_head import PoolingHead


class Network:
    """A backbone and a head, built as a Keras functional model."""

    def __init__(self, identity: ModelSpec) -> None:
        self.backbone = build_backbone(identity.backbone, identity.preprocessing.shape)
        self.head = head = _build_head(identity, self.backbone)
        outputs = head.logits if head.outlines is None else [head.logits, head.outlines]
        self.model = keras.Model(self.backbone.input, outputs)

    @classmethod
    def from_weights(cls, identity: ModelSpec, path: Path) -> Self:
        """Build the network, with the variables of the safetensors file at `path`."""
        with _skip_random_kernels():
            network = cls(identity)
        network.load(path)
        return network

    def build_serving_graph(self) -> keras.Model:
        """Return a model that computes logits and heat maps in one forward pass."""
        return keras.Model(self.backbone.input, self.head.get_serving_outputs())

    def get_variables(self) -> dict[str, keras.Variable]:
        """Return all variables by "layer/variable", the keys of weights.safetensors."""
        return {
            f"{layer.name}/{variable.name}": variable
            for layer in self.model.layers
            for variable in layer.weights
        }

    def save(self, path: Path) -> None:
        """Write the variables to `path` in safetensors format."""
        path.write_bytes(
            save(
                {
                    name: _downcast_for_storage(variable.numpy())
                    for name, variable in self.get_variables().items()
                }
            )
        )

    def load(self, path: Path) -> None:
        """Read the variables from the safetensors file at `path`."""
        stored = load_file(path)
        for name, variable in self.get_variables().items():
            variable.assign(stored[name].astype(np.float32))


@contextmanager
def _skip_random_kernels() -> Iterator[None]:
    """Initialise kernels to zero in the block.

    JAX compiles a random number generator for each kernel shape, which takes most of its start-up.
    """
    initializer = keras.initializers.VarianceScaling
    original_call = initializer.__call__
    initializer.__call__ = lambda _, shape, dtype=None: np.zeros(shape, np.float32)
    try:
        yield
    finally:
        initializer.__call__ = original_call


def _build_head(
    identity: ModelSpec, backbone: keras.Model
) -> LogSumExpHead | LungHead | PoolingHead:
    if identity.head.pooling == "logsumexp":
        return LogSumExpHead(identity, backbone)
    return (LungHead if identity.head.segments_lungs else PoolingHead)(identity, backbone)


def _downcast_for_storage(values: Tensor) -> Tensor:
    """Convert to float16 to halve the file size, unless a value (such as a variance) overflows."""
    fits = np.abs(values).max() < np.finfo(np.float16).max
    return np.ascontiguousarray(values, np.float16 if fits else np.float32)
