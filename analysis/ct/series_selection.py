"""Group CT slices into stacks, and rank the stacks by their suitability for analysis."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from analysis.ct.slices import Slice
from analysis.header_rules import extract_words
from core.errors import UnsupportedImageError
from dicom_node.dataset.attributes import get_lenient_float, get_string

MAX_SPACING_MM = 10
MAX_STEP_MM = 5
"""Thinner slices are subsampled, to a spacing of at most this."""
MIN_CHEST_LENGTH_MM = 100
POSITION_TOLERANCE_MM = 0.05
MAX_GAP_DEVIATION = 0.3
"""As a fraction of the median gap. Positions may be rounded, but a missing slice doubles a gap."""
PREFERRED_THICKNESS_MM = 2
MISSING_SLICES_REASON = "a CT series with missing or uneven slices; send it again"
PASS_KEYWORDS = ("AcquisitionNumber", "FrameAcquisitionNumber", "TemporalPositionIndex", "StackID")


class Stack:
    """Parallel slices of one series, from the head down.

    `has_gap_above` and `has_gap_below` say that the series continues there after missing slices.
    """

    def __init__(
        self, slices: Sequence[Slice], *, has_gap_above: bool = False, has_gap_below: bool = False
    ) -> None:
        self.has_gap_above = has_gap_above
        self.has_gap_below = has_gap_below
        heights = np.array([ct_slice.plane.centre for ct_slice in slices]) @ slices[0].plane.normal
        self.slices = [slices[index] for index in np.argsort(-heights, kind="stable")]
        self.depths = np.sort(-heights)
        self._gaps = np.diff(self.depths)

    @property
    def paths(self) -> list[Path]:
        """The distinct files that hold the slices."""
        return list(dict.fromkeys(ct_slice.path for ct_slice in self.slices))

    @cached_property
    def spacing(self) -> float:
        """The mean distance between adjacent slices in mm, or 0 for a single slice."""
        return float(self._gaps.mean()) if self._gaps.size else 0

    @property
    def stride(self) -> int:
        """The index distance between `sampled_slices`. `spacing` must not be 0."""
        return max(1, int(round(MAX_STEP_MM / self.spacing, 2)))

    @property
    def sampled_slices(self) -> list[Slice]:
        """The slices that the model scores."""
        return self.slices[:: self.stride]

    @property
    def length_mm(self) -> float:
        """The distance from the first slice to the last."""
        return float(self._gaps.sum())

    @property
    def width_mm(self) -> float:
        """The longer side of the field of view."""
        return float(self.slices[0].plane.extent.max())

    @property
    def is_even(self) -> bool:
        """Whether every gap is within `MAX_GAP_DEVIATION` of the median gap."""
        median_gap = np.median(self._gaps) if self._gaps.size else 0
        return bool((np.abs(self._gaps - median_gap) <= MAX_GAP_DEVIATION * median_gap).all())

    @property
    def is_regular(self) -> bool:
        """Whether it is even, and no slice has drifted from the grid of the mean spacing."""
        grid = np.linspace(self.depths[0], self.depths[-1], len(self.depths))
        return self.is_even and bool(
            np.abs(self.depths - grid).max() <= MAX_GAP_DEVIATION * self.spacing
        )

    @property
    def rank(self) -> tuple[bool, float, float]:
        """A sort key: original before derived, then best thickness, then longest."""
        first = self.slices[0].attributes
        thickness = max(
            get_lenient_float(first, "SliceThickness") or 0, self.spacing, POSITION_TOLERANCE_MM
        )
        return (
            "DERIVED" in extract_words(first, "ImageType"),
            round(abs(np.log(thickness / PREFERRED_THICKNESS_MM)), 1),
            -round(self.length_mm),
        )

    def check_complete(self) -> None:
        """Raise `UnsupportedImageError` unless the slice positions could cover a whole chest.

        Whether the stack holds the whole lungs is checked later, from the pixels.
        """
        if (self._gaps < POSITION_TOLERANCE_MM).any():
            raise UnsupportedImageError("a CT series with several slices at one position")
        if self.length_mm < MIN_CHEST_LENGTH_MM:
            raise UnsupportedImageError(
                f"a CT series that covers under {MIN_CHEST_LENGTH_MM} mm, not a whole chest"
            )
        if not self.is_even:
            raise UnsupportedImageError(MISSING_SLICES_REASON)
        if self.spacing > MAX_SPACING_MM + POSITION_TOLERANCE_MM:
            raise UnsupportedImageError(f"a CT series with slices over {MAX_SPACING_MM} mm apart")


def rank_stacks(slices: Sequence[Slice]) -> list[Stack]:
    """Group `slices` into stacks, best first. Stacks of equal rank keep their input order."""
    groups_by_series: dict[str, list[list[Slice]]] = defaultdict(list)
    for ct_slice in slices:
        groups = groups_by_series[get_string(ct_slice.header, "SeriesInstanceUID")]
        group = next(
            (group for group in groups if group[0].plane.can_stack_with(ct_slice.plane)), None
        )
        if group is None:
            groups.append([ct_slice])
        else:
            group.append(ct_slice)
    stacks = [
        stack
        for groups in groups_by_series.values()
        for group in groups
        for stack in _split_overlapping_passes(group)
    ]
    return sorted(stacks, key=lambda stack: stack.rank)


def get_pass_key(ct_slice: Slice) -> tuple[str, ...]:
    """Return the attribute values that tell the acquisitions of one series apart."""
    return tuple(get_string(ct_slice.attributes, keyword) for keyword in PASS_KEYWORDS)


def split_passes(slices: Sequence[Slice]) -> list[Stack]:
    """Return one stack for each distinct `get_pass_key` among `slices`."""
    slices_by_key = defaultdict(list)
    for ct_slice in slices:
        slices_by_key[get_pass_key(ct_slice)].append(ct_slice)
    return [*map(Stack, slices_by_key.values())]


def _split_overlapping_passes(slices: Sequence[Slice]) -> list[Stack]:
    """Return one stack per acquisition if the acquisitions overlap, or else a single stack.

    Some scanners give each gantry rotation its own acquisition number.
    """
    combined = Stack(slices)
    if combined.is_even:
        return [combined]
    parts = split_passes(slices)
    lengths_mm = [part.length_mm for part in parts]
    are_passes = sum(lengths_mm) > combined.length_mm and max(lengths_mm) >= MIN_CHEST_LENGTH_MM
    return parts if are_passes else [combined]
