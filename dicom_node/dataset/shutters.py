"""Rasterises display shutters (PS3.3 C.7.6.11) and collimator outlines (PS3.3 C.8.7.3)."""

from typing import NamedTuple

import cv2
import numpy as np
from pydicom import Dataset

from core.exposed_field import Mask
from dicom_node.dataset.attributes import get_string
from dicom_node.dataset.numeric import MalformedAttributeError, get_floats

EDGES = ("UpperHorizontalEdge", "LowerHorizontalEdge", "LeftVerticalEdge", "RightVerticalEdge")
MAX_COORDINATE = 1 << 17
MAX_VERTEX_COUNT = 10_000


class ApertureKeywords(NamedTuple):
    """The keywords of a kind of aperture. `prefix` starts its shape and edge keywords."""

    prefix: str
    centre: str
    radius: str
    vertices: str


SHUTTER = ApertureKeywords(
    "Shutter", "CenterOfCircularShutter", "RadiusOfCircularShutter", "VerticesOfThePolygonalShutter"
)
COLLIMATOR = ApertureKeywords(
    "Collimator",
    "CenterOfCircularCollimator",
    "RadiusOfCircularCollimator",
    "VerticesOfThePolygonalCollimator",
)


def build_aperture_mask(dataset: Dataset, keywords: ApertureKeywords) -> Mask | None:
    """Return the pixels inside all the stated shapes, or None if no shape is stated.

    Raises MalformedAttributeError if a coordinate of a stated shape is missing or malformed.
    """
    shapes = get_string(dataset, f"{keywords.prefix}Shape").upper()
    if not any(shape in shapes for shape in ("RECTANGULAR", "CIRCULAR", "POLYGONAL")):
        return None
    mask = np.ones((dataset.Rows, dataset.Columns), bool)
    rows, columns = np.ogrid[1 : dataset.Rows + 1, 1 : dataset.Columns + 1]
    if "RECTANGULAR" in shapes:
        edges = [_get_coordinates(dataset, keywords.prefix + edge, 1)[0] for edge in EDGES]
        for indices, limits in ((rows, edges[:2]), (columns, edges[2:])):
            mask &= (indices >= min(limits)) & (indices <= max(limits))
    if "CIRCULAR" in shapes:
        row, column = _get_coordinates(dataset, keywords.centre, 2)
        [radius] = _get_coordinates(dataset, keywords.radius, 1)
        mask &= (columns - column) ** 2 <= radius**2 - (rows - row) ** 2
    if "POLYGONAL" in shapes:
        coordinates = _get_coordinates(dataset, keywords.vertices)
        if len(coordinates) % 2 or not 3 <= len(coordinates) // 2 <= MAX_VERTEX_COUNT:
            raise MalformedAttributeError.from_keyword(keywords.vertices)
        points = np.reshape(coordinates, (-1, 2))[:, ::-1] - 1  # OpenCV: (x, y) from 0
        mask &= cv2.fillPoly(np.zeros(mask.shape, np.uint8), [points.astype(np.int32)], [1]) > 0
    return mask


def _get_coordinates(dataset: Dataset, keyword: str, count: int | None = None) -> list[int]:
    coordinates = get_floats(dataset, keyword, count)
    if not coordinates or max(map(abs, coordinates)) > MAX_COORDINATE:
        raise MalformedAttributeError.from_keyword(keyword)
    return [round(coordinate) for coordinate in coordinates]
