"""ROC and calibration curves, as points."""

from dataclasses import dataclass

import numpy as np
from sklearn.metrics import roc_curve

from training.evaluation.prediction_arrays import PredictionArrays

CALIBRATION_BIN_COUNT = 10

Point = tuple[float, float]


@dataclass(frozen=True)
class CalibrationBin:
    images: int
    stated: float
    """Mean predicted probability."""
    observed: float
    """Observed frequency of the predicted event."""


@dataclass(frozen=True)
class CalibrationCurve:
    bins: list[CalibrationBin]
    error: float
    """Expected calibration error: the mean of `abs(stated - observed)`, weighted by images."""


def compute_roc_curves(
    arrays: PredictionArrays, classes: tuple[str, ...]
) -> dict[str, list[Point]]:
    """Return one-vs-rest `(false-positive rate, recall)` points by class name.

    The result is empty if fewer than two classes have images.
    """
    if len(arrays.present_classes) < 2:
        return {}
    curves = {}
    for index in arrays.scored_classes:
        x_values, y_values, _ = roc_curve(arrays.truth == index, arrays.probabilities[:, index])
        curves[classes[index]] = [(x, y) for x, y in np.round([x_values, y_values], 5).T.tolist()]
    return curves


def compute_calibration_curve(arrays: PredictionArrays) -> CalibrationCurve | None:
    """Return the calibration curve, or None if there are no images.

    Binary tasks use the positive class, and other tasks each image's most probable class.
    """
    if not arrays:
        return None
    if arrays.class_count == 2:
        probabilities, outcomes = arrays.probabilities[:, 1], arrays.truth == 1
    else:
        probabilities, outcomes = arrays.probabilities.max(axis=1), ~arrays.is_misclassified
    bin_indexes = np.minimum(
        (probabilities * CALIBRATION_BIN_COUNT).astype(int), CALIBRATION_BIN_COUNT - 1
    )
    bins = [
        CalibrationBin(
            int(in_bin.sum()), float(probabilities[in_bin].mean()), float(outcomes[in_bin].mean())
        )
        for in_bin in (bin_indexes == bin_index for bin_index in np.unique(bin_indexes))
    ]
    total_error = sum(
        calibration_bin.images * abs(calibration_bin.stated - calibration_bin.observed)
        for calibration_bin in bins
    )
    return CalibrationCurve(bins, total_error / len(arrays))
