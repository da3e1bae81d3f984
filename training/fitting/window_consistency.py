"""Penalise the change in a network's logits when only an image's display window changes.

A training batch ends with copies of its last images in other windows. The last target column is 1
for such a copy, and 0 for any other image.
"""

import math

import numpy as np
from keras import ops
from numpy.random import Generator

from core.domain.findings import Float32Array, GrayscaleImage
from models.backbones.layers import Tensor
from training.fitting.objectives import Objective, ObjectiveWrapper
from training.recipe import Recipe

COPIED_FRACTION = 0.25


def count_copies(recipe: Recipe) -> int:
    """Return the number of copies that are appended to each training batch."""
    return math.ceil(COPIED_FRACTION * recipe.fit.batch_size)


def change_window(image: GrayscaleImage, rng: Generator) -> GrayscaleImage:
    """Return `image` in a random window, which can be wider or can clip either end."""
    black_level = rng.uniform(-0.1, 0.1)
    white_level = rng.uniform(0.88, 1.1)
    windowed = (image - 255 * black_level) / (white_level - black_level)
    return np.asarray(np.rint(windowed).clip(0, 255), np.uint8)


class WindowConsistencyObjective(ObjectiveWrapper):
    """Replaces the loss of `inner`, for a copy, with its logits' distance from the original's."""

    def __init__(self, recipe: Recipe, inner: Objective) -> None:
        super().__init__(inner)
        self._weight = recipe.fit.window_consistency
        self._copy_count = count_copies(recipe)
        self._output_count = len(recipe.classes or recipe.findings)

    def compute_loss(self, targets: Tensor, logits: Tensor) -> Tensor:
        outputs = logits[:, : self._output_count]
        original_outputs = ops.roll(outputs, self._copy_count, axis=0)
        copy_loss = self._weight * ops.sum(ops.square(outputs - original_outputs), axis=1)
        inner_loss = self._inner.compute_loss(targets[:, :-1], logits)
        return ops.where(targets[:, -1] > 0, copy_loss, inner_loss)

    def compute_accuracy_and_auc(
        self, targets: Float32Array, logits: Float32Array
    ) -> tuple[float, float]:
        return self._inner.compute_accuracy_and_auc(targets[:, :-1], logits)
