"""Compares predicted segmentations with ground-truth masks, per patient."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from models.segmentation import BinaryMask, Segmentation, compute_areas
from training.evaluation.records import SegmentedSlice

SEGMENTATION_METRICS = {
    "lung_dice": "Lung Dice",
    "opacity_dice": "Opacity Dice",
    "lung_error": "Error of a lung's size, % of it",
    "share_error": "Error of its opacified share, points",
}


@dataclass(frozen=True)
class SegmentationScore:
    """The mean and the worst value of one metric over `patients` patients."""

    mean: float
    worst: float
    patients: int


def score_segmentations_by_source(
    slices: Sequence[SegmentedSlice],
) -> dict[str, dict[str, SegmentationScore]]:
    """Return scores by data source, then by key of `SEGMENTATION_METRICS`."""
    slices_by_patient = defaultdict(list)
    for ct_slice in slices:
        slices_by_patient[ct_slice.sample.source, ct_slice.sample.patient].append(ct_slice)
    values: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for (source, _), patient_slices in sorted(slices_by_patient.items()):
        for metric, value in _score_patient(patient_slices):
            values[source][metric].append(value)
    return {
        source: {
            name: SegmentationScore(
                float(np.mean(scores)), (min if "dice" in name else max)(scores), len(scores)
            )
            for name, scores in scores_by_metric.items()
        }
        for source, scores_by_metric in values.items()
    }


def _score_patient(slices: Sequence[SegmentedSlice]) -> Iterator[tuple[str, float]]:
    """Yield `(metric, value)` for one patient.

    Each metric pools the slices that have the masks it needs. Errors are averaged over the left and
    right lung.
    """
    with_lung = [ct_slice for ct_slice in slices if ct_slice.has_lung_mask]
    with_opacity = [ct_slice for ct_slice in slices if ct_slice.has_opacity_mask]
    if any(ct_slice.truth.lung.any() for ct_slice in with_lung):
        yield (
            "lung_dice",
            _compute_dice(
                [(ct_slice.truth.lung, ct_slice.predicted.lung) for ct_slice in with_lung]
            ),
        )
    if any(ct_slice.truth.opacity.any() for ct_slice in with_opacity):
        yield (
            "opacity_dice",
            _compute_dice(
                [(ct_slice.truth.opacity, ct_slice.predicted.opacity) for ct_slice in with_opacity]
            ),
        )
    if not (fully_annotated := [ct_slice for ct_slice in with_lung if ct_slice.has_opacity_mask]):
        return
    images = np.array([ct_slice.image for ct_slice in fully_annotated])
    segmentations: list[list[Segmentation]] = [
        [ct_slice.truth for ct_slice in fully_annotated],
        [ct_slice.predicted for ct_slice in fully_annotated],
    ]
    (lung, opacity), (predicted_lung, predicted_opacity) = (
        compute_areas(images, masks).sum(0).T for masks in segmentations
    )
    if lung.all():
        yield "lung_error", float(100 * np.abs(predicted_lung / lung - 1).mean())
        fraction_errors = predicted_opacity / predicted_lung.clip(min=1) - opacity / lung
        yield "share_error", float(100 * np.abs(fraction_errors).mean())


def _compute_dice(pairs: Sequence[tuple[BinaryMask, BinaryMask]]) -> float:
    truth, predicted = np.array(pairs).swapaxes(0, 1)
    return float(2 * (truth & predicted).sum() / (truth.sum() + predicted.sum()))
