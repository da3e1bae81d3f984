"""Tell a second copy of an image from a different image that has the same SOP Instance UID.

A PACS sends copies when it corrects a header or changes the transfer syntax. Faulty modalities
and anonymisers give one UID to different images.
"""

from pathlib import Path

import cv2
import numpy as np
from pydicom import Dataset
from pydicom.pixels import pixel_array

from core.domain.findings import Float32Array
from core.errors import UnsupportedImageError
from core.images import check_image_size
from dicom_node.dataset.attributes import get_string, is_ct, read_dicom, translate_errors
from dicom_node.dataset.codecs import get_decoder_plugin

THUMBNAIL_SIZE = 64, 64
MAX_THUMBNAIL_DIFFERENCE = 0.1
"""In standard deviations of the pixel values. Lossy compression stays well below it."""


def is_same_image(first_path: Path, second_path: Path) -> bool:
    """Return whether two DICOM files with one SOP Instance UID hold the same image.

    If either has no pixels that can be decoded, they are the same if their series is.

    Raises:
        UnsupportedImageError: If either file is not readable as DICOM.
    """
    first = read_dicom(first_path, include_pixels=True)
    second = read_dicom(second_path, include_pixels=True)
    if "PixelData" in first and first.PixelData == second.get("PixelData"):
        return True
    if is_ct(first):
        # Adjacent slices differ too little for the thumbnails to tell them apart.
        if not _have_equal(first, second, "ImagePositionPatient"):
            return False
        if _have_equal(first, second, "StudyInstanceUID", "SeriesInstanceUID"):
            return True
    try:
        difference = np.abs(_compute_thumbnail(first) - _compute_thumbnail(second))
    except UnsupportedImageError:
        return _have_equal(first, second, "SeriesInstanceUID")
    return bool(difference.max() <= MAX_THUMBNAIL_DIFFERENCE)


def _have_equal(first: Dataset, second: Dataset, *keywords: str) -> bool:
    return all(get_string(first, keyword) == get_string(second, keyword) for keyword in keywords)


def _compute_thumbnail(dataset: Dataset) -> Float32Array:
    """Return the first frame's stored values, downsampled, with zero mean and unit variance."""
    with translate_errors("the pixel data cannot be decoded"):
        check_image_size(dataset.Rows, dataset.Columns)
        plugin = get_decoder_plugin(dataset.file_meta.TransferSyntaxUID)
        pixels = pixel_array(dataset, index=0, decoding_plugin=plugin).astype(np.float32)
        grayscale = pixels.mean(axis=2) if pixels.ndim == 3 else pixels
        thumbnail = cv2.resize(grayscale, THUMBNAIL_SIZE, interpolation=cv2.INTER_AREA)
    return np.asarray((thumbnail - thumbnail.mean()) / (thumbnail.std() or 1), np.float32)
