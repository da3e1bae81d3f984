"""Derive the side, zones and regions of a CT finding from the opacity masks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import cv2
import numpy as np
from numpy.typing import NDArray

from analysis.ct.slices import Slice
from analysis.localisation import MIN_SIDE_FRACTION, select_zones, trace_polygons
from core.domain.location import Location, Region, Side, Zone
from core.domain.opacity_pattern import FocalOpacity
from dicom_node.dataset.attributes import get_string
from models.segmentation import BinaryMask, Segmentation

MIN_END_AREA_FRACTION = 0.01
"""A slice with less than this fraction of a lung's peak area does not add to its height."""
AFFECTED_LUNG_FRACTION = 0.01
"""A lung with more than this opacified fraction is affected, whatever the other lung shows."""


@dataclass(frozen=True)
class SideProfile:
    """The pixel counts of one lung and of its opacity, on evenly spaced slices from the apex."""

    lung_areas: NDArray[np.intp]
    opacity_areas: NDArray[np.intp]

    @classmethod
    def from_masks(cls, masks_by_side: Sequence[Mapping[Side, Segmentation]]) -> dict[Side, Self]:
        """Return the profile of the right and of the left lung."""
        return {
            side: cls(
                np.array([np.count_nonzero(masks[side].lung) for masks in masks_by_side]),
                np.array([np.count_nonzero(masks[side].opacity) for masks in masks_by_side]),
            )
            for side in (Side.RIGHT, Side.LEFT)
        }

    @cached_property
    def edge_depths(self) -> NDArray[np.float64]:
        """The depths of the slices' boundaries, from 0 at this lung's apex to 1 at its base."""
        indices = np.flatnonzero(self.lung_areas >= MIN_END_AREA_FRACTION * self.lung_areas.max())
        edges = np.arange(len(self.lung_areas) + 1, dtype=np.float64)
        return np.asarray((edges - indices[0]) / (indices[-1] + 1 - indices[0]))

    @property
    def depths(self) -> NDArray[np.float64]:
        """The depths of the slices' centres."""
        return (self.edge_depths[:-1] + self.edge_depths[1:]) / 2

    def get_zone(self, slice_index: int) -> Zone:
        """Return the zone that contains the centre of a slice."""
        return select_zones(self.depths[[slice_index]], [1])[0]

    def sum_by_zone(self, areas: NDArray[np.intp]) -> NDArray[np.float64]:
        """Sum `areas`, one per slice, in each zone. A slice on a boundary is split pro rata."""
        boundaries = (-np.inf, 1 / 3, 2 / 3, np.inf)
        return np.asarray(np.diff(np.interp(boundaries, self.edge_depths, np.cumsum([0, *areas]))))

    def is_affected(self, total_opacity_area: float) -> bool:
        """Return whether the opacity exceeds `MIN_SIDE_FRACTION` or `AFFECTED_LUNG_FRACTION`."""
        min_area = min(
            MIN_SIDE_FRACTION * total_opacity_area, AFFECTED_LUNG_FRACTION * self.lung_areas.sum()
        )
        return bool(self.opacity_areas.sum() > min_area)


def locate_opacity(masks_by_side: Sequence[dict[Side, Segmentation]]) -> Location | None:
    """Return the location of the opacity in evenly spaced slices from apex to base, if any."""
    profiles = SideProfile.from_masks(masks_by_side)
    total_area = sum(int(profile.opacity_areas.sum()) for profile in profiles.values())
    zones = {
        side.value: select_zones(profile.depths, profile.opacity_areas.tolist())
        for side, profile in profiles.items()
        if profile.is_affected(total_area)
    }
    return Location(**zones) if zones else None


def trace_regions(
    ct_slice: Slice, masks: dict[Side, Segmentation], location: Location
) -> list[Region]:
    """Return the polygons around the opacity of `ct_slice`, on the sides of `location`."""
    instance_uid = get_string(ct_slice.header, "SOPInstanceUID")
    return [
        Region(points, instance_uid, ct_slice.frame_index, side)
        for side in location.zones_by_side
        for points in trace_polygons(masks[side].opacity, ct_slice.plane.upright_transform)
    ]


def extract_focal_mask(focal: FocalOpacity, opacity: BinaryMask) -> BinaryMask:
    """Return the connected part of `opacity`, the mask of the long axis's slice, under `focal`."""
    assert focal.long_axis
    labels = cv2.connectedComponents(opacity.view(np.uint8))[1]
    return np.isin(labels, [labels[row, column] for column, row in focal.long_axis.endpoints])


def trace_focal_regions(ct_slice: Slice, opacity: BinaryMask, focal: FocalOpacity) -> list[Region]:
    """Return the polygon around `focal` on `ct_slice`, the long axis's slice with `opacity`."""
    mask = extract_focal_mask(focal, opacity)
    return trace_regions(ct_slice, {focal.side: Segmentation(mask, mask)}, focal.location)
