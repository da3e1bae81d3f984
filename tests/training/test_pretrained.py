"""Pretrained weights reproduce the reference features, and invalid weights raise an error."""

import json
from dataclasses import replace
from typing import get_args

import keras
import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from core.errors import SettingsError
from models.architecture import Backbone
from models.backbones import build_backbone
from models.export import write_cpu_graph
from tests.support.requirements import require_hub_weights
from training.pretrained import DEFAULT_WEIGHTS, find_weights
from training.pretrained.weights import CAFFE, IMAGENET, PLUS_MINUS_ONE

# Statistics of the features of `make_wave_image(224)`, from timm 1.1 (DINOv2: transformers 5.27).
REFERENCE_STATISTICS = {
    "convnext-tiny": (0.2863, 0.3451, 0.2170, 0.9649),
    "densenet121": (1.0508, 0.8745, 0.8745, 11.0005),
    "dinov2-small": (2.4764, 2.3535, 2.2590, 10.5027),
    "efficientnet-b0": (0.5847, 0.7796, 0.9632, 3.0785),
    "efficientnet-v2-b0": (0.5895, 1.3210, 0.8800, 3.1338),
    "inception-v3": (0.7206, 0.5588, 0.2862, 6.2314),
    "mobilenet-v2": (0.6165, 0.6579, 0.5439, 3.1821),
    "resnet50": (0.2072, 0.0178, 0.2766, 2.7856),
    "vgg16": (0.7207, 1.0418, 1.3212, 3.3761),
    "vit-small": (2.3230, 2.0440, 2.3508, 10.9296),
}
SMALL_SHAPE = (32, 32, 3)


def make_wave_image(size):
    rows, columns = np.mgrid[:size, :size][..., np.newaxis]
    grayscale = 127.5 + 127.5 * np.sin(rows / 5 + columns**2 / 900) * np.cos(columns / 11)
    return grayscale[np.newaxis]


def apply_scaling(grayscale, scaling):
    return ((grayscale - scaling.mean) / scaling.spread).astype(np.float32)


def compute_feature_statistics(features):
    """Return four statistics. Those of the corners detect incorrect padding."""
    return features.std(), features[0, 0].std(), features[-1, -1].std(), features[2, 3].max()


def load_backbone(weights, shape):
    backbone = build_backbone(weights.backbone, shape)
    weights.load_into(backbone)
    return backbone


@pytest.fixture
def mobilenet_tensors():
    return load_file(require_hub_weights("mobilenet-v2").source)


def test_every_backbone_but_the_small_cnn_has_default_weights():
    assert set(get_args(Backbone)) - set(DEFAULT_WEIGHTS) == {"small-cnn"}


@pytest.mark.parametrize("name", REFERENCE_STATISTICS)
def test_features_match_pytorch_and_survive_half_precision(name, tmp_path):
    import openvino  # only after `models`, which turns its telemetry off

    weights = require_hub_weights(name)
    backbone = load_backbone(weights, (224, 224, 3))
    images = apply_scaling(make_wave_image(224), weights.scaling)
    features = backbone(images).numpy()
    assert compute_feature_statistics(features[0]) == pytest.approx(
        REFERENCE_STATISTICS[name], abs=1e-3
    )

    write_cpu_graph(backbone, tmp_path / "graph.xml")
    serve = openvino.compile_model(
        tmp_path / "graph.xml", "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
    )
    assert np.corrcoef(serve(images)[0].ravel(), features.ravel())[0, 1] >= 0.999


@pytest.mark.parametrize("scaling", [IMAGENET, PLUS_MINUS_ONE, CAFFE])
def test_grayscale_kernel_matches_rgb_at_imagenet_contrast(scaling):
    weights = replace(require_hub_weights("mobilenet-v2"), scaling=scaling)
    standardised = np.random.default_rng(0).normal(size=(1, 32, 32, 1)).astype(np.float32)
    rgb = apply_scaling(standardised * IMAGENET.spread + scaling.mean, scaling)
    expected = load_backbone(weights, SMALL_SHAPE)(rgb)
    np.testing.assert_allclose(
        load_backbone(weights, (32, 32, 1))(standardised), expected, atol=0.01
    )


def test_config_json_overrides_default_scaling(mobilenet_tensors, tmp_path):
    save_file(mobilenet_tensors, tmp_path / "model.safetensors")
    assert find_weights("mobilenet-v2", str(tmp_path)).scaling == IMAGENET

    pretrained_config = {"mean": [0.5] * 3, "std": [0.5] * 3}
    config = {"architecture": "mobilenetv2_100", "pretrained_cfg": pretrained_config}
    (tmp_path / "config.json").write_text(json.dumps(config))
    assert find_weights("mobilenet-v2", str(tmp_path)).scaling == PLUS_MINUS_ONE
    with pytest.raises(SettingsError, match="is for mobilenetv2_100, not efficientnet_b0"):
        find_weights("efficientnet-b0", str(tmp_path))


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [
        ("blocks.6.0.bn3.running_var", None, "running_var' is missing"),
        ("blocks.6.1.conv_pw.weight", np.zeros(1), "unexpected tensor"),
        ("conv_head.weight", np.zeros((8, 320, 1, 1)), "shape"),
    ],
)
def test_incompatible_weights_are_rejected(mobilenet_tensors, tmp_path, key, value, reason):
    tensors = {name: v for name, v in (mobilenet_tensors | {key: value}).items() if v is not None}
    save_file(tensors, tmp_path / "model.safetensors")
    with pytest.raises(SettingsError, match=f"not mobilenet-v2 weights: .*{reason}"):
        load_backbone(find_weights("mobilenet-v2", str(tmp_path)), SMALL_SHAPE)


def test_h5_file_reproduces_keras_features(tmp_path):
    original = keras.applications.VGG16(include_top=False, weights=None, input_shape=SMALL_SHAPE)
    original.save(tmp_path / "vgg16_notop.h5")
    grayscale = make_wave_image(32)
    expected = original(keras.applications.vgg16.preprocess_input(grayscale.repeat(3, axis=-1)))

    weights = find_weights("vgg16", str(tmp_path))
    features = load_backbone(weights, SMALL_SHAPE)(apply_scaling(grayscale, weights.scaling))
    np.testing.assert_allclose(features, expected, atol=1e-4)
    with pytest.raises(SettingsError, match="cannot load vgg19 weights"):
        load_backbone(find_weights("vgg19", str(tmp_path)), SMALL_SHAPE)


@pytest.mark.parametrize(
    ("backbone", "files", "reason"),
    [
        ("vgg16", [], "must hold a model.safetensors or exactly one .h5"),
        ("vgg16", ["a.h5", "b.h5"], "exactly one .h5"),
        ("vgg16", ["model.safetensors"], "not vgg16 weights"),
        ("vgg16", ["model.safetensors", "config.json"], "not a timm configuration"),
        ("vgg16", ["notop.h5"], "cannot load vgg16 weights"),
        ("vgg19", ["model.safetensors"], "takes only Keras's weights"),
        ("resnet50", ["notop.h5"], "does not take Keras's weights"),
        ("small-cnn", ["model.safetensors"], "trained from scratch"),
    ],
)
def test_invalid_directory_gives_one_line_error(tmp_path, backbone, files, reason):
    for name in files:
        (tmp_path / name).write_text("damaged")
    with pytest.raises(SettingsError, match=reason) as raised:
        load_backbone(find_weights(backbone, str(tmp_path)), SMALL_SHAPE)
    assert "\n" not in str(raised.value)


@pytest.mark.parametrize(
    ("name", "reason"), [("gone", "not a directory"), ("gone.h5", "no such file")]
)
def test_missing_path_is_rejected(tmp_path, name, reason):
    with pytest.raises(SettingsError, match=reason):
        find_weights("vgg16", str(tmp_path / name))
