"""Supervise the score maps of `pooling = "logsumexp"` with bounding boxes."""

from collections.abc import Mapping

import cv2
import numpy as np
from keras import ops

from core.domain.findings import Float32Array
from models.backbones.layers import Tensor
from models.logsumexp_head import LogSumExpHead
from models.network import Network
from training.fitting.objectives import Objective, ObjectiveWrapper
from training.recipe import Recipe

BOX_LOSS_WEIGHT = 0.3
GRID_SIZE = 16
"""Score maps and boxes are compared on a grid of this many cells a side, whatever the backbone."""


def flatten_boxes_to_targets(masks: Mapping[str, Float32Array], recipe: Recipe) -> Float32Array:
    """Return, as one row, a probability distribution over the grid for each finding of `recipe`.

    `masks` has the box masks of one image. A finding without a visible box gets zeros.
    """
    grids = np.zeros((GRID_SIZE, GRID_SIZE, len(recipe.findings)), np.float32)
    for column, finding in enumerate(recipe.findings):
        if finding in masks and masks[finding].any():
            grid = cv2.resize(masks[finding], (GRID_SIZE,) * 2, interpolation=cv2.INTER_AREA)
            grids[..., column] = grid / grid.sum()
    return grids.ravel()


class LocalisationObjective(ObjectiveWrapper):
    """Adds to `inner` the cross-entropy between each box and the softmax of its score map.

    That loss is unchanged by a constant added to a map, so it does not bias the probabilities.
    Each row of targets or logits has the columns of `inner`, then the flattened grids.
    """

    def __init__(self, recipe: Recipe, inner: Objective) -> None:
        super().__init__(inner)
        self._grid_shape = (-1, GRID_SIZE**2, len(recipe.findings))
        self._column_count = GRID_SIZE**2 * len(recipe.findings)

    def build_logits(self, network: Network) -> Tensor:
        assert isinstance(network.head, LogSumExpHead)
        grids = ops.image.resize(network.head.score_maps, (GRID_SIZE, GRID_SIZE))
        flattened = ops.reshape(grids, (-1, self._column_count))
        return ops.concatenate([self._inner.build_logits(network), flattened], axis=1)

    def compute_loss(self, targets: Tensor, logits: Tensor) -> Tensor:
        start = -self._column_count
        expected = ops.reshape(targets[:, start:], self._grid_shape)
        predicted = ops.log_softmax(ops.reshape(logits[:, start:], self._grid_shape), axis=1)
        box_loss = -ops.sum(expected * predicted, axis=(1, 2))
        inner_loss = self._inner.compute_loss(targets[:, :start], logits[:, :start])
        return inner_loss + BOX_LOSS_WEIGHT * box_loss
