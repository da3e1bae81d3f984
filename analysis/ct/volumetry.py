"""Check that a CT stack contains both lungs completely, and measure their volume and opacity."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from analysis.ct.series_selection import MIN_CHEST_LENGTH_MM
from core.domain.findings import LungMeasurement, LungMeasurements
from core.domain.location import Side
from core.errors import UnsupportedImageError
from dicom_node.dataset.geometry import AIR_GRAY_LEVEL
from models.segmentation import BinaryMask, Segmentation

NO_LUNGS_REASON = "a CT series in which no whole lungs were found"
MIN_LUNG_AREA_MM2 = 100
MIN_LUNG_VOLUME_ML = 500
MAX_END_AREA_FRACTION = 0.15
"""The lung area allowed on a stack's first or last slice, as a fraction of the peak area."""
MAX_DETACHED_FRACTION = 0.1
MIN_SINGLE_LUNG_FRACTION = 0.1
MAX_TRUNCATED_AREA_MM2 = 1000
EDGE_PIXELS = 2


def find_lung_slice_range(lung_mm2: NDArray[np.float64], step_mm: float) -> slice:
    """Return the contiguous range of slices around the peak of the lung areas `lung_mm2`.

    This excludes sinuses and bowel gas. Raises `UnsupportedImageError` if the lungs are missing,
    fragmented, or cut off at either end of the stack.
    """
    peak_index = int(lung_mm2.argmax())
    empty_indices = np.flatnonzero(lung_mm2 < MIN_LUNG_AREA_MM2)
    start = empty_indices[empty_indices < peak_index].max(initial=-1) + 1
    stop = empty_indices[empty_indices >= peak_index].min(initial=len(lung_mm2))
    chest = lung_mm2[start:stop]
    if chest.sum() * step_mm / 1000 < MIN_LUNG_VOLUME_ML:
        raise UnsupportedImageError(NO_LUNGS_REASON)
    if start == 0 and chest[0] > MAX_END_AREA_FRACTION * chest.max():
        raise UnsupportedImageError("a CT series that stops short of the lungs' apex")
    if stop == len(lung_mm2) and chest[-1] > MAX_END_AREA_FRACTION * chest.max():
        raise UnsupportedImageError("a CT series that stops short of the lungs' base")
    is_fragmented = lung_mm2.sum() - chest.sum() > MAX_DETACHED_FRACTION * chest.sum()
    if is_fragmented or len(chest) * step_mm < MIN_CHEST_LENGTH_MM:
        raise UnsupportedImageError(NO_LUNGS_REASON)
    return slice(start, stop)


def measure_lungs(
    images: NDArray[np.uint8],
    masks_by_side: Sequence[Mapping[Side, Segmentation]],
    pixel_mm: float,
    step_mm: float,
) -> LungMeasurements:
    """Return the volume and opacified fraction of each lung, from its mask on each of `images`.

    Raises `UnsupportedImageError` if the field of view truncates the lungs, or one is missing.
    """
    edge = _find_field_of_view_edge(images)
    lungs = [[masks[side] for masks in masks_by_side] for side in (Side.RIGHT, Side.LEFT)]
    edge_pixel_count = sum(np.count_nonzero(mask.lung & edge) for lung in lungs for mask in lung)
    truncated_pixel_count = edge_pixel_count / EDGE_PIXELS
    if truncated_pixel_count * pixel_mm * step_mm > MAX_TRUNCATED_AREA_MM2:
        raise UnsupportedImageError("a CT series whose field of view cuts off the lungs")
    areas = np.array([[[*map(np.count_nonzero, mask)] for mask in lung] for lung in lungs])
    volumes_ml = areas.sum(axis=1) * pixel_mm**2 * step_mm / 1000
    # A lung that is wholly opaque may be missed by the segmentation, so both are required.
    if volumes_ml[:, 0].min() < MIN_SINGLE_LUNG_FRACTION * volumes_ml[:, 0].sum():
        raise UnsupportedImageError("a CT series in which only one lung was found")
    return LungMeasurements(
        *(LungMeasurement(round(lung), round(opaque / lung, 4)) for lung, opaque in volumes_ml)
    )


def _find_field_of_view_edge(images: NDArray[np.uint8]) -> BinaryMask:
    """Return a mask of the field of view's edge and of the constant dark padding outside it."""
    is_padding = (np.ptp(images, axis=0) == 0) & (images[0] <= AIR_GRAY_LEVEL)
    outside = np.pad(is_padding, 1, constant_values=True).astype(np.uint8)
    dilated = cv2.dilate(outside, np.ones((3, 3), np.uint8), iterations=EDGE_PIXELS)
    return np.asarray(dilated[1:-1, 1:-1] > 0)
