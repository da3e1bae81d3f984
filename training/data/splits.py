"""Assign samples to the train, val and test splits, once or for each cross-validation fold."""

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from core.errors import DatasetError, SettingsError
from training.data.curation import curate_sources
from training.data.plan import DataPlan
from training.data.sample import Sample, Split
from training.data.stratification import SampleGroup, group_samples, split_stratified

MIN_VALIDATION_FRACTION = 0.05
"""A source whose predefined validation split is smaller than this gets additional patients."""
VALIDATION_DIVISOR = 10
"""A generated validation split takes one in this many training patients."""


def assign_splits(samples: Sequence[Sample], plan: DataPlan, seed: int) -> list[Sample]:
    """Return the curated `samples`, in order, with their final splits.

    The predefined splits are kept unless `plan.split` is set. In both cases a validation split is
    taken from the training patients if necessary.
    """
    if not plan.split:
        return _ensure_validation_split(curate_sources(samples, plan, seed), plan)
    pool = _pool_samples(samples, plan, seed)
    requested: dict[Split, float] = {
        "train": plan.split.train,
        "test": plan.split.test,
        "val": plan.split.val,
    }
    proportions = {split: proportion for split, proportion in requested.items() if proportion}
    partitions = split_stratified(pool, list(proportions.values()), plan, seed)
    groups_by_split = dict(zip(proportions, partitions, strict=True))
    if "test" in groups_by_split and not groups_by_split["test"]:
        raise DatasetError(f"data.split: too few {_get_group_noun(plan)} to create a test split")
    assigned = _move_to_test(pool, groups_by_split.get("test", []))
    if "val" in groups_by_split:
        return _move_to_validation(assigned, groups_by_split["val"], plan)
    return _add_stratified_validation_split(assigned, plan, seed)


def assign_folds(
    samples: Sequence[Sample], fold_count: int, plan: DataPlan, seed: int
) -> list[list[Sample]]:
    """Return all curated samples once per fold, each in the test split of exactly one fold.

    The predefined splits are ignored. Raise DatasetError if there are fewer patients than folds.
    """
    pool = _pool_samples(samples, plan, seed)
    group_count = len(group_samples(pool, by_slice=plan.by_slice))
    if fold_count < 2:
        raise SettingsError(f"cross-validation requires at least 2 folds, not {fold_count}")
    if group_count < fold_count:
        raise DatasetError(
            f"{fold_count} folds require at least {fold_count} {_get_group_noun(plan)}, "
            f"but the data has {group_count}"
        )
    return [
        _add_stratified_validation_split(_move_to_test(pool, test_groups), plan, seed)
        for test_groups in split_stratified(pool, [1] * fold_count, plan, seed)
    ]


def _pool_samples(samples: Sequence[Sample], plan: DataPlan, seed: int) -> list[Sample]:
    """Reset every sample's split to "train", and curate the result."""
    return curate_sources([replace(sample, split="train") for sample in samples], plan, seed)


def _move_to_test(samples: Sequence[Sample], groups: Iterable[SampleGroup]) -> list[Sample]:
    moved = {sample for group in groups for sample in group}
    return [replace(sample, split="test") if sample in moved else sample for sample in samples]


def _add_stratified_validation_split(
    samples: Sequence[Sample], plan: DataPlan, seed: int
) -> list[Sample]:
    training_samples = [sample for sample in samples if sample.split == "train"]
    _, groups = split_stratified(training_samples, [VALIDATION_DIVISOR - 1, 1], plan, seed)
    return _move_to_validation(samples, groups, plan)


def _ensure_validation_split(samples: Sequence[Sample], plan: DataPlan) -> list[Sample]:
    """Move training patients to validation in each source below `MIN_VALIDATION_FRACTION`.

    Patients are selected by a hash of their ID, so the selection is stable when the seed changes
    or data is added.
    """
    source_sizes = Counter(sample.source for sample in samples if sample.split != "test")
    validation_sizes = Counter(sample.source for sample in samples if sample.split == "val")
    training_samples = [sample for sample in samples if sample.split == "train"]
    groups = [
        group
        for group in group_samples(training_samples, by_slice=False)
        if validation_sizes[source := group[0].source]
        < MIN_VALIDATION_FRACTION * source_sizes[source]
        and _hash_patient(group) % VALIDATION_DIVISOR == 0
    ]
    return _move_to_validation(samples, groups, plan)


def _move_to_validation(
    samples: Sequence[Sample], groups: Iterable[SampleGroup], plan: DataPlan
) -> list[Sample]:
    """Move `groups` to the validation split, then further groups until it has every label.

    A group stays in training if it contains the last training samples of a label.
    """
    training_samples = [sample for sample in samples if sample.split == "train"]
    remaining_counts = Counter(sample.label for sample in training_samples)
    validation_labels = {sample.label for sample in samples if sample.split == "val"}
    moved: set[Sample] = set()

    def try_move(group: SampleGroup) -> None:
        label_counts = Counter(sample.label for sample in group)
        if all(remaining_counts[label] > count for label, count in label_counts.items()):
            remaining_counts.subtract(label_counts)
            validation_labels.update(label_counts)
            moved.update(group)

    for group in groups:
        try_move(group)
    for group in sorted(group_samples(training_samples, by_slice=plan.by_slice), key=_hash_patient):
        if any(sample.label not in validation_labels for sample in group):
            try_move(group)
    return [replace(sample, split="val") if sample in moved else sample for sample in samples]


def _hash_patient(group: SampleGroup) -> int:
    return zlib.crc32(group[0].patient.encode(errors="replace"))


def _get_group_noun(plan: DataPlan) -> str:
    return "distinct images" if plan.by_slice else "patients"
