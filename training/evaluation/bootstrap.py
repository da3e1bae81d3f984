"""95% intervals from a Bayesian bootstrap (Rubin, 1981) over patients.

Each draw gives every patient a random weight, so no draw omits a rare class. A plain bootstrap
gives a zero-width interval if the sample has no errors, so one pseudo-patient is added:
misclassified for one bound, and classified correctly for the other. For accuracy with one image per
patient, this equals the exact Clopper-Pearson interval.
"""

from collections import defaultdict

import numpy as np

from training.evaluation.metrics import compute_metrics
from training.evaluation.prediction_arrays import Float64Array, PredictionArrays

SEED = 0
DRAW_COUNT = 1000
DRAWS_PER_BATCH = 100
INTERVAL_QUANTILES = (0.025, 0.975)


def compute_intervals(arrays: PredictionArrays) -> dict[str, tuple[float, float]]:
    """Return `(low, high)` by metric name. Undefined metrics are omitted."""
    extremes = [_add_pseudo_patient(arrays, is_correct=flag) for flag in (False, True)]
    rng = np.random.default_rng(SEED)
    draws: dict[str, list[Float64Array]] = defaultdict(list)
    for _ in range(DRAW_COUNT // DRAWS_PER_BATCH):
        weights = _draw_weights(arrays, rng)
        pessimistic, optimistic = (compute_metrics(extreme, weights) for extreme in extremes)
        for name in pessimistic:
            draws[name].append(np.sort([pessimistic[name], optimistic[name]], axis=0))

    bounds = {}
    for name, batches in draws.items():
        lower, upper = (bound_draws[np.isfinite(bound_draws)] for bound_draws in np.hstack(batches))
        if lower.size and upper.size:
            bounds[name] = (
                float(np.quantile(lower, INTERVAL_QUANTILES[0])),
                float(np.quantile(upper, INTERVAL_QUANTILES[1])),
            )
    return bounds


def _add_pseudo_patient(arrays: PredictionArrays, *, is_correct: bool) -> PredictionArrays:
    """Append one row per present class. The rows share the weight of one patient."""
    truth = np.array(arrays.present_classes)
    incorrect = np.roll(truth, 1) if len(truth) > 1 else (truth + 1) % arrays.class_count
    predicted = truth if is_correct else incorrect
    return PredictionArrays(
        np.concatenate([arrays.truth, truth]),
        np.concatenate([arrays.predicted, predicted]),
        np.concatenate([arrays.probabilities, np.eye(arrays.class_count)[predicted]]),
        np.concatenate([arrays.patient, np.full_like(truth, arrays.patient_count)]),
    )


def _draw_weights(arrays: PredictionArrays, rng: np.random.Generator) -> Float64Array:
    """Return (row, draw) weights.

    Pseudo-patient rows are scaled by the class's mean number of images per patient.
    """
    real_weights = rng.standard_exponential((arrays.patient_count, DRAWS_PER_BATCH))[arrays.patient]
    present_classes = arrays.present_classes
    patient_counts = arrays.get_label_presence(arrays.patient).sum(axis=0)
    images_per_patient = (
        np.bincount(arrays.truth)[present_classes] / patient_counts[present_classes]
    )
    pseudo_weights = rng.standard_gamma(
        1 / len(present_classes), (len(present_classes), DRAWS_PER_BATCH)
    )
    return np.concatenate([real_weights, pseudo_weights * images_per_patient[:, np.newaxis]])
