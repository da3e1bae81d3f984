"""Subsample sources that dominate the data, and exclude sources that are too small."""

import math
import random
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from core.errors import DatasetError
from training.data.plan import DataPlan
from training.data.sample import Sample


def curate_sources(samples: Sequence[Sample], plan: DataPlan, seed: int) -> list[Sample]:
    """Apply `plan.fewest_per_source` and `plan.most_source_share`, preserving the sample order.

    The test split is never reduced, so that its metrics stay comparable between runs. Raise
    DatasetError if every source is too small.
    """
    source_sizes = Counter(sample.source for sample in samples)
    if source_sizes and max(source_sizes.values()) < plan.fewest_per_source:
        raise DatasetError(
            f"data.fewest_per_source: no source has {plan.fewest_per_source} images; "
            f"the largest has {max(source_sizes.values())}"
        )
    eligible = [
        sample
        for sample in samples
        if sample.split != "test" and source_sizes[sample.source] >= plan.fewest_per_source
    ]
    retained = _subsample_sources(eligible, plan.most_source_share, random.Random(seed))
    return [sample for sample in samples if sample.split == "test" or sample in retained]


def _subsample_sources(
    samples: Sequence[Sample], max_fraction: float, rng: random.Random
) -> set[Sample]:
    """Retain the same fraction, and at least one sample, of each label and split of a source."""
    source_sizes = Counter(sample.source for sample in samples)
    size_limit = _find_source_size_limit(source_sizes.values(), max_fraction)
    strata = defaultdict(list)
    for sample in samples:
        strata[sample.source, sample.label, sample.split].append(sample)
    retained = set()
    for (source, _, _), members in strata.items():
        source_size = source_sizes[source]
        retained_count = math.floor(len(members) * min(size_limit, source_size) / source_size)
        retained.update(rng.sample(members, max(retained_count, 1)))
    return retained


def _find_source_size_limit(source_sizes: Collection[int], max_fraction: float) -> int:
    """Return the largest image count per source at which none exceeds `max_fraction` of the total.

    If there is no such count, return the smallest source's size, which makes all sources equal.
    """

    def compute_largest_fraction(limit: int) -> float:
        return limit / max(sum(min(size, limit) for size in source_sizes), 1)

    limits = range(min(source_sizes, default=1), max(source_sizes, default=1) + 1)
    valid_count = bisect_right(limits, max_fraction, key=compute_largest_fraction)
    return limits[max(valid_count - 1, 0)]
