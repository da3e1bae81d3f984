"""A task's predictions and true labels as NumPy arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from core.errors import BundleError
from training.evaluation.records import Task

Float64Array = NDArray[np.float64]
IndexArray = NDArray[np.intp]
BoolArray = NDArray[np.bool_]


@dataclass(frozen=True)
class PredictionArrays:
    """Parallel arrays with one row per image. `truth` and `predicted` are class indexes."""

    truth: IndexArray
    predicted: IndexArray
    probabilities: Float64Array
    patient: IndexArray
    """Patient indexes, consecutive from 0."""

    @classmethod
    def from_task(cls, task: Task) -> Self:
        """Build the arrays from `task.predictions`.

        Raises BundleError if a probability is not finite.
        """
        rows = task.predictions
        for row in rows:
            if not np.isfinite(row.probabilities).all():
                raise BundleError(f"The model's score for {row.sample.path.name} is not finite")
        probabilities = np.array([row.probabilities for row in rows], dtype=np.float64)
        probabilities = probabilities.reshape(len(rows), len(task.classes))
        truth = np.array([row.truth for row in rows], dtype=np.intp)
        patient = encode_as_indexes([row.sample.patient for row in rows])
        return cls(truth, probabilities.argmax(axis=1), probabilities, patient)

    def __len__(self) -> int:
        return len(self.truth)

    @property
    def class_count(self) -> int:
        return int(self.probabilities.shape[1])

    @property
    def patient_count(self) -> int:
        return int(self.patient.max(initial=-1)) + 1

    @property
    def present_classes(self) -> list[int]:
        """Indexes of the classes that have at least one image."""
        return [int(label) for label in np.unique(self.truth)]

    @property
    def scored_classes(self) -> list[int]:
        """Classes that metrics average over: the positive one if binary, else all present ones."""
        return [1] if self.class_count == 2 else self.present_classes

    @property
    def is_misclassified(self) -> BoolArray:
        return np.asarray(self.truth != self.predicted)

    def select_rows(self, row_mask: BoolArray) -> Self:
        """Return the rows where `row_mask` is True, with patients re-indexed from 0."""
        return type(self)(
            self.truth[row_mask],
            self.predicted[row_mask],
            self.probabilities[row_mask],
            encode_as_indexes(self.patient[row_mask]),
        )

    def to_one_vs_rest(self, positive: int) -> Self:
        """Return a binary task: class index `positive` against all other classes."""
        probability = self.probabilities[:, positive]
        return type(self)(
            (self.truth == positive).astype(np.intp),
            (self.predicted == positive).astype(np.intp),
            np.column_stack([1 - probability, probability]),
            self.patient,
        )

    def get_label_presence(self, group_indexes: IndexArray) -> BoolArray:
        """Return a (group, class) matrix that is True where the group has an image of the class.

        `group_indexes` gives each image's group, such as its patient or fold.
        """
        presence = np.zeros((group_indexes.max(initial=-1) + 1, self.class_count), dtype=bool)
        presence[group_indexes, self.truth] = True
        return presence

    def select_single_label_patients(self) -> Self:
        """Return the rows of the patients whose images all have the same label."""
        return self.select_rows(
            (self.get_label_presence(self.patient).sum(axis=1) == 1)[self.patient]
        )

    def average_by_patient(self) -> Self:
        """Return one row of mean probabilities per patient.

        Each patient must have a single label.
        """
        _, first_rows, image_counts = np.unique(self.patient, return_index=True, return_counts=True)
        totals = np.zeros((self.patient_count, self.class_count))
        np.add.at(totals, self.patient, self.probabilities)
        means = totals / image_counts[:, np.newaxis]
        return type(self)(
            self.truth[first_rows], means.argmax(axis=1), means, self.patient[first_rows]
        )


def encode_as_indexes(values: Sequence[str] | IndexArray) -> IndexArray:
    """Map each distinct value to a consecutive index from 0, in sorted order."""
    return np.unique(values, return_inverse=True)[1]
