"""Encodes created objects as DICOM files, and compresses the large ones losslessly."""

from io import BytesIO
from pathlib import Path

import imagecodecs
import numpy as np
from pydicom import Dataset, dcmread, uid
from pydicom.encaps import encapsulate, get_frame
from pydicom.filereader import read_file_meta_info

COMPRESSED_SYNTAXES: dict[str, uid.UID] = {
    uid.SecondaryCaptureImageStorage: uid.JPEGLSLossless,
    # No widely accepted image codec takes frames of one bit per pixel.
    uid.SegmentationStorage: uid.DeflatedExplicitVRLittleEndian,
}
"""The transfer syntax of stored objects by SOP class. Others are in Explicit VR Little Endian."""
MAX_JPEG_LS_EXPANSION = 5
"""An 8-bit sample takes up to 32 bits, plus stuffing. Noise overflows the default output buffer."""
JPEG_LS_HEADER_BYTES = 1024


def encode_file(dataset: Dataset) -> bytes:
    """Return `dataset` as a Part 10 file, in the transfer syntax of its file meta information."""
    encoded = BytesIO()
    dataset.save_as(encoded, enforce_file_format=True)
    return encoded.getvalue()


def compress_object(dataset: Dataset) -> None:
    """Convert a created `dataset` in place to its syntax in `COMPRESSED_SYNTAXES`, if any."""
    if not (syntax := COMPRESSED_SYNTAXES.get(dataset.SOPClassUID)):
        return
    if syntax == uid.JPEGLSLossless:
        shape = dataset.Rows, dataset.Columns, dataset.SamplesPerPixel
        pixels = np.ndarray(shape, np.uint8, dataset.PixelData)
        buffer = np.empty(MAX_JPEG_LS_EXPANSION * pixels.size + JPEG_LS_HEADER_BYTES, np.uint8)
        frame = imagecodecs.jpegls_encode(pixels, spiff=False, out=buffer.data)
        dataset.add_new("PixelData", "OB", encapsulate([bytes(frame)]))
        dataset["PixelData"].is_undefined_length = True
    dataset.file_meta.TransferSyntaxUID = syntax


def read_transfer_syntax(path: Path) -> uid.UID:
    """Return the transfer syntax of the stored object at `path`."""
    return read_file_meta_info(path).TransferSyntaxUID


def read_uncompressed_object(path: Path) -> Dataset:
    """Return the stored object at `path` in Explicit VR Little Endian, with the same UIDs."""
    dataset = dcmread(path)
    if dataset.file_meta.TransferSyntaxUID == uid.JPEGLSLossless:
        pixels = imagecodecs.jpegls_decode(get_frame(dataset.PixelData, 0, number_of_frames=1))
        dataset.add_new("PixelData", "OB", pixels.tobytes() + bytes(pixels.size % 2))
    dataset.file_meta.TransferSyntaxUID = uid.ExplicitVRLittleEndian
    return dataset
