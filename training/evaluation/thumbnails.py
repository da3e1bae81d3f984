"""Thumbnails of an image with and without its heat map, to embed in the report."""

from base64 import b64encode
from dataclasses import dataclass
from io import BytesIO

import cv2
import numpy as np
from PIL import Image

from analysis.render.overlay import apply_colour_map
from core.domain.findings import GrayscaleImage
from training.evaluation.records import Prediction

THUMBNAIL_SIZE = (256, 256)


@dataclass(frozen=True)
class ThumbnailPair:
    """JPEG data URLs."""

    plain: str
    overlay: str | None
    """None if the heat map has no positive value, and so cannot be normalised to its peak."""


def render_thumbnails(prediction: Prediction) -> ThumbnailPair:
    """Render the thumbnails of `prediction`. This computes its heat map."""
    grayscale = np.asarray(Image.fromarray(prediction.image).resize(THUMBNAIL_SIZE))
    heat_map = cv2.resize(
        np.nan_to_num(prediction.heat_map()), THUMBNAIL_SIZE, interpolation=cv2.INTER_CUBIC
    )
    if heat_map.max() <= 0:
        return ThumbnailPair(_encode_data_url(grayscale), None)
    normalised_heat_map = (np.clip(heat_map / heat_map.max(), 0, 1) * 255).astype(np.uint8)
    return ThumbnailPair(
        _encode_data_url(grayscale),
        _encode_data_url(apply_colour_map(grayscale, normalised_heat_map)),
    )


def _encode_data_url(pixels: GrayscaleImage) -> str:
    buffer = BytesIO()
    Image.fromarray(pixels).save(buffer, "JPEG", quality=88)
    return "data:image/jpeg;base64," + b64encode(buffer.getvalue()).decode()
