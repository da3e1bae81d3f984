"""Finds the evenly spaced stacks inside a CT series that also holds other slices."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from analysis.ct.series_selection import (
    MIN_CHEST_LENGTH_MM,
    POSITION_TOLERANCE_MM,
    Stack,
    get_pass_key,
    split_passes,
)
from analysis.ct.slices import Slice
from dicom_node.dataset.attributes import get_lenient_float

SPACING_TOLERANCE = 0.1
ROUNDING_TOLERANCE_MM = 0.11
MAX_AMBIGUOUS_FRACTION = 0.25
"""The fraction of a run's positions at which several slices may fit the run equally well."""
MAX_SUBSTACK_COUNT = 8


def find_substacks(stack: Stack) -> list[Stack]:
    """Return the evenly spaced parts of `stack` that could hold a chest. Empty if it is regular.

    Single acquisitions come first, then runs across acquisitions, each longest first.
    """
    if stack.is_regular:
        return []
    substacks: dict[tuple[Slice, ...], Stack] = {}
    passes = split_passes(stack.slices)
    for sources in (passes, [stack]) if len(passes) > 1 else (passes,):
        runs = [run for source in sources for run in _find_even_runs(source)]
        for run in sorted(runs, key=lambda run: -run.length_mm):
            substacks.setdefault(tuple(run.slices), run)
    return list(substacks.values())[:MAX_SUBSTACK_COUNT]


def _find_even_runs(stack: Stack) -> Iterator[Stack]:
    starts = np.flatnonzero(np.diff(stack.depths, prepend=-np.inf) >= POSITION_TOLERANCE_MM)
    slices_by_position = [stack.slices[start:stop] for start, stop in pairwise([*starts, None])]
    depths = stack.depths[starts]
    gaps = np.diff(depths)
    first = 0
    for last in range(1, len(depths)):
        if last < len(gaps) and _is_same_spacing(gaps[last], gaps[first]):
            continue
        seed = list(range(first, last + 1))
        spacing = float(gaps[first:last].mean())
        first = last
        if len(seed) < 3:
            continue
        indices = [
            *reversed(_extend_run(depths, seed[0], -spacing, len(seed))),
            *seed,
            *_extend_run(depths, seed[-1], spacing, len(seed)),
        ]
        if depths[indices[-1]] - depths[indices[0]] < MIN_CHEST_LENGTH_MM:
            continue
        if slices := _select_slices([slices_by_position[index] for index in indices]):
            yield Stack(
                slices,
                has_gap_above=_starts_with_gap(gaps[: indices[0]][::-1], spacing),
                has_gap_below=_starts_with_gap(gaps[indices[-1] :], spacing),
            )


def _is_same_spacing(gap: float, spacing: float) -> bool:
    return bool(abs(gap - spacing) <= max(SPACING_TOLERANCE * spacing, ROUNDING_TOLERANCE_MM))


def _extend_run(depths: NDArray[np.float64], index: int, step: float, max_count: int) -> list[int]:
    """Return the indices that continue a run from `index` between the slices of another pass."""
    indices: list[int] = []
    while len(indices) < max_count:
        nearest = int(np.abs(depths - depths[index] - step).argmin())
        if nearest == index or not _is_same_spacing(
            abs(depths[nearest] - depths[index]), abs(step)
        ):
            break
        indices.append(index := nearest)
    return indices


def _starts_with_gap(outer_gaps: NDArray[np.float64], spacing: float) -> bool:
    """Whether slices are missing next to a run, as opposed to another spacing beginning there."""
    if not outer_gaps.size or outer_gaps[0] < spacing:
        return False
    return outer_gaps.size == 1 or any(_is_same_spacing(gap, spacing) for gap in outer_gaps)


def _select_slices(slices_by_position: Sequence[Sequence[Slice]]) -> list[Slice]:
    """Return one slice per position, or none if passes could be mixed at many positions."""
    counts = [len(candidates) for candidates in slices_by_position]
    start = counts.index(min(counts))
    selected = {start: min(slices_by_position[start], key=_get_sequence_number)}
    ambiguous_count = 0
    for index in (*range(start + 1, len(counts)), *range(start - 1, -1, -1)):
        neighbour = selected[index - 1 if index > start else index + 1]
        distances = [_compute_distance(other, neighbour) for other in slices_by_position[index]]
        selected[index] = slices_by_position[index][distances.index(min(distances))]
        ambiguous_count += distances.count(min(distances)) > 1
    return [] if ambiguous_count > MAX_AMBIGUOUS_FRACTION * len(counts) else [*selected.values()]


def _compute_distance(candidate: Slice, neighbour: Slice) -> tuple[bool, bool, float]:
    """Return a sort key that is lower if `candidate` is likelier to share `neighbour`'s pass."""
    return (
        get_pass_key(candidate) != get_pass_key(neighbour),
        get_lenient_float(candidate.attributes, "SliceThickness")
        != get_lenient_float(neighbour.attributes, "SliceThickness"),
        abs(_get_sequence_number(candidate) - _get_sequence_number(neighbour)),
    )


def _get_sequence_number(ct_slice: Slice) -> float:
    if ct_slice.frame_index is not None:
        return ct_slice.frame_index
    return get_lenient_float(ct_slice.header, "InstanceNumber") or 0
