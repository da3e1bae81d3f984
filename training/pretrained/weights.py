"""Format-independent pretrained weights, and loading them into a backbone."""

from collections.abc import Callable
from dataclasses import dataclass

import keras
import numpy as np

from core.domain.findings import Float32Array
from core.errors import SettingsError, get_first_line
from models.architecture import Backbone, Scaling

LayerWeights = dict[str, list[Float32Array]]
"""Variable values by layer name, in Keras's variable order and axis order."""


def build_scaling(mean: list[float], std: list[float]) -> Scaling:
    """Convert a `mean` and `std` for pixel values in [0, 1] to a Scaling for [0, 255]."""
    return Scaling.model_validate(
        {
            "mean": tuple(255 * value for value in mean),
            "spread": tuple(255 * value for value in std),
        }
    )


IMAGENET = build_scaling([0.485, 0.456, 0.406], [0.229, 0.224, 0.225])
PLUS_MINUS_ONE = build_scaling([0.5] * 3, [0.5] * 3)
CAFFE = Scaling(mean=(103.939, 116.779, 123.68), spread=(1, 1, 1))  # BGR order


class IncompatibleWeightsError(Exception):
    """The weights are damaged, incomplete or made for another network."""


@dataclass(frozen=True)
class PretrainedWeights:
    backbone: Backbone
    source: str
    scaling: Scaling
    """The scaling of the three-channel input that the weights were trained with."""
    read: Callable[[keras.Model], LayerWeights]

    def load_into(self, backbone: keras.Model) -> None:
        """Set the weights of `backbone`. Raises SettingsError if they are incompatible."""
        layers = [layer for layer in backbone.layers if layer.weights]
        try:
            values = self.read(backbone)
            if backbone.input.shape[-1] == 1:
                first_layer_weights = values[layers[0].name]
                first_layer_weights[0] = self._convert_kernel_to_grayscale(first_layer_weights[0])
            for layer in layers:
                layer.set_weights(values[layer.name])
        except (IncompatibleWeightsError, ValueError) as error:
            raise SettingsError(
                f"{self.source}: not {self.backbone} weights: {get_first_line(error)}"
            ) from error

    def _convert_kernel_to_grayscale(self, kernel: Float32Array) -> Float32Array:
        """Sum an RGB kernel into one channel, for standardised input with ImageNet's contrast."""
        contrast = np.divide(IMAGENET.spread, self.scaling.spread, dtype=np.float32)
        return np.asarray((kernel * contrast[:, np.newaxis]).sum(axis=2, keepdims=True))
