"""Margins, shutters and oversized windows do not change the image that the model gets."""

import cv2
import numpy as np
import pytest
from pydicom import Dataset

from analysis.image_io import read_image
from analysis.pipeline import analyse_files
from core.errors import UnsupportedImageError
from tests.support.radiographs import get_chest_pixels, make_radiograph, save_dataset
from training.data.masks import load_ground_truth_masks
from training.data.sample import MaskFile, Sample
from training.recipe_file import RecipeFile

MARGINS = ((70, 110), (90, 50))
ROW_COUNT, COLUMN_COUNT = get_chest_pixels().shape
FIELD = (slice(70, 70 + ROW_COUNT), slice(90, 90 + COLUMN_COUNT))


@pytest.fixture
def read_dataset(tmp_path):
    return lambda dataset: read_image(save_dataset(dataset, tmp_path), crop=True)


def add_margins(level, noise=0):
    shape = np.pad(get_chest_pixels(), MARGINS).shape
    image = np.random.default_rng(0).normal(level, noise, shape).clip(0, 255).astype(np.uint8)
    image[FIELD] = get_chest_pixels()
    return image


def build_rectangle(prefix, field=FIELD):
    rows, columns = field
    return {
        f"{prefix}Shape": "RECTANGULAR",
        f"{prefix}UpperHorizontalEdge": rows.start + 1,
        f"{prefix}LowerHorizontalEdge": rows.stop,
        f"{prefix}LeftVerticalEdge": columns.start + 1,
        f"{prefix}RightVerticalEdge": columns.stop,
    }


def assert_same_image(decoded, expected, tolerance=0):
    assert decoded.image.shape == expected.image.shape
    assert np.abs(decoded.image.astype(int) - expected.image).max() <= tolerance


@pytest.mark.parametrize("photometric", ["MONOCHROME1", "MONOCHROME2"])
@pytest.mark.parametrize(("level", "noise"), [(0, 0), (12, 4), (255, 0), (240, 5)])
@pytest.mark.parametrize("has_marker", [False, True])
def test_margins_are_cropped(read_dataset, photometric, level, noise, has_marker):
    image = add_margins(level, noise)
    if has_marker:
        cv2.putText(image, "R PORTABLE", (60, 40), cv2.FONT_HERSHEY_SIMPLEX, 1, 255 - level, 2)
    stored = 255 - image if photometric == "MONOCHROME1" else image
    decoded = read_dataset(make_radiograph(stored, photometric=photometric))
    assert_same_image(
        decoded, read_dataset(make_radiograph(stored[FIELD], photometric=photometric))
    )
    assert (decoded.field, decoded.source_shape) == (FIELD, image.shape)


def test_margins_do_not_change_findings(classifiers, tmp_path):
    actual, expected = (
        analyse_files(
            [save_dataset(make_radiograph(image), tmp_path)], classifiers
        ).outcome.findings
        for image in (add_margins(0), get_chest_pixels())
    )
    assert actual == expected != {}


def test_training_mask_is_cropped_with_radiograph(tmp_path):
    mask = np.pad(np.ones_like(get_chest_pixels()), MARGINS)
    cv2.imwrite(str(tmp_path / "mask.png"), mask)
    cv2.imwrite(str(tmp_path / "a.png"), add_margins(0))
    sample = Sample(
        tmp_path / "a.png", "a", "s", "p", "train", mask=MaskFile(tmp_path / "mask.png", True)
    )
    assert load_ground_truth_masks(sample, RecipeFile("chest-xray", {}).load())[
        ..., 0
    ] == pytest.approx(1)


def test_one_sided_and_nested_margins_are_cropped(read_dataset):
    one_sided = np.pad(get_chest_pixels(), ((0, 0), (200, 0)))
    for image in (one_sided, np.pad(add_margins(255), 30)):
        assert_same_image(read_dataset(make_radiograph(image)), read_dataset(make_radiograph()))


def test_white_margin_does_not_set_contrast(read_dataset):
    stored = np.pad(get_chest_pixels().astype(np.uint16) * 4, MARGINS, constant_values=65535)
    assert_same_image(read_dataset(make_radiograph(stored, 16)), read_dataset(make_radiograph()), 1)


@pytest.mark.parametrize(("name", "scale"), [("a.png", 1), ("a.png", 16), ("a.jpg", 1)])
def test_png_and_jpeg_margins_are_cropped(tmp_path, name, scale):
    image = add_margins(0) * (np.uint16(scale) if scale > 1 else 1)
    cv2.imwrite(str(tmp_path / name), image)
    decoded = read_image(tmp_path / name, crop=True)
    assert decoded.image.shape == pytest.approx((ROW_COUNT, COLUMN_COUNT), abs=4)
    assert read_image(tmp_path / name, crop=False).image.shape == image.shape


def test_saturated_spine_does_not_split_field(read_dataset):
    image = add_margins(255)
    image[:, 250:290] = 255
    assert read_dataset(make_radiograph(image)).field == FIELD


@pytest.mark.parametrize("shape", ["RECTANGULAR", "POLYGONAL"])
def test_shutter_hides_any_content(read_dataset, shape):
    attributes = build_rectangle("Shutter")
    top, bottom, left, right = list(attributes.values())[1:]
    vertices = [top, left, top, right, bottom, right, bottom, left]
    attributes |= {"ShutterShape": shape, "VerticesOfThePolygonalShutter": vertices}
    decoded = read_dataset(make_radiograph(add_margins(128, 80), **attributes))
    assert_same_image(decoded, read_dataset(make_radiograph()))


def test_shutter_shapes_intersect(read_dataset):
    attributes = build_rectangle("Shutter") | {
        "ShutterShape": ["CIRCULAR", "RECTANGULAR"],
        "CenterOfCircularShutter": [265, 274],
        "RadiusOfCircularShutter": 230,
    }
    decoded = read_dataset(make_radiograph(add_margins(128, 80), **attributes))
    assert decoded.field == FIELD
    assert not decoded.image[-10:, :10].any()
    assert decoded.image[-10:, 180:190].all()


def test_empty_shutter_is_ignored_and_incomplete_shutter_rejected(read_dataset):
    empty = build_rectangle("Shutter", (slice(-1, 0), slice(-1, 0)))
    decoded = read_dataset(make_radiograph(**empty))
    assert_same_image(decoded, read_dataset(make_radiograph()))
    assert "shutter" in decoded.notes[0]
    with pytest.raises(UnsupportedImageError, match="Shutter Left Vertical Edge"):
        read_dataset(make_radiograph(**empty | {"ShutterLeftVerticalEdge": None}))


def test_collimator_applies_only_if_pixels_confirm_it(read_dataset):
    attributes = build_rectangle("Collimator")
    expected = read_dataset(make_radiograph())
    assert_same_image(read_dataset(make_radiograph(add_margins(128, 5), **attributes)), expected)
    assert_same_image(read_dataset(make_radiograph(**attributes)), expected)


@pytest.mark.parametrize("voi", ["LINEAR", "SIGMOID", "table", "none"])
def test_oversized_window_is_ignored_despite_marker(read_dataset, voi):
    stored = get_chest_pixels().astype(np.uint16) * 4
    stored[20:30, 20:30] = 16383
    dataset = make_radiograph(stored, 14)
    if voi == "table":
        dataset.VOILUTSequence = [Dataset()]
        dataset.VOILUTSequence[0].add_new("LUTDescriptor", "US", [16384, 0, 16])
        dataset.VOILUTSequence[0].add_new("LUTData", "OW", np.arange(16384, dtype="<u2").tobytes())
    elif voi != "none":
        dataset.update({"WindowCenter": 8192, "WindowWidth": 16384, "VOILUTFunction": voi})
    decoded = read_dataset(dataset)
    expected = read_dataset(make_radiograph())
    assert np.abs(decoded.image[30:].astype(int) - expected.image[30:]).max() <= 1
    assert len(decoded.notes) == (voi != "none")
