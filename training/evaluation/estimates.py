"""Metric estimates with confidence intervals for one set of images."""

from dataclasses import dataclass

import numpy as np

from training.evaluation.bootstrap import compute_intervals
from training.evaluation.metrics import compute_metrics
from training.evaluation.prediction_arrays import PredictionArrays


@dataclass(frozen=True)
class Estimate:
    """A value and its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class MetricSet:
    """Counts and metrics. A metric is None if undefined, such as AUC with only one class."""

    images: int
    patients: int
    errors: int
    errors_interval: tuple[int, int] | None = None
    accuracy: Estimate | None = None
    precision: Estimate | None = None
    recall: Estimate | None = None
    specificity: Estimate | None = None
    false_positive_rate: Estimate | None = None
    f1: Estimate | None = None
    auc: Estimate | None = None
    kappa: Estimate | None = None
    rmse: Estimate | None = None


def estimate_metrics(arrays: PredictionArrays) -> MetricSet:
    """Compute every metric with its bootstrap interval."""
    image_count = len(arrays)
    if not image_count:
        return MetricSet(images=0, patients=0, errors=0)
    bounds = compute_intervals(arrays)
    estimates = {
        name: _build_estimate(float(value), *bounds[name])
        for name, (value,) in compute_metrics(arrays, np.ones((image_count, 1))).items()
        if np.isfinite(value)
    }
    accuracy = estimates["accuracy"]
    errors_interval = (
        round(image_count * (1 - accuracy.high)),
        round(image_count * (1 - accuracy.low)),
    )
    return MetricSet(
        image_count,
        arrays.patient_count,
        int(arrays.is_misclassified.sum()),
        errors_interval,
        **estimates,
    )


def _build_estimate(value: float, low: float, high: float) -> Estimate:
    # Rounding removes floating-point summation error, which can push a fraction above 1.
    return Estimate(*(round(number, 10) for number in (value, min(low, value), max(high, value))))
