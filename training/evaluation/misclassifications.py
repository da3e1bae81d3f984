"""Selects the misclassified images with the highest predicted probability."""

from dataclasses import dataclass

import numpy as np

from training.evaluation.prediction_arrays import PredictionArrays
from training.evaluation.records import Task

MAX_REPORTED_COUNT = 6


@dataclass(frozen=True)
class Misclassification:
    index: int
    """Index into `Task.predictions`."""
    file: str
    source: str
    truth: str
    predicted: str
    probability: float
    """Probability of the predicted class."""


def find_top_misclassifications(task: Task, arrays: PredictionArrays) -> list[Misclassification]:
    """Return up to `MAX_REPORTED_COUNT` misclassifications, highest probability first."""
    confidence = arrays.probabilities.max(axis=1)
    ranked_indexes = np.argsort(-confidence, kind="stable")
    return [
        Misclassification(
            index=index,
            file=task.predictions[index].sample.path.name,
            source=task.predictions[index].sample.source,
            truth=task.classes[arrays.truth[index]],
            predicted=task.classes[arrays.predicted[index]],
            probability=float(confidence[index]),
        )
        for index in ranked_indexes[arrays.is_misclassified[ranked_indexes]][
            :MAX_REPORTED_COUNT
        ].tolist()
    ]
