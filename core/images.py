"""Convert decoded pixels of any bit depth or colour to 8-bit grayscale."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from core.domain.findings import GrayscaleImage
from core.errors import UnsupportedImageError

MAX_PIXEL_COUNT = 64_000_000
MAX_GRAY_CHROMA = 60
MAX_COLOURED_FRACTION = 0.1
OUTLIER_DISTANCE = 1.0
"""Beyond the 1st and 99th percentile, in units of the distance between them."""


def check_image_size(rows: int, columns: int) -> None:
    """Raise `UnsupportedImageError` above `MAX_PIXEL_COUNT`. Call it before decoding."""
    if rows * columns > MAX_PIXEL_COUNT:
        raise UnsupportedImageError(
            f"the image has more than {MAX_PIXEL_COUNT // 10**6} million pixels"
        )


def rescale_to_uint8(values: NDArray[Any], black: float, white: float) -> GrayscaleImage:
    """Map `values` linearly so that `black` becomes 0 and `white` 255, clipping the rest."""
    scaled = (values.astype(np.float32) - black) * (255 / ((white - black) or 1))
    return np.asarray(np.clip(np.rint(scaled), 0, 255), dtype=np.uint8)


def find_percentiles(levels: NDArray[Any], counts: NDArray[np.intp]) -> tuple[float, float]:
    """Return the 1st and 99th percentile of an image that has `counts` pixels of each level."""
    low, high = np.percentile(levels, (1, 99), weights=counts, method="inverted_cdf")
    return float(low), float(high)


def find_value_range(levels: NDArray[Any], counts: NDArray[np.intp]) -> tuple[float, float]:
    """Return the lowest and highest level in use, without outliers such as burnt-in markers."""
    low, high = find_percentiles(levels, counts)
    distance = OUTLIER_DISTANCE * (high - low) or np.inf
    inliers = levels[(counts > 0) & (levels >= low - distance) & (levels <= high + distance)]
    return float(inliers.min()), float(inliers.max())


def convert_to_grayscale(rgb: NDArray[np.uint8]) -> GrayscaleImage:
    """Return the luminance of `rgb`. A tint or a small coloured annotation is accepted.

    Raises `UnsupportedImageError` for a colour photograph or a colour overlay.
    """
    if (np.ptp(rgb[::4, ::4], axis=2) > MAX_GRAY_CHROMA).mean() > MAX_COLOURED_FRACTION:
        raise UnsupportedImageError("a colour picture, not a radiograph")
    return np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY))
