"""The schema of a recipe: a model's architecture, labels, data selection and training settings.

Field names are recipe keys. They are also stored in `training.json` and hashed into run
fingerprints, so they cannot be renamed.
"""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from core.config.validation import StrictModel
from models.manifest import ModelSpec
from training.data.plan import DataPlan

Monitor = Literal["loss", "accuracy", "auc"]
LesionShape = Literal["round", "patchy", "linear", "meniscus"]


class SyntheticLesion(StrictModel):
    """An item of `augment.lesions`: what to draw as a positive of a finding, and how often."""

    shape: LesionShape | Literal["heart", "ct"]
    probability: float = Field(gt=0, le=1)


class Augmentation(StrictModel):
    """The `[augment]` table: the limits of each random change. The defaults change nothing."""

    flip: bool = False
    rotation: float = Field(default=0, ge=0, le=180)
    """The maximum rotation in degrees."""
    zoom: tuple[PositiveFloat, PositiveFloat] = (1, 1)
    stretch: float = Field(default=0, ge=0, le=1)
    shift: float = Field(default=0, ge=0, le=0.5)
    contrast: float = Field(default=0, ge=0, le=1)
    brightness: float = Field(default=0, ge=0, le=1)
    detail: float = Field(default=0, ge=0, le=1)
    """The maximum absolute natural logarithm of the gain of each spatial frequency band."""
    other_surround: float = Field(default=0, ge=0, le=1)
    """The probability that the periphery (neck, arms, abdomen, markers) is another image's."""
    vendors: bool = False
    """Simulate device differences: sharpening, tone curves, noise and burned-in markers."""
    ct_artefacts: float = Field(default=0, ge=0, le=1)
    """The probability of adding bowel gas, dependent density, motion or low-dose noise."""
    lesions: dict[str, SyntheticLesion] = Field(default_factory=dict)
    """By finding. A lesion is drawn into images that have a lung mask and no positive label."""
    by_source: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """Maps a source to the keys of this table that differ for its images."""

    def get_source_limits(self, source: str) -> Augmentation:
        """Return the limits for the images of `source`."""
        overrides = {name.casefold(): table for name, table in self.by_source.items()}
        table = self.model_dump(exclude={"by_source"}) | overrides.get(source.casefold(), {})
        return Augmentation.model_validate(table)

    @model_validator(mode="after")
    def _validate_source_tables(self) -> Self:
        for source, table in self.by_source.items():
            if nested_keys := table.keys() & {"by_source", "lesions"}:
                raise ValueError(f"by_source.{source} cannot set {min(nested_keys)}")
            self.get_source_limits(source)
        return self


class Stage(StrictModel):
    """An item of `fit.stages`: a number of epochs with one learning rate and frozen layer set."""

    epochs: PositiveInt
    learning_rate: PositiveFloat
    freeze: float | None = Field(default=None, ge=0, le=1)
    """The fraction of the backbone's layers to freeze, counted from the input."""
    train_last: PositiveInt | None = None
    """The number of final backbone layers to train. All earlier layers are frozen."""
    frozen_through: str | None = None
    """The name of the last frozen backbone layer."""
    freeze_batch_norm: bool = False
    """Freeze all batch normalisation in the backbone, which is faster on a CPU."""

    @model_validator(mode="after")
    def _validate_freeze_options(self) -> Self:
        if [self.freeze, self.train_last, self.frozen_through].count(None) < 2:
            raise ValueError("set only one of freeze, train_last and frozen_through")
        return self


class FitSettings(StrictModel):
    """The `[fit]` table: the initial weights, the optimizer and the training schedule."""

    stages: tuple[Stage, ...] = Field(min_length=1)
    pretrained: str | None = None
    """A model hub name, a directory, or "none". If unset, the backbone's default weights."""
    start_from: str | None = None
    """A bundle whose weights initialise the network, instead of `pretrained`."""
    sparsity: float = Field(default=0, ge=0, lt=1)
    """The fraction of each large layer's initial weights to prune, smallest magnitudes first."""
    optimizer: Literal["adam", "adamw", "sgd", "adadelta"] = "adamw"
    weight_decay: float = Field(default=0, ge=0)
    schedule: Literal["constant", "cosine", "plateau"] = "constant"
    monitor: Monitor = "loss"
    patience: PositiveInt | None = None
    """End a stage and restore its best weights after this many epochs with no better `monitor`."""
    balance: Literal["none", "weights", "sampling"] = "none"
    epoch_size: PositiveInt | None = None
    """The number of images that count as one epoch. The default is the size of the train split."""
    label_smoothing: float = Field(default=0, ge=0, lt=1)
    window_consistency: float = Field(default=0, ge=0)
    """The weight of the squared change in an image's logits under another display window."""
    batch_size: int = Field(default=32, ge=2)
    mixed_precision: bool = False
    seed: int = Field(default=0, ge=0, lt=2**31)


class Recipe(ModelSpec):
    """A validated recipe: the model's manifest fields, plus the tables that control training."""

    data: DataPlan = DataPlan()
    augment: Augmentation = Augmentation()
    fit: FitSettings
    search: dict[str, Annotated[list[Any], Field(min_length=1)]] = Field(default_factory=dict)
    """The search space of `lungward tune`: maps dotted recipe keys to candidate values."""
    credits: dict[str, str] = Field(default_factory=dict)
    """Maps sources to attribution texts. A bundle includes those of its training sources."""

    @model_validator(mode="after")
    def _validate_augmentation(self) -> Self:
        tables = [self.augment, *map(self.augment.get_source_limits, self.augment.by_source)]
        if self.head.outlines and any(table.other_surround for table in tables):
            raise ValueError("augment.other_surround would invalidate the masks of head.outlines")
        for finding, lesion in self.augment.lesions.items():
            if lesion.shape != "ct" and self.head.pooling != "logsumexp":
                raise ValueError('augment.lesions requires head.pooling = "logsumexp"')
            is_segmented = self.head.outlines and finding == next(iter(self.findings))
            if lesion.shape == "ct" and not is_segmented:
                raise ValueError('the shape "ct" requires the finding that head.outlines segments')
        return self
