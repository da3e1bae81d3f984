"""Training that starts from the weights of the bundle that `fit.start_from` names."""

import numpy as np
import pytest
from rich.progress import Progress
from safetensors.numpy import load_file

from core.errors import SettingsError
from models.bundle import WEIGHTS_FILENAME, Bundle
from tests.training.fitting.test_loop import (
    SAMPLE_COUNTS,
    TINY_RECIPE,
    create_noise_images,
    create_tiny_loop,
)
from training import pipeline


@pytest.fixture(scope="module")
def base_bundle(tmp_path_factory):
    """The directory of a bundle that has a credit and was split by slice."""
    directory = tmp_path_factory.mktemp("base")
    overrides = {"fit.stages.1.epochs": 1, "credits.b": "Hospital B", "data.by_slice": True}
    images = create_noise_images(b_normal=2, **SAMPLE_COUNTS)
    images |= create_noise_images("val", **SAMPLE_COUNTS)
    pipeline.train_bundle(
        TINY_RECIPE.with_overrides(overrides).load(), images, directory, Progress(disable=True)
    )
    return directory


@pytest.mark.parametrize(
    ("classes", "loads_head"),
    [(["normal", "pneumonia", "covid19"], True), (["covid19", "pneumonia", "normal"], False)],
)
def test_head_is_loaded_only_if_outputs_match(base_bundle, tmp_path, classes, loads_head):
    loop = create_tiny_loop(tmp_path, {"fit.start_from": str(base_bundle), "classes": classes})
    stored_weights = load_file(base_bundle / WEIGHTS_FILENAME)
    for name, variable in loop.network.get_variables().items():
        is_loaded = loads_head or not name.startswith("head")
        assert np.array_equal(variable.numpy(), stored_weights[name]) == is_loaded, name


def test_credits_and_split_by_slice_are_inherited(base_bundle, tmp_path):
    overrides = {"fit.start_from": str(base_bundle), "fit.stages.1.epochs": 1}
    images = create_noise_images(**SAMPLE_COUNTS) | create_noise_images("val", **SAMPLE_COUNTS)
    pipeline.train_bundle(
        TINY_RECIPE.with_overrides(overrides).load(), images, tmp_path, Progress(disable=True)
    )
    manifest = Bundle.open(tmp_path).manifest
    assert (manifest.credits, manifest.split_by_slice) == ({"b": "Hospital B"}, True)


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"backbone": "vgg16"}, "backbone is small-cnn"),
        ({"preprocessing.intensity": "equalise"}, "intensity differs from the recipe's"),
    ],
)
def test_incompatible_base_bundle_is_rejected(base_bundle, tmp_path, overrides, message):
    with pytest.raises(SettingsError, match=message):
        create_tiny_loop(tmp_path, {"fit.start_from": str(base_bundle), **overrides})
