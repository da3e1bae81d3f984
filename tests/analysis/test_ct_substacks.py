"""An evenly spaced chest stack is found in a series that also holds other slices."""

from copy import deepcopy
from pathlib import Path

import pytest
from pydicom.uid import generate_uid

from analysis.ct.series_selection import rank_stacks
from analysis.ct.slices import extract_slices
from analysis.ct.substacks import find_substacks
from analysis.pipeline import analyse_files
from tests.support.ct_series import make_ct_series, make_slice_header
from tests.support.radiographs import save_dataset

CHEST_HEIGHTS = list(range(200, -1, -5))


def find_candidates(headers):
    slices = [ct_slice for dataset in headers for ct_slice in extract_slices(Path("x"), dataset)]
    return [part for stack in rank_stacks(slices) for part in (*find_substacks(stack), stack)]


@pytest.mark.parametrize("has_acquisition_number", [False, True])
@pytest.mark.parametrize(
    "other_heights",
    [
        range(0, -60, -5),
        range(20, -300, -5),
        range(38, -98, -5),
        range(-2, -80, -2),
        range(-6, -120, -6),
        range(-10, -200, -10),
        range(203, 260, 3),
        range(200, -1, -5),
        [100],
        [102],
        [-47],
    ],
)
def test_chest_stack_is_candidate(other_heights, has_acquisition_number):
    headers = [
        make_slice_header(height, AcquisitionNumber=number if has_acquisition_number else None)
        for number, heights in enumerate((CHEST_HEIGHTS, other_heights))
        for height in heights
    ]
    for index, dataset in enumerate(headers):
        dataset.InstanceNumber = index + 1
    expected = {dataset.SOPInstanceUID for dataset in headers[: len(CHEST_HEIGHTS)]}
    assert any(
        stack.is_regular and expected <= {item.header.SOPInstanceUID for item in stack.slices}
        for stack in find_candidates(headers)
    )


def test_indistinguishable_passes_are_not_mixed():
    candidates = find_candidates([make_slice_header(height) for height in CHEST_HEIGHTS * 2])
    assert not any(stack.is_even for stack in candidates)


@pytest.fixture
def analyse_series(classifiers, tmp_path):
    return lambda slices: analyse_files(
        [save_dataset(dataset, tmp_path) for dataset in slices], classifiers
    )


def test_other_passes_do_not_change_result(analyse_series):
    chest = make_ct_series("lung-cancer", AcquisitionNumber=None)
    expected = analyse_series(chest)
    extras = []
    for source, offsets_mm in ((chest[0], (3, 6, 9)), (chest[-1], (0, -10, -20, -30))):
        for offset_mm in offsets_mm:
            extras.append(deepcopy(source))
            extras[-1].SOPInstanceUID = generate_uid()
            extras[-1].ImagePositionPatient[2] += offset_mm
    analysis = analyse_series(chest + extras)
    assert analysis.outcome.findings == expected.outcome.findings != {}
    assert analysis.notes == expected.notes


@pytest.mark.parametrize("index", [15, 28])
def test_gap_inside_lungs_is_rejected(analyse_series, index):
    slices = make_ct_series("lung-cancer")
    del slices[index]
    assert "missing or uneven" in analyse_series(slices).outcome.reason
