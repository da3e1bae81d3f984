"""Detect duplicate images, and assign splits so that no image is in two of them.

Detection also finds near-duplicates: copies that were recompressed, resized or mirrored. It has
two stages. One matrix product of coarse descriptors yields candidate pairs. A pair is confirmed
if no element of its fine descriptors differs by more than a threshold. Correlation alone is not
enough: compression adds weak noise everywhere, whereas an adjacent CT slice correlates equally
well but differs strongly at a few positions, such as vessels.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from hashlib import sha256

import cv2
import numpy as np

from core.domain.findings import Float32Array, GrayscaleImage
from core.errors import DatasetError
from training.data.plan import DataPlan
from training.data.sample import Sample
from training.data.splits import assign_folds, assign_splits
from training.data.union_find import UnionFind

COARSE_THUMBNAIL_SIZE = 16
MIN_COARSE_CORRELATION = 0.995
FINE_THUMBNAIL_SIZE = 48
MAX_FINE_DIFFERENCE = 0.058
"""In standard deviations of the image. In the public data sets, copies differ by up to 0.057,
and the most similar distinct CT slices by 0.061."""
CORRELATION_CHUNK_ROWS = 512
IDENTITY_VIEW = np.s_[..., :]
MIRRORED_VIEW = np.s_[..., ::-1]

ImagesBySample = Mapping[Sample, GrayscaleImage]
"""Maps samples to their pixel arrays, resized to the network's input size."""
DuplicateGroups = Sequence[Sequence[Sample]]


def split_images(images: ImagesBySample, plan: DataPlan, seed: int) -> dict[Sample, GrayscaleImage]:
    """Return `images` keyed by samples with their final splits, duplicates in the same split.

    Raise DatasetError if the predefined splits are kept and one image is in two of them.
    """
    duplicate_groups = find_duplicates(images)
    if not plan.split:
        _check_duplicates_share_split(duplicate_groups)
    samples = _merge_patients(list(images), duplicate_groups)
    return _attach_images(assign_splits(samples, plan, seed), images)


def split_images_into_folds(
    images: ImagesBySample, fold_count: int, plan: DataPlan, seed: int
) -> list[dict[Sample, GrayscaleImage]]:
    """Return `images` once per cross-validation fold, with duplicates in the same split."""
    samples = list(link_duplicates(images))
    return [_attach_images(fold, images) for fold in assign_folds(samples, fold_count, plan, seed)]


def link_duplicates(images: ImagesBySample) -> dict[Sample, GrayscaleImage]:
    """Return `images` with the patients of duplicates merged and `Sample.duplicate_of` set."""
    return _attach_images(_merge_patients(list(images), find_duplicates(images)), images)


def find_duplicates(images: ImagesBySample) -> list[list[Sample]]:
    """Return the groups of two or more samples that contain the same image, in input order."""
    arrays = list(images.values())
    duplicates = UnionFind(len(arrays))
    distinct_indices = _merge_exact_copies(arrays, duplicates)
    get_fine_descriptor = cache(lambda index: _compute_fine_descriptor(arrays[index]))
    descriptors = np.array([_compute_coarse_descriptor(arrays[i]) for i in distinct_indices])
    for view in (IDENTITY_VIEW, MIRRORED_VIEW):
        for row, column in _find_candidate_pairs(descriptors, descriptors[view]):
            first = distinct_indices[row]
            second = distinct_indices[column]
            if duplicates.find(first) != duplicates.find(second):
                difference = get_fine_descriptor(first) - get_fine_descriptor(second)[view]
                if np.abs(difference).max() <= MAX_FINE_DIFFERENCE:
                    duplicates.union(first, second)
    groups = defaultdict(list)
    for index, sample in enumerate(images):
        groups[duplicates.find(index)].append(sample)
    return [group for group in groups.values() if len(group) > 1]


def _check_duplicates_share_split(groups: DuplicateGroups) -> None:
    conflicts = [
        (original, duplicate)
        for original, *duplicates in groups
        for duplicate in duplicates
        if duplicate.split != original.split
    ]
    if conflicts:
        original, duplicate = conflicts[0]
        other_pairs = f", as are {len(conflicts) - 1} more pairs" if len(conflicts) > 1 else ""
        raise DatasetError(
            f"{original.path} ({original.split}) and {duplicate.path} ({duplicate.split}) are the "
            f"same image in two splits{other_pairs}; remove one, or set data.split to generate "
            "new splits"
        )


def _merge_patients(samples: Sequence[Sample], groups: DuplicateGroups) -> list[Sample]:
    """Merge patients who have an image in common, and set `duplicate_of` on each copy."""
    patients = list(dict.fromkeys(sample.patient for sample in samples))
    patient_indices = {patient: index for index, patient in enumerate(patients)}
    merged_patients = UnionFind(len(patients))
    originals = {copy: original for original, *copies in groups for copy in copies}
    for copy, original in originals.items():
        merged_patients.union(patient_indices[original.patient], patient_indices[copy.patient])
    return [
        replace(
            sample,
            patient=patients[merged_patients.find(patient_indices[sample.patient])],
            duplicate_of=originals[sample].path if sample in originals else None,
        )
        for sample in samples
    ]


def _attach_images(
    samples: Sequence[Sample], images: ImagesBySample
) -> dict[Sample, GrayscaleImage]:
    images_by_path = {sample.path: image for sample, image in images.items()}
    return {sample: images_by_path[sample.path] for sample in samples}


def _merge_exact_copies(images: Sequence[GrayscaleImage], duplicates: UnionFind) -> list[int]:
    """Merge byte-identical images in `duplicates`, and return each distinct image's first index.

    A constant image has zero correlation with every image, so only this step finds its copies.
    """
    first_indices: dict[bytes, int] = {}
    for index, image in enumerate(images):
        duplicates.union(first_indices.setdefault(sha256(image.tobytes()).digest(), index), index)
    return list(first_indices.values())


def _find_candidate_pairs(left: Float32Array, right: Float32Array) -> Iterator[tuple[int, int]]:
    """Yield each `(i, j)` with `i < j` for which `left[i]` correlates with `right[j]`."""
    for start in range(0, len(left), CORRELATION_CHUNK_ROWS):
        chunk = left[start : start + CORRELATION_CHUNK_ROWS]
        correlations = np.tensordot(chunk, right[start:], ((1, 2), (1, 2)))
        for row, column in np.argwhere(correlations >= MIN_COARSE_CORRELATION).tolist():
            if row < column:
                yield start + row, start + column


def _compute_coarse_descriptor(image: GrayscaleImage) -> Float32Array:
    """Return a high-pass thumbnail with zero mean and unit norm: dot products are correlations."""
    descriptor = _apply_high_pass(_create_thumbnail(image, COARSE_THUMBNAIL_SIZE), sigma=1)
    descriptor = descriptor - descriptor.mean()
    return np.asarray(descriptor / max(float(np.linalg.norm(descriptor)), 1e-3))


def _compute_fine_descriptor(image: GrayscaleImage) -> Float32Array:
    # The blur makes the descriptor tolerate the half-pixel shifts between resizing methods.
    blurred = _apply_blur(_create_thumbnail(image, FINE_THUMBNAIL_SIZE), sigma=0.7)
    return _apply_high_pass(blurred / max(float(blurred.std()), 1.0), sigma=2)


def _create_thumbnail(image: GrayscaleImage, size: int) -> Float32Array:
    float_image = image.astype(np.float32)
    return np.asarray(cv2.resize(float_image, (size, size), interpolation=cv2.INTER_AREA))


def _apply_high_pass(thumbnail: Float32Array, sigma: float) -> Float32Array:
    """Remove low frequencies, which are similar in all chests, and crop resizing's edge effects."""
    margin = len(thumbnail) // 16
    return (thumbnail - _apply_blur(thumbnail, sigma))[margin:-margin, margin:-margin]


def _apply_blur(thumbnail: Float32Array, sigma: float) -> Float32Array:
    return np.asarray(cv2.GaussianBlur(thumbnail, (0, 0), sigma))
