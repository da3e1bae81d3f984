"""Random image augmentation, and synthetic unsuitable images that a model must learn to reject."""

from typing import Any, NamedTuple, Self

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from core.domain.findings import Float32Array, GrayscaleImage
from models.bands import split_into_bands
from training.recipe import Augmentation

BLEND_WIDTH_FRACTION = 0.08
"""The width of the transition between two blended images, as a fraction of the side length."""


class AffineTransform(NamedTuple):
    """A geometric transform that can be applied identically to an image and to its masks."""

    matrix: NDArray[np.float64]
    border_mode: int

    @classmethod
    def create_random(cls, size: int, limits: Augmentation, rng: Generator) -> Self:
        """Draw a zoom, stretch, flip, rotation and shift within `limits`, for a square image."""
        zoom = np.exp(rng.uniform(*np.log(sorted(limits.zoom))))
        stretch = np.exp(rng.uniform(-limits.stretch, limits.stretch))
        flip_sign = rng.choice([-1, 1]) if limits.flip else 1
        angle = rng.uniform(-limits.rotation, limits.rotation)
        rotation = cv2.getRotationMatrix2D((0, 0), angle, 1)
        linear = rotation[:, :2] @ np.diag([zoom * stretch * flip_sign, zoom / stretch])
        centre = np.full(2, (size - 1) / 2)
        offset = centre - linear @ centre + rng.uniform(-limits.shift, limits.shift, 2) * size
        border_mode = cv2.BORDER_CONSTANT if rng.random() < 0.5 else cv2.BORDER_REPLICATE
        return cls(np.column_stack([linear, offset]), border_mode)

    def __call__(self, image: NDArray[Any]) -> NDArray[Any]:
        size = len(image), len(image)
        return np.asarray(cv2.warpAffine(image, self.matrix, size, borderMode=self.border_mode))


def augment_image(
    image: GrayscaleImage,
    limits: Augmentation,
    rng: Generator,
    transform: AffineTransform | None = None,
) -> GrayscaleImage:
    """Return a copy of `image` with random geometric and intensity changes within `limits`.

    The changes simulate other devices, positioning and post-processing, and preserve the label.
    Pass `transform` to use the same geometry for the image's masks.
    """
    transform = transform or AffineTransform.create_random(len(image), limits, rng)
    pixels = np.divide(transform(image), 255, dtype=np.float32)
    if limits.detail:
        pixels = _scale_frequency_bands(pixels, limits.detail, rng)
    if limits.vendors:
        pixels = _apply_tone_curve_and_noise(_randomise_sharpness(pixels, rng), rng)
    if limits.contrast or limits.brightness:
        contrast = rng.uniform(-limits.contrast, limits.contrast)
        brightness = rng.uniform(-limits.brightness, limits.brightness)
        pixels += contrast * (pixels - pixels.mean()) + brightness
    augmented: GrayscaleImage = np.clip(np.rint(pixels * 255), 0, 255).astype(np.uint8)
    if limits.vendors and rng.random() < 0.3:
        _burn_in_marker(augmented, rng)
    return augmented


def replace_periphery(
    image: GrayscaleImage, donor_image: GrayscaleImage, rng: Generator
) -> tuple[GrayscaleImage, NDArray[np.bool_]]:
    """Blend the centre of `image` into `donor_image`, so the periphery cannot predict the label.

    Return the blended image, and a mask of the pixels that come mainly from `image`.
    """
    positions = np.linspace(0, 1, len(image), dtype=np.float32)

    def create_window(max_start_margin: float, max_end_margin: float) -> Float32Array:
        start = max_start_margin * rng.uniform(0.5, 1)
        end = 1 - max_end_margin * rng.uniform(0.5, 1)
        edge_distances = np.minimum(positions - start, end - positions)
        return np.asarray(edge_distances / BLEND_WIDTH_FRACTION + 0.5).clip(0, 1)

    weights = np.outer(create_window(0.14, 0.22), create_window(0.15, 0.15))
    return np.asarray(cv2.blendLinear(image, donor_image, weights, 1 - weights)), weights > 0.5


def create_unsuitable_image(image: GrayscaleImage, rng: Generator) -> GrayscaleImage:
    """Return `image` inverted, rotated or cropped to a strip, or else random shapes or noise."""
    size = len(image)
    match rng.integers(6):
        case 0:
            unsuitable = 255 - image
        case 1:
            unsuitable = np.rot90(image, int(rng.integers(1, 4)))
        case 2 | 3:
            length = int(size * rng.uniform(0.2, 0.55))
            start = rng.choice([0, size - length, int(rng.integers(size - length))])
            strip = slice(start, start + length)
            unsuitable = image[strip] if rng.random() < 0.6 else image[:, strip]
        case 4:
            unsuitable = _draw_random_polygons(size, rng)
        case _:
            noise_size = int(2 ** rng.uniform(1, np.log2(size)))
            unsuitable = rng.integers(0, 256, (noise_size, noise_size), dtype=np.uint8)
    return np.asarray(cv2.resize(unsuitable, (size, size), interpolation=cv2.INTER_CUBIC))


def _draw_random_polygons(size: int, rng: Generator) -> GrayscaleImage:
    """Draw overlapping polygons of all scales, which have the statistics of a photograph."""
    image = np.full((size, size), rng.integers(256), np.uint8)
    for radius in np.sort(size / 2 * rng.random(int(2 ** rng.uniform(2, 8))) ** 4)[::-1]:
        vertices = rng.uniform(0, size, 2) + rng.normal(0, radius + 2, (rng.integers(3, 12), 2))
        cv2.fillConvexPoly(image, cv2.convexHull(vertices.astype(np.int32)), (rng.uniform(0, 255),))
    return np.asarray(cv2.GaussianBlur(image, (0, 0), rng.uniform(0.3, 3)))


def _scale_frequency_bands(
    pixels: Float32Array, max_log_gain: float, rng: Generator
) -> Float32Array:
    *bands, low_pass = split_into_bands(pixels)
    # Gains are interpolated, because real post-processing treats adjacent bands similarly.
    finest_gain, coarsest_gain = np.exp(rng.uniform(-max_log_gain, max_log_gain, 2))
    gains = np.geomspace(finest_gain, coarsest_gain, len(bands)).astype(np.float32)
    return np.asarray(low_pass + np.einsum("b,brc->rc", gains, bands)).clip(0, 1)


def _randomise_sharpness(pixels: Float32Array, rng: Generator) -> Float32Array:
    """Blur or sharpen at a fine and at a coarse scale, as vendors' post-processing does."""
    for sigma, gain in ((1.0, rng.uniform(-0.8, 1.5)), (12.0, rng.uniform(-0.2, 0.6))):
        pixels = pixels + gain * (pixels - np.asarray(cv2.GaussianBlur(pixels, (0, 0), sigma)))
    return np.clip(pixels, 0, 1)


def _apply_tone_curve_and_noise(pixels: Float32Array, rng: Generator) -> Float32Array:
    black_level = rng.uniform(-0.1, 0.12)
    white_level = rng.uniform(0.88, 1.1)
    gamma = np.exp(rng.uniform(-0.5, 0.5))
    mapped = np.clip((pixels - black_level) / (white_level - black_level), 0, 1) ** gamma
    noise = rng.standard_normal(pixels.shape, dtype=np.float32) * rng.uniform(0, 0.02)
    return np.asarray(mapped + noise, dtype=np.float32)


def _burn_in_marker(image: GrayscaleImage, rng: Generator) -> None:
    text = str(rng.choice(["R", "L", "AP", "PA", "PORTABLE", "SUPINE", "A", "->"]))
    x, y = (int(coordinate) for coordinate in rng.uniform(0.02, 0.95, 2) * len(image))
    intensity = int(rng.choice([0, 255, 255]))
    cv2.putText(image, text, (x, y), cv2.FONT_HERSHEY_SIMPLEX, rng.uniform(0.3, 0.6), (intensity,))
