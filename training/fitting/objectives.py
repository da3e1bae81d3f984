"""Training objectives: the targets, loss and metrics of multi-class and multi-label models."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from keras import ops
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from core.domain.findings import Float32Array
from models.backbones.layers import Tensor
from models.network import Network
from training.data.contrasts import Contrast
from training.data.sample import Sample
from training.recipe import Recipe

UNKNOWN_TARGET = -1.0
"""The target of an output for which a sample has no ground truth. The loss ignores it."""


class Stratum(NamedTuple):
    """A set of samples for balancing. A category's `weight` is divided equally among its groups."""

    category: str
    weight: float
    group: str


class Objective(Protocol):
    """Defines what a network is trained to predict."""

    def get_targets(self, sample: Sample) -> list[float]:
        """Return the target of each classification output for `sample`."""

    def get_stratum(self, sample: Sample) -> Stratum:
        """Return the stratum of `sample` for `fit.balance`."""

    def build_logits(self, network: Network) -> Tensor:
        """Return the symbolic output tensor of `network` that the loss is applied to."""

    def compute_loss(self, targets: Tensor, logits: Tensor) -> Tensor:
        """Return the loss of each sample in a batch."""

    def compute_accuracy_and_auc(
        self, targets: Float32Array, logits: Float32Array
    ) -> tuple[float, float]:
        """Return the validation metrics that `fit.monitor` can select."""


class MultiClassObjective:
    """Softmax cross-entropy over the mutually exclusive `classes` of a recipe."""

    def __init__(self, recipe: Recipe) -> None:
        self._classes = recipe.classes
        self._smoothing = recipe.fit.label_smoothing

    def get_targets(self, sample: Sample) -> list[float]:
        return [float(name == sample.label) for name in self._classes]

    def get_stratum(self, sample: Sample) -> Stratum:
        return Stratum(sample.label, 1, sample.source)

    def build_logits(self, network: Network) -> Tensor:
        return network.head.logits

    def compute_loss(self, targets: Tensor, logits: Tensor) -> Tensor:
        smoothed = targets * (1 - self._smoothing) + self._smoothing / len(self._classes)
        return ops.categorical_crossentropy(smoothed, logits, from_logits=True)

    def compute_accuracy_and_auc(
        self, targets: Float32Array, logits: Float32Array
    ) -> tuple[float, float]:
        log_probabilities = logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)
        accuracy = np.mean(logits.argmax(axis=1) == targets.argmax(axis=1))
        return float(accuracy), _compute_mean_auc(targets, log_probabilities)


class MultiLabelObjective:
    """Binary cross-entropy on one output per finding.

    If the recipe has `unsuitable` labels, a last output predicts whether the image is suitable.
    """

    def __init__(self, recipe: Recipe, contrasts: Sequence[Contrast]) -> None:
        self._contrasts = contrasts
        self._unsuitable_labels = recipe.unsuitable
        self._smoothing = recipe.fit.label_smoothing
        # One flag per output. If no source has both classes of a finding, its gradient would
        # train the backbone to recognise sources.
        self._trains_backbone = [bool(contrast.sources) for contrast in contrasts]
        if self._unsuitable_labels:
            self._trains_backbone.append(True)

    def get_targets(self, sample: Sample) -> list[float]:
        labels = [contrast.get_ground_truth(sample) for contrast in self._contrasts]
        if self._unsuitable_labels:
            labels.append(sample.label not in self._unsuitable_labels)
        return [UNKNOWN_TARGET if label is None else float(label) for label in labels]

    def get_stratum(self, sample: Sample) -> Stratum:
        if sample.label in self._unsuitable_labels:
            return Stratum("unsuitable", 0.1, sample.source)
        labels = [
            contrast.get_ground_truth(sample) for contrast in self._contrasts if contrast.sources
        ]
        if any(label is not None for label in labels):
            return Stratum("contrast", 0.8, f"{sample.source} {labels}")
        return Stratum("other", 0.1, sample.label)

    def build_logits(self, network: Network) -> Tensor:
        trains_backbone = np.array(self._trains_backbone)
        return ops.where(
            trains_backbone, network.head.logits, network.head.compute_detached_logits()
        )

    def compute_loss(self, targets: Tensor, logits: Tensor) -> Tensor:
        is_known = ops.cast(targets >= 0, "float32")
        smoothed = targets * (1 - self._smoothing) + self._smoothing / 2
        losses = ops.binary_crossentropy(smoothed, logits, from_logits=True)
        return ops.sum(is_known * losses, axis=-1)

    def compute_accuracy_and_auc(
        self, targets: Float32Array, logits: Float32Array
    ) -> tuple[float, float]:
        """Measure only the first finding: other outputs may be trivial or confounded by source."""
        is_known = targets[:, 0] >= 0
        targets = targets[is_known, :1]
        logits = logits[is_known, :1]
        is_correct = (logits > 0) == targets
        return float(is_correct.sum() / max(is_correct.size, 1)), _compute_mean_auc(targets, logits)


class ObjectiveWrapper(Objective):
    """Delegates to `inner` whatever a subclass that adds a loss term does not override."""

    def __init__(self, inner: Objective) -> None:
        self._inner = inner

    def get_targets(self, sample: Sample) -> list[float]:
        return self._inner.get_targets(sample)

    def get_stratum(self, sample: Sample) -> Stratum:
        return self._inner.get_stratum(sample)

    def build_logits(self, network: Network) -> Tensor:
        return self._inner.build_logits(network)

    def compute_accuracy_and_auc(
        self, targets: Float32Array, logits: Float32Array
    ) -> tuple[float, float]:
        return self._inner.compute_accuracy_and_auc(targets, logits)


def compute_sampling_probabilities(strata: Sequence[Stratum]) -> NDArray[np.float64]:
    """Return the sampling probabilities that balance `strata`, which has one item per sample."""
    sample_counts = Counter(strata)
    group_counts = Counter(stratum.category for stratum in sample_counts)
    weights = np.array(
        [
            stratum.weight / group_counts[stratum.category] / sample_counts[stratum]
            for stratum in strata
        ]
    )
    return np.asarray(weights / weights.sum())


def _compute_mean_auc(targets: Float32Array, scores: Float32Array) -> float:
    """Return the mean AUC of the columns that have both classes, or 0.5 if there are none."""
    aucs = [
        roc_auc_score(column_targets, column_scores)
        for column_targets, column_scores in zip(targets.T, scores.T, strict=True)
        if np.ptp(column_targets)
    ]
    return float(np.mean(aucs or [0.5]))
