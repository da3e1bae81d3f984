"""Equalising spatial frequency bands removes vendor post-processing and preserves anatomy."""

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.architecture import Preprocessing
from models.bands import split_into_bands
from models.preprocess import preprocess_image, resize_to_input
from tests.support.radiographs import get_chest_pixels
from training.fitting.augmentation import augment_image
from training.recipe import Augmentation

EQUALISED = Preprocessing(intensity="equalise")
STANDARDISED = Preprocessing()


def create_chest_image():
    """Return a chest image at half contrast, so that enhancing it does not saturate."""
    return resize_to_input(get_chest_pixels(), EQUALISED) // 2 + 64


def compute_relative_change(original, modified, preprocessing):
    original_input = preprocess_image(original, preprocessing)
    return np.std(preprocess_image(modified, preprocessing) - original_input) / np.std(
        original_input
    )


def test_bands_sum_to_original_image():
    image = create_chest_image()
    assert np.allclose(split_into_bands(image.astype(np.float32)).sum(axis=0), image, atol=1e-3)


@given(st.floats(0.5, 1.5), st.floats(3, 12))
def test_equalisation_reduces_effect_of_edge_enhancement(gain, radius):
    image = create_chest_image()
    pixels = image.astype(np.float32)
    enhanced = pixels + gain * (pixels - cv2.GaussianBlur(pixels, (0, 0), radius))
    enhanced = enhanced.clip(0, 255).round().astype(np.uint8)
    equalised_change = compute_relative_change(image, enhanced, EQUALISED)
    assert equalised_change < 0.5 * compute_relative_change(image, enhanced, STANDARDISED)


def test_equalisation_preserves_opacity():
    image = create_chest_image()
    opacity = cv2.GaussianBlur(cv2.circle(np.zeros((224, 224)), (70, 110), 14, 30, -1), (0, 0), 4)
    difference = preprocess_image((image + opacity).astype(np.uint8), EQUALISED) - preprocess_image(
        image, EQUALISED
    )
    assert difference[110, 70, 0] > 5 * difference.std()


@pytest.mark.parametrize("size", [32, 224])
def test_equalisation_does_not_amplify_weak_noise(size):
    preprocessing = Preprocessing(size=size, intensity="equalise")
    noise = np.random.default_rng(0).integers(99, 101, (size, size), dtype=np.uint8)
    assert preprocess_image(noise, preprocessing).shape == preprocessing.shape
    assert preprocess_image(noise, preprocessing).std() < 0.1
    assert not preprocess_image(np.full_like(noise, 99), preprocessing).any()


def test_detail_augmentation_both_blurs_and_sharpens():
    rng = np.random.default_rng(0)
    original = create_chest_image()
    augmented = [augment_image(original, Augmentation(detail=0.6), rng) for _ in range(30)]
    sharpness = [cv2.Laplacian(image, cv2.CV_32F).std() for image in (original, *augmented)]
    log_gains = np.log(np.divide(sharpness[1:], sharpness[0]))
    assert -0.65 < log_gains.min() < -0.3
    assert 0.3 < log_gains.max() < 0.65
