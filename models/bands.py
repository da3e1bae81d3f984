"""Spatial frequency band decomposition and equalisation.

Vendor post-processing is approximately a gain per band, which equalisation removes.
"""

import math

import cv2
import numpy as np

from core.domain.findings import Float32Array

BLUR_SIGMA_FRACTIONS = np.array([1, 2, 4, 8, 16]) / 224
"""Sigmas of the successive Gaussian blurs, as fractions of the image's side length."""
REFERENCE_AMPLITUDES = np.array([1.9, 2.7, 4.1, 5.8, 8.6, 24.5], np.float32)
"""Typical mean absolute value of each band in a chest X-ray, in gray levels."""
REFERENCE_STD = 55
MAX_GAIN = 4
MARGIN_FRACTION = 0.15


def split_into_bands(image: Float32Array) -> Float32Array:
    """Return the bands from highest to lowest frequency. They sum to `image`."""
    bands = np.empty((len(BLUR_SIGMA_FRACTIONS) + 1, *image.shape), np.float32)
    for band, sigma in zip(bands, BLUR_SIGMA_FRACTIONS * len(image), strict=False):
        kernel_size = 2 * math.ceil(2 * sigma) + 1  # half of OpenCV's default size, for speed
        blurred = np.asarray(cv2.GaussianBlur(image, (kernel_size, kernel_size), sigma), np.float32)
        band[:], image = image - blurred, blurred
    bands[-1] = image
    return bands


def equalise_bands(image: Float32Array) -> Float32Array:
    """Scale each band to its reference amplitude, and return the normalised sum.

    Amplitudes are measured in the centre, which excludes borders and burnt-in text.
    """
    margin = round(MARGIN_FRACTION * len(image))
    centre = np.s_[..., margin:-margin, margin:-margin]
    bands = split_into_bands(image - image[centre].mean())
    amplitudes = np.abs(bands[centre]).mean(axis=(1, 2))
    gains = REFERENCE_AMPLITUDES / np.maximum(amplitudes, REFERENCE_AMPLITUDES / MAX_GAIN)
    return np.asarray(np.einsum("b,brc->rc", gains / REFERENCE_STD, bands))
