"""Grouping, validation and ranking of CT slices from their headers."""

from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from analysis.ct.series_selection import rank_stacks
from analysis.ct.slices import extract_slices
from analysis.pipeline import analyse_files
from core.errors import UnsupportedImageError
from dicom_node.dataset.geometry import Plane
from tests.support.ct_series import make_slice_header
from tests.support.radiographs import save_dataset


def build_stacks(*headers):
    return rank_stacks(
        [ct_slice for header in headers for ct_slice in extract_slices(Path("x"), header)]
    )


def make_headers(spacing=5, length=200, **attributes):
    return [make_slice_header(height, **attributes) for height in np.arange(0, length, spacing)]


@pytest.mark.parametrize(
    ("attributes", "reason"),
    [
        ({"ImageType": ["ORIGINAL", "PRIMARY", "LOCALIZER"]}, "localizer"),
        ({"ImageType": ["DERIVED", "SECONDARY", "MIP"]}, "projection"),
        ({"SeriesDescription": "Lung MinIP 10mm"}, "projection"),
        ({"SliceThickness": 30}, "slab"),
        ({"SeriesDescription": "HRCT exp."}, "expiratory"),
        ({"SeriesDescription": "Thorax Exspiration"}, "expiratory"),
        ({"ImageOrientationPatient": [1, 0, 0, 0, 0, -1]}, "not an axial"),
        ({"ImageOrientationPatient": [0] * 6}, "does not state where"),
        ({"ImagePositionPatient": None}, "does not state where"),
        ({"PixelSpacing": [0.7]}, "does not state where"),
        ({"PixelSpacing": [0.35, 0.35]}, "field of view"),
        ({"RescaleIntercept": None}, "Hounsfield"),
        ({"RescaleType": "MGML"}, "Hounsfield"),
        ({"BodyPartExamined": "HEAD"}, "HEAD"),
        ({"PatientSpeciesDescription": "Canine"}, "not a human"),
        ({"NumberOfFrames": 3}, "does not describe each frame"),
        ({"NumberOfFrames": 10**6}, "more than 4000 frames"),
    ],
)
def test_unsuitable_slice_is_rejected(attributes, reason, classifiers, tmp_path):
    outcome = analyse_files(
        [save_dataset(make_slice_header(0, **attributes), tmp_path)], classifiers
    ).outcome
    assert (outcome.status, outcome.findings) == ("not_analysed", {})
    assert reason in outcome.reason


@pytest.mark.parametrize(
    ("headers", "reason"),
    [
        (make_headers()[:20] + make_headers()[21:], "missing or uneven"),
        (make_headers(12), "over 10 mm apart"),
        (make_headers(length=90), "under 100 mm"),
        (make_headers()[:1], "under 100 mm"),
        (make_headers() + make_headers()[:1], "several slices at one position"),
    ],
)
def test_incomplete_stack_is_rejected(headers, reason):
    [stack] = build_stacks(*headers)
    with pytest.raises(UnsupportedImageError, match=reason):
        stack.check_complete()


@given(st.permutations(range(25)), st.sampled_from([5, 6.25, 10]), st.booleans())
def test_slices_are_sorted_by_position(order, spacing, is_mirrored):
    orientation = [-1 if is_mirrored else 1, 0, 0, 0, 1, 0]
    [stack] = build_stacks(
        *(
            make_slice_header(
                round(index * spacing, 1), InstanceNumber=1, ImageOrientationPatient=orientation
            )
            for index in order
        )
    )
    stack.check_complete()
    heights = [ct_slice.plane.position[2] for ct_slice in stack.slices]
    assert heights == sorted(heights, reverse=True)
    assert stack.spacing == pytest.approx(spacing, abs=0.01)


def test_passes_are_split_only_if_overlapping():
    rotations = [make_slice_header(5 * index, AcquisitionNumber=index // 4) for index in range(40)]
    assert [len(stack.slices) for stack in build_stacks(*rotations)] == [40]
    two_passes = make_headers(AcquisitionNumber=1) + make_headers(AcquisitionNumber=2)
    assert [len(stack.slices) for stack in build_stacks(*two_passes)] == [40, 40]
    abdomen = [make_slice_header(height, AcquisitionNumber=2) for height in range(-98, 40, 5)]
    assert [
        len(stack.slices) for stack in build_stacks(*make_headers(AcquisitionNumber=1), *abdomen)
    ] == [40, 28]
    assert len(build_stacks(*rotations[:20], *rotations[21:])) == 1


def test_series_ranking_order():
    best_first = [
        {"spacing": 2},
        {"spacing": 2, "length": 150},
        {"spacing": 2.5},
        {"spacing": 5},
        {"spacing": 2, "ImageType": ["DERIVED", "SECONDARY"]},
    ]
    series = [
        make_headers(SeriesInstanceUID=f"1.{index}", **options)
        for index, options in enumerate(best_first)
    ]
    ranked = build_stacks(*(header for headers in reversed(series) for header in headers))
    assert [stack.slices[0].header for stack in ranked] == [headers[-1] for headers in series]


@pytest.mark.parametrize("is_transposed", [False, True])
@pytest.mark.parametrize("down", [1, -1])
@pytest.mark.parametrize("along", [1, -1])
def test_image_is_upright_for_any_orientation(is_transposed, down, along):
    upright = np.random.default_rng(0).integers(0, 256, (512, 512), np.uint8)
    stored = upright[::down, ::along]
    directions = [[along, 0, 0], [0, down, 0]]
    if is_transposed:
        stored = stored.T
        directions.reverse()
    plane = Plane.from_attributes(
        make_slice_header(0, ImageOrientationPatient=[*directions[0], *directions[1]])
    )
    assert np.array_equal(plane.orient_upright(np.ascontiguousarray(stored)), upright)


def test_anisotropic_pixels_become_square():
    plane = Plane.from_attributes(make_slice_header(0, Rows=128, PixelSpacing=[1.4, 0.7]))
    image = plane.orient_upright(np.full((128, 512), 255, np.uint8))
    assert image.shape == (512, 512)
    assert np.flatnonzero(image[:, 0] == 255).tolist() == [*range(128, 384)]
