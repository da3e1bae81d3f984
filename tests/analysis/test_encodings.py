"""The result does not depend on how an image is encoded."""

import subprocess

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydicom import dcmread

from analysis.pipeline import analyse_files
from analysis.selection import MAX_RADIOGRAPH_COUNT
from dicom_node.dataset.pixels import render_for_display
from tests.support.ct_series import make_ct_series
from tests.support.dcmtk import find_dcmtk_tool
from tests.support.radiographs import get_chest_pixels, make_radiograph, save_dataset

LOSSLESS_ENCODERS = [["dcmconv", option] for option in ("+ti", "+te", "+tb", "+td")] + [
    ["dcmcrle"],
    ["dcmcjpls"],
    ["dcmcjpeg", "+e1"],
    ["dcmcjpeg", "+el"],
]


def transcode_dataset(dataset, encoder, directory):
    source = save_dataset(dataset, directory, enforce_file_format=True)
    subprocess.run(
        [find_dcmtk_tool(encoder[0]), *encoder[1:], source, source.with_suffix(".out")], check=True
    )
    return source.with_suffix(".out")


@pytest.fixture(scope="module")
def baseline_analysis(classifiers, tmp_path_factory):
    return analyse_files(
        [save_dataset(make_radiograph(), tmp_path_factory.mktemp("plain"))], classifiers
    )


@given(
    st.sampled_from(LOSSLESS_ENCODERS), st.integers(9, 15), st.booleans(), st.integers(-2000, 2000)
)
def test_radiograph_score_is_independent_of_encoding(
    baseline_analysis, classifiers, tmp_path, encoder, bits, is_inverted, intercept
):
    pixels = 255 - get_chest_pixels() if is_inverted else get_chest_pixels()
    stored = np.rint(pixels * ((2**bits - 1) / 255)).astype(np.uint16)
    photometric = "MONOCHROME1" if is_inverted else "MONOCHROME2"
    dataset = make_radiograph(stored, bits, photometric, RescaleIntercept=intercept, RescaleSlope=2)
    [finding, _] = analyse_files(
        [transcode_dataset(dataset, encoder, tmp_path)], classifiers
    ).findings
    assert finding.score == pytest.approx(baseline_analysis.findings[0].score, abs=0.01)


@given(st.sampled_from(LOSSLESS_ENCODERS), st.sampled_from([0.25, 0.5, 1]), st.integers(1100, 2000))
def test_ct_rescale_and_padding_are_applied(tmp_path, encoder, slope, offset):
    [ct_slice] = make_ct_series("covid19", slice_step=1000)
    hounsfield = ct_slice.pixel_array * float(ct_slice.RescaleSlope) + float(
        ct_slice.RescaleIntercept
    )
    hounsfield[:20] = -1000
    stored = ((hounsfield + offset) / slope).astype(np.uint16)
    stored[:10] = 30000
    stored[10:20] = 30100
    ct_slice.set_pixel_data(stored, "MONOCHROME2", 16)
    ct_slice.RescaleSlope = slope
    ct_slice.RescaleIntercept = -offset
    ct_slice.add_new("PixelPaddingValue", "US", 30000)
    ct_slice.add_new("PixelPaddingRangeLimit", "US", 30100)
    image, _ = render_for_display(dcmread(transcode_dataset(ct_slice, encoder, tmp_path)))
    assert np.abs(image - np.clip((hounsfield + 1350) * 255 / 1500, 0, 255)).max() <= 0.51


def test_unused_high_bits_are_ignored(baseline_analysis):
    dataset = make_radiograph(get_chest_pixels().astype(np.uint16), 16)
    high_bits = (
        np.random.default_rng(0).integers(16, size=get_chest_pixels().shape, dtype=np.uint16) << 12
    )
    dataset.PixelData = (get_chest_pixels() | high_bits).tobytes()
    dataset.BitsStored = 12
    dataset.HighBit = 11
    assert np.array_equal(render_for_display(dataset)[0], baseline_analysis.radiographs[0].image)


def test_too_many_radiographs_are_rejected_before_decoding(classifiers, tmp_path):
    broken = make_radiograph(PixelData=b"")
    files = []
    for broken.SOPInstanceUID in map(str, range(MAX_RADIOGRAPH_COUNT + 1)):
        files.append(save_dataset(broken, tmp_path))
    assert (
        analyse_files(files, classifiers).outcome.reason == "the study has more than 32 radiographs"
    )
