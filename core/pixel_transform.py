"""The invertible mapping between a source image's pixels and those of the analysed image.

Points are `(x, y)`, that is (column, row), in the convention of DICOM spatial coordinates (PS3.3
C.18.6): (0, 0) is the top left corner of the first pixel, and (0.5, 0.5) is its centre.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from core.exposed_field import Box, Mask

type Points = NDArray[np.float64]
type Shape = tuple[int, int]
"""The number of rows and of columns."""


@dataclass(frozen=True, eq=False)
class PixelTransform:
    """An affine transform from an image of `source_shape` to an image of `shape`.

    Start with `identity`, and call one method for each operation applied to the pixels, in order.
    """

    source_shape: Shape
    shape: Shape
    matrix: NDArray[np.float64]
    """Maps the homogeneous source point (x, y, 1) to the analysed image."""

    @classmethod
    def identity(cls, shape: Sequence[int]) -> Self:
        """Return the transform that leaves an image of `shape` unchanged."""
        rows, columns = map(int, shape[:2])
        return cls((rows, columns), (rows, columns), np.eye(3))

    def crop(self, box: Box) -> Self:
        """Append a crop to `box`. A box that extends beyond the image stands for padding."""
        rows, columns = box
        shape = rows.stop - rows.start, columns.stop - columns.start
        return self._append([[1, 0, -columns.start], [0, 1, -rows.start]], shape)

    def resize(self, shape: Sequence[int]) -> Self:
        """Append a resampling of the whole image to `shape`."""
        y_scale, x_scale = np.divide(shape, self.shape)
        return self._append([[x_scale, 0, 0], [0, y_scale, 0]], shape)

    def transpose(self) -> Self:
        """Append an exchange of rows and columns."""
        return self._append([[0, 1, 0], [1, 0, 0]], self.shape[::-1])

    def flip(self, axes: Sequence[int]) -> Self:
        """Append `numpy.flip` over the array `axes`: 0 reverses the rows, and 1 the columns."""
        rows, columns = self.shape
        x_row = [-1, 0, columns] if 1 in axes else [1, 0, 0]
        y_row = [0, -1, rows] if 0 in axes else [0, 1, 0]
        return self._append([x_row, y_row], self.shape)

    def map_from_source(self, points: ArrayLike) -> Points:
        """Return the source `points`, of shape (..., 2), in the analysed image."""
        return _apply_matrix(self.matrix, points)

    def map_to_source(self, points: ArrayLike) -> Points:
        """Return the analysed image's `points`, of shape (..., 2), in the source image."""
        return _apply_matrix(np.linalg.inv(self.matrix), points)

    def map_mask_to_source(self, mask: Mask) -> Mask:
        """Resample `mask`, which covers the whole analysed image at any size, to `source_shape`.

        Source pixels outside the analysed image are False.
        """
        # OpenCV puts integer coordinates at pixel centres.
        to_corners = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]])
        matrix = np.linalg.inv(to_corners) @ self.resize(mask.shape).matrix @ to_corners
        levels = cv2.warpAffine(
            mask.astype(np.uint8) * 255,
            matrix[:2],
            self.source_shape[::-1],
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        )
        return np.asarray(levels > 127)

    def _append(self, affine_rows: Sequence[Sequence[float]], shape: Sequence[int]) -> Self:
        rows, columns = map(int, shape)
        matrix = np.array([*affine_rows, [0, 0, 1]]) @ self.matrix
        return replace(self, shape=(rows, columns), matrix=matrix)


def _apply_matrix(matrix: NDArray[np.float64], points: ArrayLike) -> Points:
    return np.asarray(np.asarray(points, np.float64) @ matrix[:2, :2].T + matrix[:2, 2])
