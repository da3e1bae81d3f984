"""Every backbone builds, trains and serves a heat map that matches reference Grad-CAM."""

from contextlib import contextmanager
from typing import get_args

import keras
import numpy as np
import pytest
import tensorflow as tf

from core.errors import SettingsError
from models.architecture import Backbone
from models.backbones import build_attention_map, build_backbone
from models.engines import OpenVinoEngine
from models.export import convert_to_openvino, write_cpu_graph
from models.manifest import ModelSpec
from models.network import Network

# The smallest sizes that give a heat map of three by three or more.
SIZES = {"dinov2-small": 42, "inception-v3": 139, "small-cnn": 32, "vit-small": 48}
DEFAULT_SIZE = 96
# Gradients in bfloat16 are slow on a CPU. VGG has no statistics that depend on the input size.
TRAINING_SIZES = {"vgg16": 32, "vgg19": 32}
CONCEPT = {"title": "A", "meaning": "a", "code": {"value": "1", "scheme": "S", "meaning": "a"}}
TARGET = {"concept": CONCEPT, "positive": ["ill"], "negative": ["well"]}


def make_model_spec(backbone, size=None, **head):
    return ModelSpec(
        name="test",
        version="1",
        population="none",
        licence="none",
        backbone=backbone,
        preprocessing={"size": size or SIZES.get(backbone, DEFAULT_SIZE)},
        head=head,
        findings=dict.fromkeys("ab", TARGET),
    )


def make_noise(*shape):
    return np.random.default_rng(0).normal(size=shape).astype(np.float32)


@contextmanager
def mixed_precision():
    keras.config.set_dtype_policy("mixed_bfloat16")
    try:
        yield
    finally:
        keras.config.set_dtype_policy("float32")


def run_training_step(network, images):
    """Run one optimizer step, and return the gradient of the first kernel."""
    for layer in network.backbone.layers:
        if isinstance(layer, keras.layers.BatchNormalization):
            layer.momentum = 0.0  # with their initial statistics, deep random networks give zeros
    # Two findings with opposite weights, so every position is positive in one heat map.
    channels = network.backbone.output.shape[-1]
    network.model.get_layer("head").kernel.assign(
        make_noise(channels, 1) * [1, -1] / np.sqrt(channels)
    )
    truths = np.eye(len(images), 2, dtype=np.float32)
    with tf.GradientTape() as tape:
        logits = network.model(images, training=True)
        loss = keras.losses.binary_crossentropy(truths, logits, from_logits=True)
    variables = network.model.trainable_variables
    gradients = tape.gradient(loss, variables)
    keras.optimizers.SGD(1e-4, global_clipnorm=1).apply(gradients, variables)
    return gradients[0].numpy()


def compute_reference_grad_cam(network, images):
    features = network.backbone(images, training=False)
    output_layer = network.model.get_layer("head")
    with tf.GradientTape(persistent=True) as tape:
        tape.watch(features)
        logits = tf.unstack(output_layer(tf.reduce_mean(features, axis=(1, 2))), axis=1)
    weights = [np.mean(tape.gradient(logit, features), axis=(1, 2)) for logit in logits]
    return np.transpose(logits), np.einsum("irck,fik->ircf", features, weights).clip(min=0)


def run_openvino(graph, images):
    import openvino  # only after `models`, which turns its telemetry off

    compiled = openvino.compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    return compiled(images).to_tuple()


@pytest.mark.parametrize("backbone", sorted({*get_args(Backbone)} - {"efficientnet-b7"}))
def test_trains_in_mixed_precision_and_serves_reference_grad_cam(backbone, tmp_path):
    keras.utils.set_random_seed(0)
    spec = make_model_spec(backbone)
    images = make_noise(4, *spec.preprocessing.shape)
    training_spec = make_model_spec(backbone, TRAINING_SIZES.get(backbone))
    with mixed_precision():
        trained = Network(training_spec)
    assert trained.backbone.output.dtype == "bfloat16"
    training_images = make_noise(4, *training_spec.preprocessing.shape)
    assert 0 < np.abs(run_training_step(trained, training_images)).max() < np.inf

    # A second build has the same variable names, although Keras's name counter has advanced.
    assert len(trained.get_variables()) == len(trained.model.weights)
    trained.save(tmp_path / "weights")
    served = Network.from_weights(spec, tmp_path / "weights")
    for layer in served.backbone.layers:
        assert not isinstance(layer, keras.Model | keras.layers.Rescaling)

    # Uncompressed, as a deep random network magnifies rounding; test_pretrained.py compresses.
    logits, heat_maps = run_openvino(
        convert_to_openvino(served.build_serving_graph(), len(images)), images
    )
    expected_logits, expected_heat_maps = compute_reference_grad_cam(served, images)
    assert np.corrcoef(heat_maps.ravel(), expected_heat_maps.ravel())[0, 1] >= 0.999
    assert logits == pytest.approx(expected_logits, abs=0.01)


def test_efficientnet_b7_builds():
    """Only built: it shares B0's code, and takes minutes to train and convert."""
    assert Network(make_model_spec("efficientnet-b7")).backbone.output.shape == (None, 3, 3, 2560)


def test_the_served_attention_map_is_the_rollout(tmp_path):
    network = Network(make_model_spec("vit-small", heat_map="attention"))
    backbone = network.backbone
    images = make_noise(2, 48, 48, 1)
    blocks = [backbone.get_layer(f"blocks.{index}.attn.weights").output for index in range(12)]
    rollout = np.eye(10)
    for weights in keras.Model(backbone.input, blocks)(images):
        rollout = (np.mean(weights, axis=1) + np.eye(10)) / 2 @ rollout
    expected = rollout[:, 1:, 1:].mean(axis=1).reshape(2, 3, 3, 1)

    write_cpu_graph(network.build_serving_graph(), tmp_path / "graph.xml")
    served = OpenVinoEngine(tmp_path / "graph.xml")(images)
    assert served.heat_maps[..., :1] == pytest.approx(expected, rel=0.01)


def test_only_a_transformer_has_an_attention_map():
    with pytest.raises(SettingsError, match="only a transformer"):
        build_attention_map(build_backbone("small-cnn", (32, 32, 1)))


def test_conversion_preserves_output_order_and_copies_weights():
    backbone = build_backbone("small-cnn", (32, 32, 3))
    images = make_noise(3, 32, 32, 3)
    model = keras.Model(backbone.input, [layer.output for layer in reversed(backbone.layers)])
    expected = model(images)
    graph = convert_to_openvino(model, batch=3)
    backbone.set_weights([weights + 1 for weights in backbone.get_weights()])
    for actual_output, expected_output in zip(run_openvino(graph, images), expected, strict=True):
        np.testing.assert_allclose(actual_output, expected_output, atol=1e-4)


@pytest.mark.parametrize(
    ("backbone", "size", "expected_message"),
    [
        ("inception-v3", 74, "at least 75"),
        ("xception", 64, "at least 71"),
        ("vgg16", 31, "at least 32"),
        ("vit-small", 200, "multiple of 16"),
        ("dinov2-small", 256, "multiple of 14"),
    ],
)
def test_unsupported_input_size_is_rejected(backbone, size, expected_message):
    with pytest.raises(SettingsError, match=expected_message):
        build_backbone(backbone, (size, size, 3))
