"""Decodes a frame to stored values, and corrects a wrong Pixel Representation."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydicom import Dataset
from pydicom.datadict import dictionary_VR
from pydicom.pixels import pixel_array

from core.errors import UnsupportedImageError
from core.images import check_image_size
from dicom_node.dataset.codecs import check_decodable, get_decoder_plugin
from dicom_node.dataset.numeric import MalformedAttributeError, get_integer

VALID_RANGES = {
    "Rows": range(1, 1 << 16),
    "Columns": range(1, 1 << 16),
    "SamplesPerPixel": range(1, 5),
    "BitsAllocated": range(1, 65),
    "BitsStored": range(1, 65),
    "PixelRepresentation": range(2),
    "PlanarConfiguration": range(2),
    "NumberOfFrames": range(1 << 31),
}
MIN_WRAP_FRACTION = 0.9
"""A step between adjacent pixels of this fraction of the stored range is a wraparound."""
MIN_WRAP_RATIO = 10
"""The factor by which the opposite signedness must reduce the number of wraparounds."""
MIN_DISTINCT_WRAP_STEPS = 8
"""Burnt-in text also has full-range steps, but all of one size."""


def decode_stored_values(dataset: Dataset, frame_index: int) -> NDArray[Any]:
    """Return the stored values of one frame, and normalise the Image Pixel attributes in place.

    Raises UnsupportedImageError if the transfer syntax, bit depth or size is unsupported, or an
    attribute is malformed. Decoder exceptions propagate.
    """
    syntax = dataset.file_meta.TransferSyntaxUID
    check_decodable(dataset)
    _normalise_pixel_attributes(dataset)
    if dataset.BitsAllocated not in (8, 16):
        raise UnsupportedImageError("pixels are neither 8 nor 16 bits wide")
    if dataset.BitsStored > dataset.BitsAllocated:
        raise MalformedAttributeError.from_keyword("BitsStored")
    check_image_size(dataset.Rows, dataset.Columns)
    return pixel_array(
        dataset,
        index=frame_index,
        decoding_plugin=get_decoder_plugin(syntax),
        correct_unused_bits=True,
    )


def correct_signedness(stored: NDArray[Any], bits_stored: int) -> NDArray[Any]:
    """Return `stored` itself, or a copy of the opposite signedness if its values wrap around."""
    min_step = MIN_WRAP_FRACTION * (1 << bits_stored)
    if int(stored.max()) - int(stored.min()) < min_step:
        return stored
    sample = stored[::4]
    steps = _find_steps(sample, min_step)
    if len(np.unique(steps)) < MIN_DISTINCT_WRAP_STEPS:
        return stored
    if len(steps) < MIN_WRAP_RATIO * len(_find_steps(_flip_sign(sample, bits_stored), min_step)):
        return stored
    return _flip_sign(stored, bits_stored)


def _find_steps(stored: NDArray[Any], min_step: float) -> NDArray[Any]:
    steps = np.abs(np.diff(stored.astype(np.int32)))
    return np.asarray(steps[steps >= min_step])


def _flip_sign(stored: NDArray[Any], bits_stored: int) -> NDArray[Any]:
    unused_bits = 16 - bits_stored
    dtype = np.uint16 if stored.dtype.kind == "i" else np.int16
    return np.asarray((stored.astype(dtype) << unused_bits) >> unused_bits)


def _normalise_pixel_attributes(dataset: Dataset) -> None:
    for keyword, valid_range in VALID_RANGES.items():
        value = get_integer(dataset, keyword)
        if value is None and keyword in ("PlanarConfiguration", "NumberOfFrames"):
            continue
        if value is None or value not in valid_range:
            raise MalformedAttributeError.from_keyword(keyword)
        if not isinstance(dataset[keyword].value, int):
            dataset.add_new(keyword, dictionary_VR(keyword), value)
