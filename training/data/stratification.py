"""Partition patients with stratification by label, source and, optionally, age and sex."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from statistics import fmean, mode

from training.data.plan import DataPlan
from training.data.sample import Sample

SampleGroup = list[Sample]
"""Samples that must be assigned to the same split."""


def group_samples(samples: Iterable[Sample], *, by_slice: bool) -> list[SampleGroup]:
    """Group `samples` by patient or, if `by_slice`, each image with only its duplicates."""
    groups: dict[object, SampleGroup] = defaultdict(list)
    for sample in samples:
        groups[(sample.duplicate_of or sample.path) if by_slice else sample.patient].append(sample)
    return list(groups.values())


def split_stratified(
    samples: Sequence[Sample], proportions: Sequence[float], plan: DataPlan, seed: int
) -> list[list[SampleGroup]]:
    """Return one partition of sample groups for each relative size in `proportions`.

    The groups of each label are sorted by stratum and assigned in turn to the partition that is
    furthest below its target size. Every contiguous range of that order is thus divided in
    proportion, however small the strata are. A label with at least as many groups as there are
    partitions appears in all of them.
    """
    partitions: list[list[SampleGroup]] = [[] for _ in proportions]
    for groups in _order_groups_by_label(samples, plan, random.Random(seed)):
        sample_counts = [0] * len(proportions)
        for position, group in enumerate(groups):
            empty_indices = [index for index, count in enumerate(sample_counts) if not count]
            must_fill_empty = len(groups) - position <= len(empty_indices)
            samples_per_unit = (sum(sample_counts) + len(group)) / sum(proportions)
            # The deficit in samples decides; a tie goes to the partition with fewer groups.
            priorities = {
                index: (
                    proportions[index] * samples_per_unit - sample_counts[index],
                    -len(partitions[index]),
                )
                for index in (empty_indices if must_fill_empty else range(len(proportions)))
            }
            selected_index = max(priorities, key=priorities.__getitem__)
            sample_counts[selected_index] += len(group)
            partitions[selected_index].append(group)
    return partitions


def _order_groups_by_label(
    samples: Sequence[Sample], plan: DataPlan, rng: random.Random
) -> list[list[SampleGroup]]:
    """Return the groups of each label, rarest label first, shuffled and then sorted by stratum.

    A group with several labels is listed under its rarest label.
    """
    groups = group_samples(samples, by_slice=plan.by_slice)
    rng.shuffle(groups)
    frequencies = Counter(label for group in groups for label in {sample.label for sample in group})
    strata = _assign_strata(samples, plan)
    groups_by_label = defaultdict(list)
    for group in sorted(groups, key=lambda group: strata[group[0]]):
        rarest_label = min((frequencies[sample.label], sample.label) for sample in group)
        groups_by_label[rarest_label].append(group)
    return [groups_by_label[label] for label in sorted(groups_by_label)]


def _assign_strata(samples: Sequence[Sample], plan: DataPlan) -> dict[Sample, tuple[str, ...]]:
    """Return each sample's source, followed by its values for `plan.stratify_by`.

    Missing ages and sexes are imputed only here, so that no report mistakes them for real values.
    """
    mean_ages = _aggregate_by_source(samples, lambda sample: sample.age, fmean)
    modal_sexes = _aggregate_by_source(samples, lambda sample: sample.sex, mode)
    strata = {}
    for sample in samples:
        imputed = replace(sample, age=mean_ages[sample.source]) if sample.age is None else sample
        attributes = {"age": imputed.age_group, "sex": sample.sex or modal_sexes[sample.source]}
        strata[sample] = (sample.source, *(attributes[name] or "" for name in plan.stratify_by))
    return strata


def _aggregate_by_source[Value](
    samples: Sequence[Sample],
    get_value: Callable[[Sample], Value | None],
    aggregate: Callable[[list[Value]], Value],
) -> dict[str, Value | None]:
    """Aggregate each source's known values, or those of all sources if it has none."""
    values_by_source: dict[str, list[Value]] = {sample.source: [] for sample in samples}
    for sample in samples:
        if (value := get_value(sample)) is not None:
            values_by_source[sample.source].append(value)
    all_values = [value for values in values_by_source.values() for value in values]
    return {
        source: aggregate(values or all_values) if all_values else None
        for source, values in values_by_source.items()
    }
