"""Draws the synthetic images from which a bundle's reference inputs are made."""

import cv2
import numpy as np
from numpy.random import Generator

from core.domain.findings import Float32Array, GrayscaleImage
from models.manifest import ModelSpec
from models.preprocess import preprocess_image

IMAGE_SIZE = 512
TEXTURE_SIGMAS = (1, 2, 4, 8, 16)
TEXTURE_GRAY_LEVELS = 3
OPACITIES = (
    ((0.29, 0.56, 0.07),),
    ((0.70, 0.38, 0.04), (0.74, 0.62, 0.09), (0.30, 0.33, 0.03)),
)
"""For each image, the (x, y, radius) of its opacities, as fractions of the side."""


def build_reference_inputs(spec: ModelSpec) -> Float32Array:
    """Return two different chest phantoms, preprocessed for `spec` and rounded to float16.

    They have lungs, opacities and texture at several scales, so that every output is active.
    """
    rng = np.random.default_rng(0)
    images = [_draw_phantom(opacities, rng, is_ct=spec.is_ct) for opacities in OPACITIES]
    inputs = np.stack([preprocess_image(image, spec.preprocessing) for image in images])
    return inputs.astype(np.float16).astype(np.float32)


def _draw_phantom(
    opacities: tuple[tuple[float, float, float], ...], rng: Generator, *, is_ct: bool
) -> GrayscaleImage:
    y, x = np.indices((IMAGE_SIZE, IMAGE_SIZE)) / IMAGE_SIZE
    image = np.full(x.shape, 10.0)

    def blend_ellipse(
        centre: tuple[float, float], radii: tuple[float, float], level: float, edge: float = 0.03
    ) -> None:
        distances = np.hypot((x - centre[0]) / radii[0], (y - centre[1]) / radii[1])
        image[:] += (1 + np.tanh((1 - distances) / edge)) / 2 * (level - image)

    tissue_level, lung_level = (215, 60) if is_ct else (170, 70)
    blend_ellipse((0.5, 0.5 if is_ct else 0.7), (0.46, 0.36 if is_ct else 0.75), tissue_level)
    for lung_x in (0.3, 0.7):
        blend_ellipse((lung_x, 0.48), (0.15, 0.25 if is_ct else 0.32), lung_level)
    blend_ellipse((0.54, 0.42 if is_ct else 0.66), (0.14, 0.13), tissue_level)
    for opacity_x, opacity_y, radius in opacities:
        blend_ellipse((opacity_x, opacity_y), (radius, radius), 0.8 * tissue_level, edge=0.3)
    for sigma in TEXTURE_SIGMAS:
        noise = cv2.GaussianBlur(rng.standard_normal((IMAGE_SIZE, IMAGE_SIZE)), (0, 0), sigma)
        image += TEXTURE_GRAY_LEVELS * noise / noise.std()
    return np.asarray(np.rint(image).clip(0, 255), np.uint8)
