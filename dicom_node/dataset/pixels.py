"""Renders an image as a viewer does (PS3.4 N.2): padding, modality LUT, VOI, polarity, shutter.

The steps are applied to the range of stored values, and build one lookup table for the pixels.
"""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from pydicom import Dataset
from pydicom.pixels import apply_color_lut

from core.domain.findings import GrayscaleImage
from core.errors import UnsupportedImageError
from core.exposed_field import Box, Mask, crop_margins, get_full_box
from core.images import convert_to_grayscale, find_percentiles, find_value_range, rescale_to_uint8
from dicom_node.dataset.attributes import get_string, translate_errors
from dicom_node.dataset.frames import get_frame_attributes, get_frame_indices
from dicom_node.dataset.lookup_tables import Levels, apply_modality_lut, apply_voi_lut, find_padding
from dicom_node.dataset.numeric import MalformedAttributeError, get_integer
from dicom_node.dataset.shutters import COLLIMATOR, SHUTTER, build_aperture_mask
from dicom_node.dataset.stored_values import correct_signedness, decode_stored_values

Indices = NDArray[np.uint16]

MAX_SATURATED_FRACTION = 0.8
MIN_WINDOW_USAGE = 0.35
"""The fraction of the VOI output range that the 1st to 99th percentile must span."""
MIN_APERTURE_FRACTION = 0.01
MAX_COLLIMATED_CONTRAST = 0.3
"""The largest contrast outside a valid collimator, as a fraction of the contrast inside."""
AIR_HU = -1000
LUNG_WINDOW_HU = -1350, 150
DAMAGED_PIXELS_REASON = "the pixel data is damaged or cut short; send the image again"


def render_for_display(dataset: Dataset) -> tuple[GrayscaleImage, list[str]]:
    """Return the uncropped 8-bit image and its notes. See `render_image`."""
    image, notes, _ = render_image(dataset, crop=False)
    return image, notes


def render_image(dataset: Dataset, *, crop: bool) -> tuple[GrayscaleImage, list[str], Box]:
    """Return the 8-bit image, notes on overridden attributes, and the source box that it shows.

    With `crop`, a radiograph is cropped to its exposed, unshuttered field. A CT slice never is.

    Raises:
        UnsupportedImageError: If the image is multi-frame, blank, too large, damaged or
            undecodable, or an attribute that affects its pixels is malformed.
    """
    if (get_integer(dataset, "NumberOfFrames") or 1) > 1:
        raise UnsupportedImageError("a multi-frame image, not a single radiograph")
    if get_string(dataset, "Modality") == "CT":
        [frame_index, *_] = get_frame_indices(dataset)
        image = render_lung_window(dataset, frame_index, get_frame_attributes(dataset, frame_index))
        return image, [], get_full_box(image.shape)
    with translate_errors(DAMAGED_PIXELS_REASON):
        stored = decode_stored_values(dataset, 0)
        if get_string(dataset, "PhotometricInterpretation") == "PALETTE COLOR":
            stored = apply_color_lut(stored, dataset)[..., :3]
        renderer = _Renderer(stored, dataset)
        box = get_full_box(stored.shape)
        if not crop:
            return renderer.render(box), renderer.notes, box
        image, box = crop_margins(renderer.render, renderer.apply_apertures())
        return image, renderer.notes, box


def render_lung_window(
    dataset: Dataset, frame_index: int | None, attributes: Dataset
) -> GrayscaleImage:
    """Return a CT slice as an 8-bit image in the lung window, ignoring any stored window.

    Args:
        dataset: The instance, with its pixel data.
        frame_index: The zero-based frame, or None for a single-frame instance.
        attributes: The result of `get_frame_attributes` for that frame.

    Raises:
        UnsupportedImageError: If the slice is in colour, damaged or undecodable, or an attribute
            that affects its pixels is malformed.
    """
    with translate_errors(DAMAGED_PIXELS_REASON):
        stored = decode_stored_values(dataset, frame_index or 0)
        if stored.ndim != 2:
            raise UnsupportedImageError("a colour picture, not a CT slice")
        stored = correct_signedness(stored, dataset.BitsStored)
        indices, levels = _index_levels(stored)
        is_padding = find_padding(levels, dataset, int(stored[0, 0]))
        hounsfield = np.where(is_padding, AIR_HU, apply_modality_lut(levels, attributes))
        return _apply_display_table(rescale_to_uint8(hounsfield, *LUNG_WINDOW_HU), indices)


class _Renderer:
    """Renders any box of one radiograph, with the contrast set by the visible pixels in it."""

    def __init__(self, stored: NDArray[Any], dataset: Dataset) -> None:
        self._dataset = dataset
        self._visible_mask: Mask | None = None
        self._header_notes: list[str] = []
        self._window_notes: list[str] = []
        self._colour_image: GrayscaleImage | None = None
        if stored.ndim == 3:
            self._colour_image = convert_to_grayscale(
                rescale_to_uint8(stored, 0, max(float(stored.max()), 255))
            )
            return
        corrected = correct_signedness(stored, dataset.BitsStored)
        if corrected is not stored:
            self._header_notes.append(
                "Pixel Representation contradicts the pixels; it was overruled."
            )
        self._indices, stored_levels = _index_levels(corrected)
        self._is_padding = find_padding(stored_levels, dataset, int(corrected[0, 0]))
        self._levels = apply_modality_lut(stored_levels, dataset)
        self._voi_output = apply_voi_lut(self._levels, dataset)
        # MONOCHROME1 and the shape INVERSE describe the same inversion, so it is done once.
        self._is_inverted = get_string(dataset, "PhotometricInterpretation") == "MONOCHROME1"
        contradicting_shape = "IDENTITY" if self._is_inverted else "INVERSE"
        if get_string(dataset, "PresentationLUTShape") == contradicting_shape:
            self._header_notes.append(
                "The header contradicts itself on polarity; Photometric Interpretation won."
            )

    @property
    def notes(self) -> list[str]:
        """The notes on overridden attributes, for the most recently rendered box."""
        return [*self._window_notes, *self._header_notes]

    def apply_apertures(self) -> Box:
        """Mask the pixels outside the shutter and collimator; return the rest's bounding box."""
        box = get_full_box((self._dataset.Rows, self._dataset.Columns))
        shutter = build_aperture_mask(self._dataset, SHUTTER)
        if shutter is not None and shutter.mean() < MIN_APERTURE_FRACTION:
            self._header_notes.append("The display shutter hides the image, so it was ignored.")
        else:
            self._visible_mask = shutter
        try:
            collimator = build_aperture_mask(self._dataset, COLLIMATOR)
        except MalformedAttributeError:
            self._header_notes.append("Malformed collimator coordinates were ignored.")
        else:
            if collimator is not None and _is_collimated(self.render(box), collimator):
                self._visible_mask = (
                    collimator if self._visible_mask is None else collimator & self._visible_mask
                )
        if self._visible_mask is None:
            return box
        left, top, width, height = cv2.boundingRect(self._visible_mask.view(np.uint8))
        return slice(top, top + height), slice(left, left + width)

    def render(self, box: Box) -> GrayscaleImage:
        """Return the 8-bit image of `box`, with hidden pixels black."""
        visible = None if self._visible_mask is None else self._visible_mask[box].astype(np.uint8)
        if self._colour_image is not None:
            image = self._colour_image[box]
        else:
            indices = self._indices[box]
            level_count = len(self._levels)
            counts = cv2.calcHist([indices], [0], visible, [level_count], [0, level_count])
            image = _apply_display_table(self._build_table(counts.astype(np.intp).ravel()), indices)
        return image if visible is None else image * visible

    def _build_table(self, counts: NDArray[np.intp]) -> GrayscaleImage:
        counts[self._is_padding] = 0
        if not counts.any():
            raise UnsupportedImageError("the image is blank")
        fault = None if self._voi_output is None else _find_window_fault(self._voi_output, counts)
        self._window_notes = [f"The stored window {fault} was used."] if fault else []
        if self._voi_output is None or fault:
            table = rescale_to_uint8(self._levels, *find_value_range(self._levels, counts))
        else:
            table = rescale_to_uint8(self._voi_output, 0, 1)
        if self._is_inverted:
            table = 255 - table
        table[self._is_padding] = 0
        return table


def _find_window_fault(voi_output: Levels, counts: NDArray[np.intp]) -> str | None:
    """Return the middle of the note on why the stored window is unusable, or None if usable."""
    saturated_count = max(counts[voi_output < 0.004].sum(), counts[voi_output > 0.996].sum())
    if saturated_count > MAX_SATURATED_FRACTION * counts.sum():
        return "hides most of the image, so its full range"
    low, high = find_percentiles(voi_output, counts)
    if high - low < MIN_WINDOW_USAGE:
        return "is far wider than the image's values, so their own range"
    return None


def _is_collimated(image: GrayscaleImage, collimator: Mask) -> bool:
    """Return whether the pixels confirm `collimator`, which is stale after a crop or rotation."""
    inside, outside = (
        cv2.calcHist([image], [0], mask.view(np.uint8), [256], [0, 256]).astype(np.intp).ravel()
        for mask in (collimator, ~collimator)
    )
    if not outside.any() or inside.sum() < MIN_APERTURE_FRACTION * image.size:
        return False
    inner_contrast, outer_contrast = map(_measure_contrast, (inside, outside))
    return bool(outer_contrast <= MAX_COLLIMATED_CONTRAST * inner_contrast)


def _measure_contrast(counts: NDArray[np.intp]) -> float:
    """Return the distance from the 5th to the 95th percentile of the histogram `counts`.

    The percentiles are interpolated as by `np.percentile`, which is slow as it sorts the pixels.
    """
    fractions, ranks = np.modf(np.array([0.05, 0.95]) * (counts.sum() - 1))
    lower, upper = np.searchsorted(counts.cumsum(), [ranks, ranks + 1], side="right")
    return float(np.ptp(lower + fractions * (upper - lower)))


def _index_levels(stored: NDArray[Any]) -> tuple[Indices, Levels]:
    """Return each pixel's index into the range of stored values, and that range."""
    min_value = stored.min()
    max_value = stored.max()
    # Wraparound in uint16 gives the correct difference for signed values too.
    indices = np.subtract(stored, min_value, dtype=np.uint16, casting="unsafe")
    return indices, np.arange(int(min_value), int(max_value) + 1.0)


def _apply_display_table(table: GrayscaleImage, indices: Indices) -> GrayscaleImage:
    """Return `table[indices]`, using OpenCV because NumPy would widen each index to 8 bytes."""
    return np.asarray(cv2.LUT(indices, np.pad(table, (0, (1 << 16) - len(table)))), np.uint8)
