"""Check a recipe against its training data before training starts."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from pydantic import PositiveInt
from rich.console import Console

from analysis.image_io import read_image
from core.config.options import Device
from core.config.validation import StrictModel
from core.errors import DatasetError, UnsupportedImageError
from models.architecture import Head
from models.classifier import INPUT_CHECK_BUNDLE, Classifier
from training.data.contrasts import select_trainable_findings
from training.data.masks import load_ground_truth_masks
from training.data.sample import FindingLabel, Sample
from training.recipe import Recipe

MODALITY_CHECK_SAMPLE_COUNT = 20
MIN_ACCEPTED_FRACTION = 0.1
MASK_REGIONS = ("lung", "opacity")
"""The region names, in the order of the mask channels."""


class DatasetStatistics(StrictModel):
    """The label counts and annotated regions of a training set.

    A federation site sends this as JSON, so the field names cannot be renamed.
    """

    images: dict[str, PositiveInt]
    """The number of images of each label."""
    outlined: frozenset[str]
    """The `MASK_REGIONS` that at least one segmentation mask contains."""
    finding_labels: frozenset[FindingLabel] = frozenset()
    """The distinct values of all `Sample.labels`."""

    @classmethod
    def from_samples(cls, recipe: Recipe, samples: Sequence[Sample]) -> Self:
        """Count the labels of `samples`, and search their masks for the regions `recipe` uses."""
        used_regions: tuple[str, ...] = ()
        if recipe.head.outlines:
            used_regions = MASK_REGIONS
        elif recipe.head.segments_lungs:
            used_regions = ("lung",)
        annotated_regions = frozenset(
            region
            for channel, region in enumerate(used_regions)
            if any(
                (load_ground_truth_masks(sample, recipe)[..., channel] > 0).any()
                for sample in samples
            )
        )
        return cls(
            images=Counter(sample.label for sample in samples),
            outlined=annotated_regions,
            finding_labels=frozenset(label for sample in samples for label in sample.labels),
        )

    def __add__(self, other: Self) -> Self:
        image_counts = Counter(self.images) + Counter(other.images)
        return type(self)(
            images=image_counts,
            outlined=self.outlined | other.outlined,
            finding_labels=self.finding_labels | other.finding_labels,
        )


def restrict_recipe_to_data(
    recipe: Recipe, statistics: DatasetStatistics, console: Console
) -> Recipe:
    """Return `recipe` without the findings, unsuitable labels and lung pooling that lack data.

    Omitted findings and pooling are printed to `console`. Raise DatasetError if a class, every
    finding, or a mask region that `head.outlines` requires has no training data.
    """
    labels = statistics.images.keys()
    if missing_classes := [name for name in recipe.classes if name not in labels]:
        raise DatasetError(
            f"classes: no training image is labelled {missing_classes[0]}; "
            f"the data has the labels {', '.join(sorted(labels))}"
        )
    findings = select_trainable_findings(recipe, labels, statistics.finding_labels)
    for name in recipe.findings.keys() - findings.keys():
        console.print(f"{name}: omitted from the bundle, as the data lacks the labels to train it")
    head = _restrict_head_to_data(recipe.head, statistics, console)
    unsuitable = tuple(name for name in recipe.unsuitable if name in labels)
    return recipe.model_copy(update={"findings": findings, "unsuitable": unsuitable, "head": head})


def check_modality(recipe: Recipe, samples: Sequence[Sample]) -> None:
    """Raise DatasetError if `recipe` is for X-rays but `samples` are not frontal chest X-rays.

    The service would apply a model to X-rays even if it had been trained on CT slices. The check
    runs the shipped input check on a subset of `samples`. It is skipped if the data deliberately
    contains unsuitable images.
    """
    if recipe.is_ct or any(sample.label in recipe.unsuitable for sample in samples):
        return
    input_checker = Classifier.open(INPUT_CHECK_BUNDLE, Device.CPU)
    checked_samples = samples[:: max(len(samples) // MODALITY_CHECK_SAMPLE_COUNT, 1)]
    accepted_count = 0
    for sample in checked_samples:
        with suppress(UnsupportedImageError):
            input_checker.classify(read_image(sample.path).image)
            accepted_count += 1
        if accepted_count / len(checked_samples) >= MIN_ACCEPTED_FRACTION:
            return
    raise DatasetError(
        "the images do not look like frontal chest X-rays; for CT slices, --set modality=ct"
    )


def _restrict_head_to_data(head: Head, statistics: DatasetStatistics, console: Console) -> Head:
    missing_regions = [region for region in MASK_REGIONS if region not in statistics.outlined]
    if head.outlines and missing_regions:
        raise DatasetError(
            f"head.outlines: no training image has a mask that contains {missing_regions[0]}"
        )
    if head.pooling == "lungs" and not statistics.outlined:
        console.print("head.pooling: using average pooling, as no training image has a lung mask")
        return head.model_copy(update={"pooling": "average"})
    if head.lung_mask and not statistics.outlined:
        console.print("head.lung_mask: omitted, as no training image has a lung mask")
        return head.model_copy(update={"lung_mask": False})
    return head
