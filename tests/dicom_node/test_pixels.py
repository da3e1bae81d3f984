"""Equivalent encodings of an image render to the same pixels."""

import subprocess
from io import BytesIO

import imagecodecs
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pydicom import Dataset, dcmread, uid
from pydicom.encaps import encapsulate, generate_frames

from analysis.image_io import read_image
from core.errors import UnreadableFileError, UnsupportedImageError
from dicom_node.dataset.pixels import render_for_display
from tests.support.radiographs import (
    CHEST_PATH,
    SAMPLE_DIRECTORY,
    encode_dataset,
    get_chest_pixels,
    make_radiograph,
    save_dataset,
)
from tests.support.requirements import require_program, require_shared_data

RAMP = np.arange(256, dtype=np.uint8).reshape(16, 16)


def render_pixels(dataset):
    return render_for_display(dcmread(BytesIO(encode_dataset(dataset))))[0].astype(int)


def make_12_bit_chest():
    return make_radiograph(
        get_chest_pixels().astype(np.uint16) * 16, 12, WindowCenter=2040, WindowWidth=4081
    )


def build_lut_sequence(entries, first_mapped, bits):
    item = Dataset()
    item.add_new("LUTDescriptor", "US", [len(entries), first_mapped, bits])
    item.add_new("LUTData", "OW", np.asarray(entries, "<u2").tobytes())
    return [item]


@given(
    bits=st.integers(9, 16),
    signed=st.booleans(),
    inverted=st.booleans(),
    has_lut_shape=st.booleans(),
    slope=st.sampled_from([1, 0.5, 3]),
    intercept=st.integers(-2000, 2000),
    windowed=st.booleans(),
)
def test_rendering_is_invariant_to_depth_sign_polarity_and_rescale(
    bits, signed, inverted, has_lut_shape, slope, intercept, windowed
):
    offset = 2 ** (bits - 1) if signed else 0
    stored = (255 - RAMP if inverted else RAMP).astype(int) * 2 ** (bits - 8) - offset
    low, high = (int(limit) * slope + intercept for limit in (stored.min(), stored.max()))
    dataset = make_radiograph(
        stored.astype(np.int16 if signed else np.uint16),
        bits,
        "MONOCHROME1" if inverted else "MONOCHROME2",
        RescaleSlope=slope,
        RescaleIntercept=intercept,
        PresentationLUTShape=("INVERSE" if inverted else "IDENTITY") if has_lut_shape else None,
        WindowCenter=[(low + high + 1) / 2, 7] if windowed else None,
        WindowWidth=[high - low + 1, 3] if windowed else None,
    )
    assert np.array_equal(render_pixels(dataset), RAMP)


@pytest.mark.parametrize(
    ("function", "expected"),
    [("LINEAR", [0, 129, 255]), ("LINEAR_EXACT", [0, 128, 255]), ("SIGMOID", [30, 128, 225])],
)
def test_window_functions_follow_the_standard(function, expected):
    dataset = make_radiograph(RAMP, WindowCenter=100, WindowWidth=100, VOILUTFunction=function)
    assert list(render_pixels(dataset).ravel()[[50, 100, 150]]) == expected


def test_voi_lut_takes_precedence_over_window():
    lut = build_lut_sequence(np.arange(256).repeat(4), first_mapped=100, bits=8)
    stored = RAMP.astype(np.uint16) * 4 + 100
    dataset = make_radiograph(stored, 12, VOILUTSequence=lut, WindowCenter=300, WindowWidth=50)
    assert np.array_equal(render_pixels(dataset), RAMP)


def test_ct_uses_lung_window_instead_of_stored_window():
    hounsfield = np.array([[-1400, -1350, -975, -600, 150, 900]], np.int16)
    soft_tissue = {"Modality": "CT", "WindowCenter": 40, "WindowWidth": 400}
    image, _ = render_for_display(make_radiograph(hounsfield, 16, **soft_tissue))
    assert image.tolist() == [[0, 0, 64, 128, 255, 255]]


def test_modality_lut_is_applied():
    dataset = make_radiograph(
        255 - RAMP, ModalityLUTSequence=build_lut_sequence(np.arange(256)[::-1] * 16, 0, 16)
    )
    assert np.array_equal(render_pixels(dataset), RAMP)


def test_padding_is_black_and_does_not_set_the_range():
    stored = np.pad(RAMP.astype(np.uint16), 2, constant_values=4000)
    dataset = make_radiograph(stored, 12)
    dataset.add_new("PixelPaddingValue", "US", 4000)
    assert np.array_equal(render_pixels(dataset), np.pad(RAMP, 2))


@pytest.mark.parametrize(
    ("attributes", "expected_text"),
    [
        ({"WindowCenter": -600, "WindowWidth": 100}, "window"),
        ({"PresentationLUTShape": "INVERSE"}, "polarity"),
    ],
)
def test_inconsistent_header_is_overridden_with_a_note(attributes, expected_text):
    image, [note] = render_for_display(make_radiograph(RAMP, **attributes))
    assert np.array_equal(image, RAMP)
    assert expected_text in note


@pytest.mark.parametrize(
    ("encoder", "tolerance"),
    [
        ("dcmconv +ti", 0),
        ("dcmconv +tb", 0),
        ("dcmconv +td", 0),
        ("dcmconv -F +ti", 0),
        ("dcmcrle", 0),
        ("dcmcjpeg +e1", 0),
        ("dcmcjpeg +el", 0),
        ("dcmcjpls +el", 0),
        ("dcmcjpls +en", 1),
        ("dcmcjpeg +ee", 2),
        ("dcmcjpeg +eb", 3),
    ],
)
def test_dcmtk_encodings_are_decoded(encoder, tolerance, tmp_path):
    name, *options = encoder.split()
    subprocess.run(
        [
            require_program(name),
            *options,
            save_dataset(make_12_bit_chest(), tmp_path),
            tmp_path / "out",
        ],
        check=True,
    )
    difference = read_image(tmp_path / "out").image - render_pixels(make_12_bit_chest())
    assert np.abs(difference).mean() <= tolerance


def test_jpeg_2000_equals_uncompressed_image():
    assert np.array_equal(
        read_image(SAMPLE_DIRECTORY / "RG1_J2KR.dcm").image, read_image(CHEST_PATH).image
    )


def test_high_throughput_jpeg_2000_is_decoded():
    dataset = make_12_bit_chest()
    dataset.PixelData = encapsulate(
        [bytes(imagecodecs.htj2k_encode(dataset.pixel_array, reversible=True))]
    )
    dataset.file_meta.TransferSyntaxUID = uid.HTJ2KLossless
    assert np.array_equal(render_pixels(dataset), render_pixels(make_12_bit_chest()))


@pytest.mark.parametrize("option", ["+e1", "+eb"])
def test_grayscale_stored_as_rgb_is_recovered(option, tmp_path):
    rgb = save_dataset(
        make_radiograph(np.dstack([get_chest_pixels()] * 3), photometric="RGB"), tmp_path
    )
    subprocess.run([require_program("dcmcjpeg"), option, rgb, tmp_path / "out"], check=True)
    assert np.abs(read_image(tmp_path / "out").image - get_chest_pixels().astype(int)).mean() < 2


def test_real_voi_lut_matches_dcmtk(tmp_path):
    source = require_shared_data("dicom") / "xray-chest/ge-dx-pa-voilut-top-strip.dcm"
    subprocess.run(
        [require_program("dcm2pnm"), "+Wl", "1", source, tmp_path / "out.pgm"], check=True
    )
    expected = np.asarray(Image.open(tmp_path / "out.pgm"), dtype=int)
    assert np.abs(read_image(source).image - expected).max() <= 2


@pytest.mark.parametrize("source", [CHEST_PATH, SAMPLE_DIRECTORY / "RG1_J2KR.dcm"])
def test_truncated_file_is_unreadable(source, tmp_path):
    (tmp_path / "truncated").write_bytes(source.read_bytes()[:-200_000])
    with pytest.raises(UnreadableFileError):
        read_image(tmp_path / "truncated")


@pytest.mark.parametrize("name", ["JPEG-LL.dcm", "RG1_J2KR.dcm"])
def test_truncated_frame_is_unreadable(name):
    dataset = dcmread(SAMPLE_DIRECTORY / name)
    frame = next(generate_frames(dataset.PixelData, number_of_frames=1))
    dataset.PixelData = encapsulate([frame[: len(frame) // 2]])
    with pytest.raises(UnreadableFileError):
        render_for_display(dataset)


def test_oversized_image_is_rejected_before_decoding():
    with pytest.raises(UnsupportedImageError, match="64 million pixels"):
        render_for_display(make_radiograph(Rows=60_000, Columns=60_000))


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA", "LA", "P", "I;16"])
def test_all_png_modes_give_the_same_pixels(mode, tmp_path):
    image_16_bit = Image.fromarray(RAMP.astype(np.uint16) * 16)
    (image_16_bit if mode == "I;16" else Image.fromarray(RAMP).convert(mode)).save(
        tmp_path / "a.dcm", "PNG"
    )
    assert np.array_equal(read_image(tmp_path / "a.dcm").image, RAMP)


def test_exif_orientation_is_applied(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(get_chest_pixels())).save(tmp_path / "a.jpg", exif=exif, quality=95)
    assert np.abs(read_image(tmp_path / "a.jpg").image - get_chest_pixels().astype(int)).mean() < 2
