"""Classification metrics, vectorised over sets of sample weights. NaN means undefined."""

import numpy as np

from training.evaluation.prediction_arrays import BoolArray, Float64Array, PredictionArrays

METRICS = {
    "accuracy": "Accuracy",
    "precision": "Precision",
    "recall": "Recall",
    "specificity": "Specificity",
    "false_positive_rate": "False-positive rate",
    "f1": "F1",
    "auc": "AUC",
    "kappa": "Kappa",
    "rmse": "RMSE",
}
# With only one class present, these are degenerate and do not measure the model.
METRICS_REQUIRING_TWO_CLASSES = ("precision", "f1", "auc", "kappa")


@np.errstate(invalid="ignore", divide="ignore")
def compute_metrics(arrays: PredictionArrays, weights: Float64Array) -> dict[str, Float64Array]:
    """Return each metric by name, with one value per column of `weights` (image, draw)."""
    one_hot = np.eye(arrays.class_count)
    truth, predicted = one_hot[arrays.truth], one_hot[arrays.predicted]
    total = weights.sum(axis=0)
    actual_total, predicted_total, true_positives = (
        indicator.T @ weights for indicator in (truth, predicted, truth * predicted)
    )

    accuracy = true_positives.sum(axis=0) / total
    agreement_by_chance = (actual_total * predicted_total).sum(axis=0) / total**2
    squared_error = ((arrays.probabilities - truth) ** 2).mean(axis=1) @ weights

    scored_classes = arrays.scored_classes
    precision = true_positives / predicted_total
    if len(scored_classes) > 1:
        # A class that is never predicted counts as 0: omitting it would inflate the mean.
        precision = np.nan_to_num(precision)
    false_positive_rate = ((predicted * (1 - truth)).T @ weights) / ((1 - truth).T @ weights)
    aucs = [
        _compute_weighted_auc(arrays.truth == label, arrays.probabilities[:, label], weights)
        for label in scored_classes
    ]

    values = {
        "accuracy": accuracy,
        "precision": precision[scored_classes].mean(axis=0),
        "recall": (true_positives / actual_total)[scored_classes].mean(axis=0),
        "specificity": 1 - false_positive_rate[scored_classes].mean(axis=0),
        "false_positive_rate": false_positive_rate[scored_classes].mean(axis=0),
        "f1": (2 * true_positives / (actual_total + predicted_total))[scored_classes].mean(axis=0),
        "auc": np.mean(aucs, axis=0),
        "kappa": (accuracy - agreement_by_chance) / (1 - agreement_by_chance),
        "rmse": np.sqrt(squared_error / total),
    }
    if len(arrays.present_classes) < 2:
        values |= dict.fromkeys(METRICS_REQUIRING_TWO_CLASSES, np.full_like(total, np.nan))
    return values


def _compute_weighted_auc(
    is_positive: BoolArray, scores: Float64Array, weights: Float64Array
) -> Float64Array:
    """Return the weighted fraction of pairs where the positive scores higher. Ties count half."""
    negatives = np.flatnonzero(~is_positive)
    negatives = negatives[np.argsort(scores[negatives])]
    cumulative_weight = np.zeros((len(negatives) + 1, weights.shape[1]))
    np.cumsum(weights[negatives], axis=0, out=cumulative_weight[1:])
    below = cumulative_weight[np.searchsorted(scores[negatives], scores[is_positive], "left")]
    not_above = cumulative_weight[np.searchsorted(scores[negatives], scores[is_positive], "right")]
    positives = weights[is_positive]
    concordant_weight = np.einsum("ij,ij->j", positives, below + not_above) / 2
    return np.asarray(concordant_weight / (positives.sum(axis=0) * cumulative_weight[-1]))
