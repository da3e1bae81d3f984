"""Learning rate schedules and early stopping, as functions of a stage's completed epochs."""

import math
from collections.abc import Sequence

from training.evaluation.records import Epoch
from training.recipe import FitSettings, Monitor, Stage

WARM_UP_FRACTION = 0.05
PLATEAU_EPOCHS = 2
"""The plateau schedule halves the learning rate after this many epochs without improvement."""


def compute_monitor_score(epoch: Epoch, monitor: Monitor) -> tuple[float, float]:
    """Return `(metric, -validation_loss)`, a sort key in which greater is better.

    The loss breaks ties in accuracy or AUC. If `monitor` is "loss", the metric is 0.
    """
    metrics = {"loss": 0, "accuracy": epoch.validation_accuracy, "auc": epoch.validation_auc}
    return metrics[monitor], -epoch.validation_loss


def count_epochs_since_best(epochs: Sequence[Epoch], monitor: Monitor) -> int:
    """Return how many of `epochs` follow the best one by `monitor`, or 0 if there are none."""
    scores = [compute_monitor_score(epoch, monitor) for epoch in epochs]
    return len(scores) - 1 - scores.index(max(scores)) if scores else 0


def is_stage_complete(fit: FitSettings, stage: Stage, epochs: Sequence[Epoch]) -> bool:
    """Return whether `stage` has run all its epochs, or `fit.patience` stops it early."""
    stops_early = fit.patience and count_epochs_since_best(epochs, fit.monitor) >= fit.patience
    return len(epochs) >= stage.epochs or bool(stops_early)


def compute_learning_rate(
    fit: FitSettings, stage: Stage, epochs: Sequence[Epoch], epoch_fraction: float
) -> float:
    """Return the learning rate after the completed `epochs` and `epoch_fraction` of the next."""
    if fit.schedule == "plateau":
        stalled_counts = (
            count_epochs_since_best(epochs[: index + 1], fit.monitor)
            for index in range(len(epochs))
        )
        halving_count = sum(count > 0 and count % PLATEAU_EPOCHS == 0 for count in stalled_counts)
        return stage.learning_rate / (1 << halving_count)
    return compute_fixed_schedule_learning_rate(fit, stage, len(epochs) + epoch_fraction)


def compute_fixed_schedule_learning_rate(
    fit: FitSettings, stage: Stage, elapsed_epochs: float
) -> float:
    """Return the learning rate after `elapsed_epochs` of `stage`, without validation results.

    The plateau schedule depends on validation results, so it is treated as constant here.
    """
    if fit.schedule == "cosine":
        progress = elapsed_epochs / stage.epochs
        if progress < WARM_UP_FRACTION:
            return stage.learning_rate * (progress / WARM_UP_FRACTION)
        angle = math.pi * (progress - WARM_UP_FRACTION) / (1 - WARM_UP_FRACTION)
        return stage.learning_rate * ((1 + math.cos(angle)) / 2)
    return stage.learning_rate
