"""Duplicate detection, and that copies of one image are never in two splits."""

from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import DatasetError
from tests.support.radiographs import get_chest_pixels
from training.data.duplicates import (
    find_duplicates,
    link_duplicates,
    split_images,
    split_images_into_folds,
)
from training.data.plan import DataPlan
from training.data.sample import Sample


def create_sample(name, split="train", patient=None):
    return Sample(Path(f"{name}.png"), "normal", "north", patient or str(name), split)


def resize_to_square(image, size=224):
    return cv2.resize(image, (size, size), interpolation=cv2.INTER_AREA)


def recompress_as_jpeg(image, size=180, quality=85):
    options = [cv2.IMWRITE_JPEG_QUALITY, quality]
    _, encoded = cv2.imencode(".jpg", resize_to_square(image, size), options)
    return resize_to_square(cv2.imdecode(encoded, cv2.IMREAD_GRAYSCALE))


def create_smooth_noise(seed):
    coarse = np.random.default_rng(seed).integers(0, 256, (12, 12), np.uint8)
    return cv2.resize(coarse, (224, 224), interpolation=cv2.INTER_CUBIC)


@given(st.integers(150, 400), st.integers(60, 100), st.sampled_from([np.copy, np.fliplr]))
def test_resized_recompressed_or_mirrored_copy_is_detected(size, quality, transform):
    images = {
        create_sample("a"): resize_to_square(get_chest_pixels()),
        create_sample("other"): resize_to_square(get_chest_pixels()[8:, 8:]),
        create_sample("b"): recompress_as_jpeg(transform(get_chest_pixels()), size, quality),
    }
    assert find_duplicates(images) == [[create_sample("a"), create_sample("b")]]


def test_image_with_small_anatomical_difference_is_not_a_duplicate():
    image = resize_to_square(get_chest_pixels())
    with_vessel = cv2.circle(image.copy(), (70, 100), 2, 255, cv2.FILLED)
    assert np.corrcoef(image.ravel(), with_vessel.ravel())[0, 1] > 0.995
    assert not find_duplicates({create_sample("a"): image, create_sample("b"): with_vessel})


def test_duplicates_are_detected_across_chunks_and_when_blank():
    images = {create_sample(index): create_smooth_noise(index) for index in range(600)}
    images[create_sample("copy")] = recompress_as_jpeg(create_smooth_noise(3))
    images[create_sample("late copy")] = recompress_as_jpeg(create_smooth_noise(590))
    images |= {create_sample(name): np.zeros((224, 224), np.uint8) for name in "ab"}
    groups = [[sample.patient for sample in group] for group in find_duplicates(images)]
    assert groups == [["3", "copy"], ["590", "late copy"], ["a", "b"]]
    assert find_duplicates({}) == []


@pytest.mark.parametrize("by_slice", [False, True])
def test_duplicates_in_two_predefined_splits_are_rejected(by_slice):
    images = {
        create_sample("a"): create_smooth_noise(0),
        create_sample("b", "test"): recompress_as_jpeg(create_smooth_noise(0)),
    }
    with pytest.raises(DatasetError, match=r"a.png \(train\) and b.png \(test\) are the same"):
        split_images(images, DataPlan(by_slice=by_slice), 0)


def test_patients_with_a_common_image_are_merged():
    patients_and_seeds = [("P", 0), ("Q", 1), ("Q", 0), ("R", 1), ("S", 2)]
    images = {
        create_sample(index, patient=patient): create_smooth_noise(seed)
        for index, (patient, seed) in enumerate(patients_and_seeds)
    }
    assert [sample.patient for sample in link_duplicates(images)] == list("PPPPS")


@pytest.mark.parametrize("by_slice", [False, True])
def test_generated_splits_keep_duplicates_together(by_slice):
    images = {create_sample(index): create_smooth_noise(index % 30) for index in range(60)}
    predefined_plan = DataPlan(by_slice=by_slice)
    resplit_plan = DataPlan(by_slice=by_slice, split={"train": 60, "val": 20, "test": 20})
    for assigned in (
        split_images(images, predefined_plan, 0),
        split_images(images, resplit_plan, 0),
        *split_images_into_folds(images, 3, predefined_plan, 0),
    ):
        splits = [sample.split for sample in assigned]
        assert splits[:30] == splits[30:]
        assert "val" in splits
        for sample, image in assigned.items():
            assert image is images[create_sample(sample.path.stem)]
