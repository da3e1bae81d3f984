"""Computes a bundle's output logits and their Grad-CAM maps from a pooling head.

Grad-CAM weights each feature map by the mean gradient of a logit over that map. The head is short
and piecewise linear, so the gradient is computed in closed form and no engine needs a backward
pass.
"""

import keras
import numpy as np
from keras import layers, ops

from models.backbones.layers import Tensor
from models.manifest import ModelSpec

MASKED_LOGIT = -1e4
"""Added to a logit to remove it from a softmax. Representable in float16."""


class Readout(keras.layers.Layer):  # type: ignore[misc]
    def __init__(
        self,
        identity: ModelSpec,
        norm: layers.BatchNormalization | None,
        dense: layers.Dense | None,
        head: layers.Dense,
    ) -> None:
        super().__init__(dtype="float32", name="readout")
        self.norm = norm
        self.dense = dense
        self.head = head
        self.class_masks = _build_class_masks(identity) if identity.classes else None

    def call(self, features: Tensor, hidden: Tensor, logits: Tensor) -> tuple[Tensor, Tensor]:
        _, rows, columns, channels = features.shape
        maps = ops.reshape(features, (-1, rows * columns, channels))
        maps = ops.matmul(maps, self._compute_mean_kernel(rows * columns, channels))
        if self.dense:
            is_active = ops.cast(ops.expand_dims(hidden, 1) > 0, "float32")
            maps = ops.matmul(maps * is_active, self.head.kernel)
        if self.class_masks is not None:
            # Each output is the log odds of its positive against its negative classes.
            positive, negative = (ops.expand_dims(logits, -1) + mask for mask in self.class_masks)
            logits = ops.logsumexp(positive, axis=1) - ops.logsumexp(negative, axis=1)
            maps = ops.matmul(maps, ops.softmax(positive, axis=1) - ops.softmax(negative, axis=1))
        return logits, ops.reshape(ops.relu(maps), (-1, rows, columns, logits.shape[-1]))

    def _compute_mean_kernel(self, position_count: int, channels: int) -> Tensor:
        """Return the gradient of the first dense layer's pre-activations, averaged per map."""
        kernel = (self.dense or self.head).kernel
        if norm := self.norm:
            scale = norm.gamma * ops.rsqrt(norm.moving_variance + norm.epsilon)
            kernel = kernel * ops.expand_dims(scale, -1)
        # The kernel has one block of rows per position if flattened, or one block if pooled.
        return (
            ops.sum(ops.reshape(kernel, (-1, channels, kernel.shape[-1])), axis=0) / position_count
        )


def _build_class_masks(identity: ModelSpec) -> Tensor:
    """Return additive masks with axes (positive or negative, class, output).

    An entry is 0 if the class belongs to that group, and `MASKED_LOGIT` otherwise.
    """
    classes = identity.classes
    class_splits = [(target.positive, target.negative) for target in identity.findings.values()]
    class_splits += [((name,), tuple(set(classes) - {name})) for name in classes]
    is_member = [[[name in group for group in split] for split in class_splits] for name in classes]
    return np.where(is_member, 0, MASKED_LOGIT).astype(np.float32).transpose(2, 0, 1)
