"""The weights that Keras publishes for `keras.applications`, as "notop" .h5 files."""

from functools import partial

import keras

from core.errors import SettingsError, get_first_line
from models.architecture import Backbone, Scaling
from models.backbones.applications import build_unpatched_application
from training.pretrained.weights import (
    CAFFE,
    IMAGENET,
    PLUS_MINUS_ONE,
    LayerWeights,
    PretrainedWeights,
)

KERAS_DOWNLOAD_SOURCE = "keras"
PUBLISHED_SHAPE = (224, 224, 3)
# The other backbones are patched to match PyTorch, so Keras's weights do not fit them.
SCALINGS: dict[Backbone, Scaling] = {
    "densenet121": IMAGENET,
    "efficientnet-b7": IMAGENET,
    "efficientnet-v2-b0": IMAGENET,
    "mobilenet": PLUS_MINUS_ONE,
    "nasnet-mobile": PLUS_MINUS_ONE,
    "vgg16": CAFFE,
    "vgg19": CAFFE,
    "xception": PLUS_MINUS_ONE,
}


def open_weights(backbone: Backbone, source: str) -> PretrainedWeights:
    """Return lazily loaded weights. `source` is an .h5 path, or "keras" to download them."""
    if backbone not in SCALINGS:
        raise SettingsError(
            f"{backbone} does not take Keras's weights: name a hub model, "
            "or a directory with a model.safetensors"
        )
    return PretrainedWeights(
        backbone, source, SCALINGS[backbone], partial(_read_layer_weights, backbone, source)
    )


def _read_layer_weights(name: Backbone, source: str, _: keras.Model) -> LayerWeights:
    """Load through the unpatched Keras network, because .h5 files match layers by order."""
    try:
        original = build_unpatched_application(
            name, PUBLISHED_SHAPE, "imagenet" if source == KERAS_DOWNLOAD_SOURCE else source
        )
    except Exception as error:  # Keras reports a failed download as a bare Exception
        raise SettingsError(
            f"{source}: cannot load {name} weights: {get_first_line(error)}"
        ) from error
    return {layer.name: layer.get_weights() for layer in original.layers}
