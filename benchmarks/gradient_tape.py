"""Reference Grad-CAM for the shipped networks, computed with `tf.GradientTape`."""

import math
from collections.abc import Callable, Sequence

import keras
import tensorflow as tf

from models.architecture import Preprocessing
from models.bundle import WEIGHTS_FILENAME, Bundle
from models.network import Network

LogitsAndHeatMaps = tuple[tf.Tensor, tf.Tensor]


def load_shipped_network(name: str) -> tuple[Network, Preprocessing]:
    """Return the Keras network of the shipped bundle `name`, and its preprocessing."""
    bundle = Bundle.open(name)
    network = Network(bundle.manifest)
    network.load(bundle.directory / WEIGHTS_FILENAME)
    return network, bundle.manifest.preprocessing


def build_reference_grad_cam(
    network: Network, column: int = 0
) -> Callable[[tf.Tensor], LogitsAndHeatMaps]:
    """Return a function that maps images to the logits and heat maps of the output `column`."""
    compute_grad_cams = build_reference_grad_cams(network, [column])
    return lambda images: compute_grad_cams(images)[0]


def build_reference_grad_cams(
    network: Network, columns: Sequence[int]
) -> Callable[[tf.Tensor], list[LogitsAndHeatMaps]]:
    """Return a function that maps images to the logits and heat maps of each of `columns`."""
    segments_opacity = network.head.outlines.shape[-1] > 1
    output_layer = network.model.get_layer("opacity_head" if segments_opacity else "head")
    feature_layer_output = output_layer.input if segments_opacity else network.backbone.output
    feature_model = keras.Model(network.backbone.input, feature_layer_output)
    # The CT network sums the odds of all positions, and the X-ray network averages them.
    offset = 0 if segments_opacity else math.log(math.prod(feature_layer_output.shape[1:3]))

    def compute_grad_cam(features: tf.Tensor, column: int) -> LogitsAndHeatMaps:
        with tf.GradientTape() as tape:
            tape.watch(features)
            logits = tf.reduce_logsumexp(output_layer(features)[0][..., column], (1, 2)) - offset
        weights = tf.reduce_mean(tape.gradient(logits, features), (1, 2), keepdims=True)
        return logits, tf.nn.relu(tf.reduce_sum(weights * features, -1))

    @tf.function
    def compute_grad_cams(images: tf.Tensor) -> list[LogitsAndHeatMaps]:
        features = feature_model(images, training=False)
        return [compute_grad_cam(features, column) for column in columns]

    return compute_grad_cams
