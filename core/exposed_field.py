"""Finds the exposed field of a radiograph: the rectangle inside its uniform margins."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.typing import NDArray

from core.domain.findings import GrayscaleImage

type Box = tuple[slice, slice]
"""Rows and columns, with explicit starts and stops."""
type Mask = NDArray[np.bool_]

MAX_BLACK_LEVEL = 64
MIN_WHITE_LEVEL = 200
MIN_TOLERANCE = 3
MAX_TOLERANCE = 48
"""In gray levels around a margin's median. Noise in the margin widens the tolerance."""
NOISE_LAG_PIXELS = 3
MIN_UNIFORM_FRACTION = 0.8
"""The fraction of a side's outermost line that must be uniform for the side to have a margin."""
MIN_EXPOSED_FRACTION = 0.1
"""A line is in the field if it has this fraction of the most exposed line's exposed pixels."""
MAX_MARKER_FRACTION = 0.15
"""A detached run of lines is annotation below this fraction of the largest run's exposed pixels."""
MIN_FIELD_PIXELS = 96
MAX_PASSES = 4


def get_full_box(shape: tuple[int, ...]) -> Box:
    """Return the box of a whole image of `shape`."""
    return slice(0, shape[0]), slice(0, shape[1])


def crop_margins(render: Callable[[Box], GrayscaleImage], box: Box) -> tuple[GrayscaleImage, Box]:
    """Shrink `box` until it has no black or white margin. Return its image and the final box.

    `render` returns the 8-bit image of a box. It is called again after each crop, so that a
    margin's values do not set the contrast. Margins may be nested, as black around white.
    """
    image = render(box)
    for _ in range(MAX_PASSES):
        previous_box = box
        for is_white in (True, False):
            if inner := _find_field(image, is_white):
                rows, columns = (
                    slice(outer.start + part.start, outer.start + part.stop)
                    for outer, part in zip(box, inner, strict=True)
                )
                box = rows, columns
                image = render(box)
        if box == previous_box:
            break
    return np.ascontiguousarray(image), box


def _find_field(image: GrayscaleImage, is_white: bool) -> Box | None:
    """Return the box inside the margins of one polarity, or None if there is nothing to crop."""
    if min(image.shape) < MIN_FIELD_PIXELS:
        return None
    outer_lines = (image[0], image[-1], image[:, 0], image[:, -1])
    ranges = [limits for line in outer_lines if (limits := _measure_margin(line, is_white))]
    if not ranges:
        return None
    table = np.ones(256, np.uint8)
    for low, high in ranges:
        table[max(low, 0) : high + 1] = 0
    exposed = cv2.LUT(image, table)
    rows, columns = (
        _find_exposed_lines(cv2.reduce(exposed, axis, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel())
        for axis in (1, 0)
    )
    is_too_small = min(rows.stop - rows.start, columns.stop - columns.start) < MIN_FIELD_PIXELS
    is_whole = (rows, columns) == get_full_box(image.shape)
    return None if is_too_small or is_whole else (rows, columns)


def _measure_margin(line: GrayscaleImage, is_white: bool) -> tuple[int, int] | None:
    """Return the range of gray levels in `line`, if it is uniform and of the given polarity."""
    levels = line.astype(int)
    median = int(np.median(levels))
    if median < MIN_WHITE_LEVEL if is_white else median > MAX_BLACK_LEVEL:
        return None
    # For Gaussian noise, twice this percentile is about 3 standard deviations.
    noise = np.percentile(np.abs(levels[NOISE_LAG_PIXELS:] - levels[:-NOISE_LAG_PIXELS]), 70)
    tolerance = int(np.clip(2 * noise, MIN_TOLERANCE, MAX_TOLERANCE))
    if (np.abs(levels - median) <= tolerance).mean() < MIN_UNIFORM_FRACTION:
        return None
    return median - tolerance, median + tolerance


def _find_exposed_lines(exposed_counts: NDArray[np.generic]) -> slice:
    counts = exposed_counts.astype(np.int64)
    is_exposed = counts > MIN_EXPOSED_FRACTION * counts.max()
    runs = np.flatnonzero(np.diff(is_exposed, prepend=False, append=False)).reshape(-1, 2)
    if not len(runs):
        return slice(0, 0)
    totals = np.array([counts[start:stop].sum() for start, stop in runs])
    field_runs = runs[totals > MAX_MARKER_FRACTION * totals.max()]
    return slice(int(field_runs[0, 0]), int(field_runs[-1, 1]))
