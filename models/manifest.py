"""The schema of a bundle's manifest: all of a model's metadata. Field names are stored keys."""

import math
import operator
import re
from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from core.config.options import Precision
from core.config.validation import StrictModel
from core.domain.ages import AgeRange
from core.domain.findings import Concept, Thresholds
from models.architecture import Backbone, Head, Preprocessing


def _validate_tag(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._-]*", text):
        raise ValueError("start with a letter or digit, and use only A to Z, digits and . _ -")
    return text


def _is_none(value: object) -> bool:
    return value is None


Tag = Annotated[str, AfterValidator(_validate_tag)]
Label = Annotated[str, AfterValidator(str.casefold), Field(min_length=1)]
UNLABELLED = "unlabelled"
"""The label of an image that has only a mask."""


class FindingTarget(StrictModel):
    """A finding, with the dataset labels that count as positive and as negative for it."""

    concept: Concept
    positive: tuple[Label, ...] = Field(min_length=1)
    negative: tuple[Label, ...] = Field(min_length=1)
    patient_positive: tuple[Label, ...] = Field(default=(), exclude_if=operator.not_)
    """For CT: labels of a patient who has the finding, although a given slice may not show it."""
    patient_negative: tuple[Label, ...] = Field(default=(), exclude_if=operator.not_)
    """For CT: further labels that make a whole series negative. They train no slice."""
    never_validate: bool = False
    triage_rank: int | None = Field(default=None, ge=0, exclude_if=_is_none)
    """Lower is more urgent. The default is the finding's position in the list, from 0."""

    @model_validator(mode="after")
    def _check_labels_disjoint(self) -> Self:
        if overlap := {*self.positive, *self.patient_positive} & {
            *self.negative,
            *self.patient_negative,
        }:
            raise ValueError(f"{min(overlap)} cannot be both positive and negative")
        return self

    def get_series_target(self) -> FindingTarget:
        """Return the target for labels that describe a whole CT series."""
        return FindingTarget(
            concept=self.concept,
            positive=self.positive + self.patient_positive,
            negative=self.negative + self.patient_negative,
            never_validate=self.never_validate,
        )

    def get_ground_truth(self, label: str) -> bool | None:
        """Return True for a positive `label`, False for a negative one and None for any other."""
        return label in self.positive if label in self.positive + self.negative else None


class ModelSpec(StrictModel):
    """The model definition that a recipe and its bundle's manifest have in common.

    The graph's outputs are the findings, then the classes, then the image's suitability.
    """

    name: Tag = Field(max_length=32)
    version: Tag = Field(max_length=16)
    modality: Literal["xray", "ct"] = "xray"
    population: str
    ages: tuple[AgeRange, ...] = ()
    """Validated age ranges. A result carries a note if the patient's age is outside them."""
    licence: str
    limits: tuple[str, ...] = ()
    """Known limitations that the metrics do not show, for the model card."""
    backbone: Backbone = "densenet121"
    preprocessing: Preprocessing = Preprocessing()
    head: Head = Head()
    findings: Mapping[str, FindingTarget] = Field(min_length=1)
    classes: tuple[Label, ...] = ()
    """If set, the head is a softmax over these classes, and findings are derived from it."""
    unsuitable: tuple[Label, ...] = ()
    """Labels of the images that the model is trained to reject."""

    @property
    def is_ct(self) -> bool:
        return self.modality == "ct"

    @property
    def triage_order(self) -> list[str]:
        """The names of the findings, from the most urgent. Equal ranks keep the listed order."""
        ranks = {
            name: index if target.triage_rank is None else target.triage_rank
            for index, (name, target) in enumerate(self.findings.items())
        }
        return sorted(ranks, key=ranks.__getitem__)

    @property
    def head_units(self) -> int:
        return len(self.classes) or len(self.findings) + bool(self.unsuitable)

    @property
    def labels(self) -> frozenset[str]:
        """All dataset labels that the model uses."""
        targets = (target.get_series_target() for target in self.findings.values())
        label_groups = (target.positive + target.negative for target in targets)
        other_labels = set(self.unsuitable)
        if self.head.outlines:
            other_labels.add(UNLABELLED)
        return frozenset(self.classes or other_labels.union(*label_groups))

    @model_validator(mode="after")
    def _check_consistency(self) -> Self:
        names = list(self.findings)
        for index, (name, target) in enumerate(self.findings.items()):
            if (required := target.concept.requires) and required not in names[:index]:
                raise ValueError(f"{name} requires {required}, which must be listed before it")
        if self.head.outlines and self.triage_order[0] != names[0]:
            raise ValueError(
                f"head.outlines segments {names[0]}, which must have the lowest triage_rank"
            )
        if self.classes and len(set(self.classes)) < max(2, len(self.classes)):
            raise ValueError("classes: name two or more, each once")
        if self.classes and self.unsuitable:
            raise ValueError("a model has either classes or unsuitable labels")
        if self.head.outlines and (self.classes or self.unsuitable):
            raise ValueError("a model with head.outlines has neither classes nor unsuitable labels")
        if self.head.segments_lungs and self.classes:
            raise ValueError("a model that pools over the lungs has findings, and no classes")
        if self.head.pooling == "logsumexp" and self.classes:
            raise ValueError('a model with pooling = "logsumexp" has findings, and no classes')
        if self.head.heat_map == "attention" and not self.backbone.startswith(("vit", "dino")):
            raise ValueError(f"head.heat_map: {self.backbone} has no attention map")
        return self


class CallOutcome(StrictModel):
    """How often held-out images received one call, and how often it was right."""

    positives: int
    negatives: int
    predictive_value: float
    """The probability that the call is right, at the finding's stated prevalence."""


class CallMetrics(StrictModel):
    """Likelihood ratios of the present and absent calls, cross-validated by patient."""

    positive_ratio: float
    negative_ratio: float
    undetermined: float
    """Fraction of images whose call is undetermined."""
    present: CallOutcome | None = Field(default=None, exclude_if=_is_none)
    absent: CallOutcome | None = Field(default=None, exclude_if=_is_none)
    """Each is None if the finding does not offer that call."""


class ValidationMetrics(StrictModel):
    """Metrics of one finding on the validation images of one source."""

    finding: str
    source: str
    positives: int
    negatives: int
    auc: float
    calls: CallMetrics | None = None


class Calibration(StrictModel):
    """Platt scaling, whose slope is lower by the fraction `saturation` above `breakpoint`."""

    slope: float = Field(default=1, gt=0)
    intercept: float = 0
    saturation: float = Field(default=0, ge=0, lt=1, exclude_if=operator.not_)
    breakpoint: float = Field(default=0, exclude_if=operator.not_)

    def compute_log_odds(self, logit: float) -> float:
        """Return the calibrated log odds for a network's `logit`."""
        excess = max(logit - self.breakpoint, 0)
        return self.slope * (logit - self.saturation * excess) + self.intercept

    def compute_probability(self, logit: float) -> float:
        """Return the sigmoid of `compute_log_odds`, computed with tanh to avoid overflow."""
        return (1 + math.tanh(self.compute_log_odds(logit) / 2)) / 2


class BundledFinding(FindingTarget):
    """A finding with its calibration and, if it is validated, its thresholds."""

    calibration: Calibration = Calibration()
    thresholds: Thresholds | None = None
    prevalence: float | None = Field(default=None, gt=0, lt=1, exclude_if=_is_none)
    """The prevalence at which the probability is calibrated. None stands for even odds."""
    is_localised: bool = Field(default=False, exclude_if=operator.not_)
    """True if boxes supervised the heat map."""
    unproven: str | None = None
    """The reason why one call or both failed validation."""


class Manifest(ModelSpec):
    """The contents of manifest.json."""

    format_version: Literal[1]
    sha256: dict[str, str]
    precision: Precision = Precision.F32
    findings: Mapping[str, BundledFinding] = Field(min_length=1)
    series_findings: Mapping[str, BundledFinding] = Field(default={}, exclude_if=operator.not_)
    """For CT: each finding's calibration on whole series. `findings` then scores only slices."""
    split_by_slice: bool = False
    """True if a patient may be in both training and validation, which inflates the metrics."""
    validated_on_training_sources: bool = Field(default=False, exclude_if=operator.not_)
    """True if training had no other source than its own to validate the calls on."""
    validation: list[ValidationMetrics]
    credits: dict[str, str]

    @property
    def study_findings(self) -> Mapping[str, BundledFinding]:
        """The findings whose calibration and thresholds give a study's calls."""
        return self.series_findings or self.findings

    @model_validator(mode="after")
    def _check_series_findings(self) -> Self:
        if [*self.study_findings] != [*self.findings]:
            raise ValueError("series_findings must have the keys of findings, in the same order")
        return self
