"""Magnitude pruning: set each layer's smallest weights to zero, and keep them zero in training."""

import keras
import numpy as np

from models.backbones.layers import Tensor
from models.network import Network

MIN_PRUNABLE_WEIGHT_COUNT = 10_000
"""Pruning smaller layers saves little space and costs much accuracy."""


def prune_network(network: Network, sparsity: float) -> None:
    """Zero the fraction `sparsity` of each large kernel, and constrain it to stay zero."""
    for variable in network.model.weights:
        if variable.ndim > 1 and np.prod(variable.shape) >= MIN_PRUNABLE_WEIGHT_COUNT:
            values = variable.numpy()
            magnitudes = np.abs(values)
            mask = (magnitudes > np.quantile(magnitudes, sparsity)).astype(values.dtype)
            variable.assign(values * mask)
            variable.constraint = _MaskConstraint(mask)


class _MaskConstraint(keras.constraints.Constraint):  # type: ignore[misc]
    def __init__(self, mask: np.ndarray) -> None:
        self._mask = mask

    def __call__(self, weights: Tensor) -> Tensor:
        return weights * self._mask
