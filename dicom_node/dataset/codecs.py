"""The transfer syntaxes that we decode, and a pydicom plug-in that decodes them with imagecodecs.

pydicom's own plug-in for 12-bit and lossless JPEG is under the GPL.
"""

import os

import imagecodecs
import numpy as np
from pydicom import Dataset, uid
from pydicom.pixels import get_decoder
from pydicom.pixels.decoders.base import DecodeRunner

from core.errors import UnsupportedImageError

PLUGIN_NAME = "imagecodecs"

DECODABLE_SYNTAXES = (
    # In the listener's order of preference, so lossy syntaxes come last.
    uid.ExplicitVRLittleEndian,
    uid.ImplicitVRLittleEndian,
    uid.JPEGLosslessSV1,
    uid.JPEGLossless,
    uid.JPEGLSLossless,
    uid.JPEG2000Lossless,
    uid.HTJ2KLossless,
    uid.HTJ2KLosslessRPCL,
    uid.RLELossless,
    uid.DeflatedExplicitVRLittleEndian,
    uid.ExplicitVRBigEndian,
    uid.JPEGLSNearLossless,
    uid.JPEG2000,
    uid.HTJ2K,
    uid.JPEGExtended12Bit,
    uid.JPEGBaseline8Bit,
)

# This name and `is_available` are pydicom's plug-in interface.
DECODER_DEPENDENCIES = {
    syntax: (PLUGIN_NAME,)
    for syntax in DECODABLE_SYNTAXES
    if syntax in (*uid.JPEGTransferSyntaxes, *uid.JPEG2000TransferSyntaxes)
}
JPEG_END_MARKER = b"\xff\xd9"


def is_available(syntax: str) -> bool:
    """Return whether this plug-in decodes the transfer syntax `syntax`."""
    return syntax in DECODER_DEPENDENCIES


def check_decodable(dataset: Dataset) -> None:
    """Raise UnsupportedImageError if the transfer syntax of `dataset` has no decoder here."""
    if dataset.file_meta.TransferSyntaxUID not in DECODABLE_SYNTAXES:
        raise UnsupportedImageError("the transfer syntax is not one that Lungward decodes")


def get_decoder_plugin(syntax: str) -> str:
    """Return pydicom's `decoding_plugin` argument for `syntax`; if empty, pydicom chooses."""
    return PLUGIN_NAME if is_available(syntax) else ""


def decode_frame(source: bytes, runner: DecodeRunner) -> bytes:
    """Decode one JPEG or JPEG 2000 frame. pydicom calls this, with the image's `runner`.

    Raises:
        ValueError: If a JPEG is truncated, or the frame's size differs from the header's.
    """
    if runner.transfer_syntax in uid.JPEG2000TransferSyntaxes:
        frame = imagecodecs.jpeg2k_decode(source, numthreads=os.process_cpu_count())
    elif JPEG_END_MARKER in source[-16:]:
        # Equal colour spaces leave the conversion to pydicom, which has the header.
        colour_space = "RGB" if runner.samples_per_pixel == 3 else None
        frame = imagecodecs.jpeg8_decode(
            source, colorspace=colour_space, outcolorspace=colour_space
        )
    else:
        raise ValueError("the JPEG is truncated")  # libjpeg would fill the rest with gray
    if frame.shape[:2] != (runner.rows, runner.columns):
        raise ValueError("the frame's size differs from the header's")
    if runner.samples_per_pixel > 1:
        runner.set_option("planar_configuration", 0)
        if runner.photometric_interpretation in ("YBR_ICT", "YBR_RCT"):
            runner.set_option("photometric_interpretation", "RGB")
    return np.asarray(frame).astype(runner.pixel_dtype, copy=False).tobytes()


for _syntax in DECODER_DEPENDENCIES:
    get_decoder(_syntax).add_plugin(PLUGIN_NAME, (__name__, decode_frame.__name__))
