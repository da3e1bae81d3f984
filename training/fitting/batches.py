"""Build training and validation batches.

A training batch depends only on the seed and the step number, so a resumed run gets the same
batches as an uninterrupted one.
"""

import math
import os
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from core.domain.findings import Float32Array, GrayscaleImage
from models.architecture import Preprocessing
from models.preprocess import preprocess_image
from training.data.masks import (
    LUNG_CHANNEL,
    OPACITY_CHANNEL,
    draw_box_masks,
    load_ground_truth_masks,
)
from training.data.sample import Sample
from training.fitting.augmentation import (
    AffineTransform,
    augment_image,
    create_unsuitable_image,
    replace_periphery,
)
from training.fitting.heart_width import widen_heart
from training.fitting.localisation import flatten_boxes_to_targets
from training.fitting.objectives import UNKNOWN_TARGET, Objective, compute_sampling_probabilities
from training.fitting.segmentation import flatten_masks_to_targets
from training.fitting.synthetic_ct import add_ct_artefact, add_ct_lesion
from training.fitting.synthetic_lesions import add_lesion
from training.fitting.window_consistency import change_window, count_copies
from training.recipe import Augmentation, Recipe

SYNTHETIC_UNSUITABLE_FRACTION = 0.08
PREFETCH_THREAD_COUNT = min(4, max(1, (os.cpu_count() or 1) // 2))
"""Batches are built in parallel, because a single thread would leave a GPU mostly idle."""

BoxMasks = dict[str, Float32Array]
"""The masks of one image's boxes, by finding."""


class Batch(NamedTuple):
    """The images, targets and loss weights of one step."""

    images: list[GrayscaleImage]
    targets: Float32Array
    weights: Float32Array
    samples: list[Sample] | None
    """The cache keys of the images. None if they were augmented and so cannot be cached."""
    preprocessed: Float32Array | None = None

    def get_inputs(self, preprocessing: Preprocessing) -> Float32Array:
        """Return the images as one network input array, preprocessing them if not yet done."""
        if self.preprocessed is not None:
            return self.preprocessed
        return np.stack([preprocess_image(image, preprocessing) for image in self.images])


class BatchLoader:
    """Provides the batches of one split. Its length is the number of samples."""

    def __init__(
        self, recipe: Recipe, objective: Objective, images: Mapping[Sample, GrayscaleImage]
    ) -> None:
        self._recipe = recipe
        self._images = images
        self._samples = list(images)
        self._targets = np.array([objective.get_targets(sample) for sample in images], np.float32)
        if any(sample.sampling_weight for sample in images):
            weights = np.array([sample.sampling_weight or 1 for sample in images])
            self._sampling_probabilities = weights / weights.sum()
        else:
            strata = [objective.get_stratum(sample) for sample in images]
            self._sampling_probabilities = compute_sampling_probabilities(strata)
        self._limits_by_source = {
            source: recipe.augment.get_source_limits(source)
            for source in {sample.source for sample in images}
        }
        self.is_augmented = recipe.augment != Augmentation() or bool(
            recipe.unsuitable or recipe.fit.window_consistency
        )
        self._steps_per_pass = math.ceil(len(images) / recipe.fit.batch_size)
        epoch_size = recipe.fit.epoch_size or len(images)
        self.steps_per_epoch = math.ceil(epoch_size / recipe.fit.batch_size)
        self._executor = ThreadPoolExecutor(PREFETCH_THREAD_COUNT)
        self._prefetched: dict[int, Future[Batch]] = {}

    def __len__(self) -> int:
        return len(self._samples)

    def iterate_unaugmented(self) -> Iterator[Batch]:
        """Yield batches that contain every sample once, without augmentation, for validation."""
        for indices in np.array_split(np.arange(len(self)), self._steps_per_pass):
            yield self._append_auxiliary_targets(
                self._build_batch(indices), self._load_masks(indices), self._draw_boxes(indices)
            )

    def get_training_batch(self, step: int) -> Batch:
        """Return the batch of `step`, and start building the following ones in the background."""
        self._prefetched = {
            upcoming_step: self._prefetched.get(upcoming_step)
            or self._executor.submit(self._build_training_batch, upcoming_step)
            for upcoming_step in range(step, step + PREFETCH_THREAD_COUNT + 1)
        }
        return self._prefetched[step].result()

    def _build_training_batch(self, step: int) -> Batch:
        fit = self._recipe.fit
        rng = np.random.default_rng([fit.seed, step])
        if fit.balance == "sampling":
            indices = rng.choice(len(self), fit.batch_size, p=self._sampling_probabilities)
        else:
            pass_index, batch_index = divmod(step, self._steps_per_pass)
            order = np.random.default_rng([fit.seed, pass_index, 1]).permutation(len(self))
            # The last batch wraps around, because batch normalisation is noisy on a short batch.
            positions = batch_index * fit.batch_size + np.arange(fit.batch_size)
            indices = order.take(positions, mode="wrap")
        batch = self._build_batch(indices)
        masks = self._load_masks(indices)
        boxes = self._draw_boxes(indices)
        # Unaugmented images are not preprocessed here, because their features are usually cached.
        if not self.is_augmented:
            return self._append_auxiliary_targets(batch, masks, boxes)
        batch = self._augment_batch(batch, masks, boxes, rng)
        batch = self._append_auxiliary_targets(batch, masks, boxes)
        if fit.window_consistency:
            batch = self._append_window_copies(batch, rng)
        return batch._replace(preprocessed=batch.get_inputs(self._recipe.preprocessing))

    def _append_window_copies(self, batch: Batch, rng: Generator) -> Batch:
        copied = slice(-count_copies(self._recipe), None)
        targets = batch.targets[copied].copy()
        targets[:, -1] = 1
        return batch._replace(
            images=batch.images + [change_window(image, rng) for image in batch.images[copied]],
            targets=np.vstack([batch.targets, targets]),
            weights=np.concatenate([batch.weights, batch.weights[copied]]),
        )

    def _build_batch(self, indices: NDArray[np.intp]) -> Batch:
        samples = [self._samples[index] for index in indices]
        weights = np.ones(len(indices), np.float32)
        if self._recipe.fit.balance == "weights":
            weights *= self._sampling_probabilities[indices] * len(self)
        images = [self._images[sample] for sample in samples]
        return Batch(images, self._targets[indices], weights, samples)

    def _augment_batch(
        self, batch: Batch, masks: list[Float32Array], boxes: list[BoxMasks], rng: Generator
    ) -> Batch:
        """Return `batch` with augmented images. Update its targets, `masks` and `boxes`."""
        assert batch.samples
        augmented_images = []
        for row, (image, targets) in enumerate(zip(batch.images, batch.targets, strict=True)):
            limits = self._limits_by_source[batch.samples[row].source]
            is_original_pixel = np.ones(image.shape, bool)
            if masks and limits.ct_artefacts and rng.random() < limits.ct_artefacts:
                image = add_ct_artefact(image, masks[row][..., LUNG_CHANNEL], rng)
            if masks:
                image = self._add_lesion(image, masks[row], targets, boxes[row], rng)
            if self._recipe.unsuitable and rng.random() < SYNTHETIC_UNSUITABLE_FRACTION:
                image = create_unsuitable_image(image, rng)
                is_original_pixel = ~is_original_pixel
                targets[:-1] = UNKNOWN_TARGET
                targets[-1] = 0  # the last output is "the image is suitable"
            elif limits.other_surround and rng.random() < limits.other_surround:
                donor = self._samples[rng.choice(len(self), p=self._sampling_probabilities)]
                image, is_original_pixel = replace_periphery(image, self._images[donor], rng)
            transform = AffineTransform.create_random(len(image), limits, rng)
            augmented_images.append(augment_image(image, limits, rng, transform))
            if masks:
                valid_masks = np.where(is_original_pixel[..., np.newaxis], masks[row], np.nan)
                masks[row] = transform(valid_masks)
            boxes[row] = {
                finding: transform(mask * is_original_pixel) for finding, mask in boxes[row].items()
            }
        return batch._replace(images=augmented_images, samples=None)

    def _add_lesion(
        self,
        image: GrayscaleImage,
        masks: Float32Array,
        targets: Float32Array,
        boxes: BoxMasks,
        rng: Generator,
    ) -> GrayscaleImage:
        """Return `image` with at most one of `augment.lesions`. Update the other arguments."""
        findings = [*self._recipe.findings]
        if (targets[: len(findings)] == 1).any() or not (masks[..., LUNG_CHANNEL] > 0.5).any():
            return image
        lung_mask = np.nan_to_num(masks[..., LUNG_CHANNEL])
        for column, finding in enumerate(findings):
            lesion = self._recipe.augment.lesions.get(finding)
            if not (lesion and targets[column] == 0 and rng.random() < lesion.probability):
                continue
            if lesion.shape == "ct":
                image, masks[..., OPACITY_CHANNEL] = add_ct_lesion(image, lung_mask, rng)
                targets[column] = 1
            elif lesion.shape != "heart":
                image, boxes[finding] = add_lesion(image, lung_mask, lesion.shape, rng)
                targets[column] = 1
            elif widened := widen_heart(image, lung_mask, rng):
                image = widened.image
                masks[..., LUNG_CHANNEL] = widened.lung_mask
                if widened.is_enlarged:
                    boxes[finding] = widened.heart_mask
                    targets[column] = 1
            break
        return image

    def _draw_boxes(self, indices: NDArray[np.intp]) -> list[BoxMasks]:
        return [draw_box_masks(self._samples[index], self._recipe) for index in indices]

    def _load_masks(self, indices: NDArray[np.intp]) -> list[Float32Array]:
        if not self._recipe.head.segments_lungs:
            return []
        return [load_ground_truth_masks(self._samples[index], self._recipe) for index in indices]

    def _append_auxiliary_targets(
        self, batch: Batch, masks: list[Float32Array], boxes: list[BoxMasks]
    ) -> Batch:
        recipe = self._recipe
        blocks = [batch.targets]
        if masks:
            blocks.append(np.array([flatten_masks_to_targets(mask, recipe.head) for mask in masks]))
        if recipe.head.pooling == "logsumexp":
            blocks.append(np.array([flatten_boxes_to_targets(box, recipe) for box in boxes]))
        if recipe.fit.window_consistency:
            blocks.append(np.zeros((len(batch.targets), 1), np.float32))
        return batch._replace(targets=np.hstack(blocks))
