"""Detects shortcut learning risk: how well the image border or source predicts the label."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import recall_score, roc_auc_score

from core.domain.findings import GrayscaleImage
from training.evaluation.prediction_arrays import (
    Float64Array,
    IndexArray,
    PredictionArrays,
    encode_as_indexes,
)
from training.evaluation.records import Prediction

SEED = 0
FOLD_COUNT = 5
THUMBNAIL_SIZE = 44
BORDER_WIDTH = 4
"""In thumbnail pixels: the outer 9% on each side."""
# Inverse regularisation strengths. The border has more pixels than a test set has patients, so its
# model is strongly regularised.
BORDER_C = 0.01
SOURCE_C = 1.0

Risk = Literal["low", "moderate", "high"]
MIN_AUC_BY_RISK: dict[Risk, float] = {"high": 0.8, "moderate": 0.65, "low": 0}


@dataclass(frozen=True)
class ClassifierScore:
    balanced_accuracy: float
    auc: float


@dataclass(frozen=True)
class ShortcutCheck:
    images: int
    patients: int
    classes: list[str]
    """The classes checked: those with at least `FOLD_COUNT` patients."""
    chance: ClassifierScore
    border: ClassifierScore
    source: ClassifierScore | None
    """None if all images have the same source."""
    model: ClassifierScore
    risk: Risk


def check_shortcuts(
    predictions: Sequence[Prediction], arrays: PredictionArrays, classes: tuple[str, ...]
) -> ShortcutCheck | None:
    """Cross-validate linear models that see only the image border or only the source name.

    Returns None if fewer than two classes have enough patients.
    """
    folds = _assign_stratified_folds(_get_rarest_labels(arrays))[arrays.patient]
    enough_patients = arrays.get_label_presence(arrays.patient).sum(axis=0) >= FOLD_COUNT
    always_in_training = arrays.get_label_presence(folds).sum(axis=0) > 1
    usable_classes = np.flatnonzero(enough_patients & always_in_training)
    if len(usable_classes) < 2:
        return None
    row_mask = np.isin(arrays.truth, usable_classes)
    rows = [row for row, keep in zip(predictions, row_mask, strict=True) if keep]
    truth = arrays.truth[row_mask]

    border = _score_border_model([row.image for row in rows], truth, folds[row_mask])
    sources = encode_as_indexes([row.sample.source for row in rows])
    one_hot_sources = np.eye(sources.max() + 1)[sources]
    source = (
        _score_linear_model(one_hot_sources, truth, folds[row_mask], SOURCE_C)
        if sources.any()
        else None
    )
    best_auc = max(score.auc for score in (border, source) if score)
    return ShortcutCheck(
        images=len(rows),
        patients=arrays.select_rows(row_mask).patient_count,
        classes=[classes[index] for index in usable_classes],
        chance=ClassifierScore(1 / len(usable_classes), 0.5),
        border=border,
        source=source,
        model=_score_predictions(
            truth, arrays.predicted[row_mask], arrays.probabilities[row_mask][:, usable_classes]
        ),
        risk=next(risk for risk, min_auc in MIN_AUC_BY_RISK.items() if best_auc >= min_auc),
    )


def compute_border_auc(
    images: Sequence[GrayscaleImage], truth: IndexArray, patients: Sequence[str]
) -> float:
    """Return the cross-validated AUC of a model that sees only the image border.

    `truth` must have two classes, each with several patients.
    """
    patient = encode_as_indexes(patients)
    labels = np.zeros(patient.max() + 1, np.intp)
    labels[patient] = truth
    return _score_border_model(images, truth, _assign_stratified_folds(labels)[patient]).auc


def _score_border_model(
    images: Sequence[GrayscaleImage], truth: IndexArray, folds: IndexArray
) -> ClassifierScore:
    borders = np.array([*map(_extract_border, images)])
    scaled = (borders - borders.mean(axis=0)) / (borders.std(axis=0) + 1)
    return _score_linear_model(scaled, truth, folds, BORDER_C)


def _score_linear_model(
    features: Float64Array, truth: IndexArray, folds: IndexArray, inverse_penalty: float
) -> ClassifierScore:
    probabilities = _predict_out_of_fold(features, truth, folds, inverse_penalty)
    return _score_predictions(truth, np.unique(truth)[probabilities.argmax(axis=1)], probabilities)


def _extract_border(image: GrayscaleImage) -> Float64Array:
    thumbnail = cv2.resize(image, (THUMBNAIL_SIZE, THUMBNAIL_SIZE), interpolation=cv2.INTER_AREA)
    is_border = np.pad(
        np.zeros((THUMBNAIL_SIZE - 2 * BORDER_WIDTH,) * 2, bool), BORDER_WIDTH, constant_values=True
    )
    return np.asarray(thumbnail[is_border], dtype=np.float64)


def _get_rarest_labels(arrays: PredictionArrays) -> IndexArray:
    """Return each patient's least frequent label, by which the folds are stratified."""
    image_counts = np.bincount(arrays.truth, minlength=arrays.class_count)
    labels = np.zeros(arrays.patient_count, dtype=np.intp)
    for label in np.argsort(-image_counts, kind="stable"):
        labels[arrays.patient[arrays.truth == label]] = label
    return labels


def _assign_stratified_folds(labels: IndexArray) -> IndexArray:
    """Return each patient's fold, assigned round-robin after shuffling within each label."""
    order = np.lexsort((np.random.default_rng(SEED).random(len(labels)), labels))
    return np.argsort(order) % FOLD_COUNT


def _predict_out_of_fold(
    features: Float64Array, truth: IndexArray, folds: IndexArray, inverse_penalty: float
) -> Float64Array:
    probabilities = np.empty((len(truth), len(np.unique(truth))))
    for fold in np.unique(folds):
        held_out = folds == fold
        model = LogisticRegression(
            alpha=1 / inverse_penalty, class_weight="balanced", tol=1e-3, max_iter=1000
        )
        model.fit(features[~held_out], truth[~held_out])
        probabilities[held_out] = model.predict_proba(features[held_out])
    return probabilities


def _score_predictions(
    truth: IndexArray, predicted: IndexArray, probabilities: Float64Array
) -> ClassifierScore:
    """Return balanced accuracy and mean AUC. `probabilities` has a column per class in `truth`."""
    labels = np.unique(truth)
    aucs = [
        roc_auc_score(truth == label, probabilities[:, column])
        for column, label in enumerate(labels)
    ]
    recall = recall_score(truth, predicted, labels=labels, average="macro")
    return ClassifierScore(float(recall), float(np.mean(aucs)))
