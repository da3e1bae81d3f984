"""Compresses a bundle in a staging directory, and publishes it if it passes the comparison."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rich.progress import Progress

from core.config.options import Device, Precision
from core.errors import DatasetError, SettingsError
from core.files import check_directory_empty
from models.bundle import GRAPH_FILENAME, HASHED_FILENAMES, Bundle, hash_files, write_manifest
from models.classifier import Classifier
from models.reference import (
    derive_quantised_reference,
    read_or_compute_reference,
    read_reference_file,
    write_reference,
)
from training.calibration.recalibration import copy_with_version
from training.compress.comparison import (
    CompressionComparison,
    check_validation_samples,
    compare_models,
)
from training.compress.quantisation import quantise_graph
from training.data.plan import DataPlan
from training.data.reading import read_samples, select_split
from training.data.sample import Sample, Split
from training.evaluation.model_card import write_card
from training.recipe import Recipe

LEARNING_RATE_FACTOR = 0.1
"""Multiplies the learning rate of the recipe's last stage, for fine-tuning after pruning."""


class PruningOptions(NamedTuple):
    """The fraction of weights to set to zero, and how to fine-tune afterwards."""

    sparsity: float
    recipe: Recipe
    epochs: int


class Compression:
    """One compression run: call `build_and_compare`, then `publish`."""

    def __init__(
        self,
        original: Bundle,
        version: str,
        precision: Precision,
        output_directory: Path,
        progress: Progress,
    ) -> None:
        if original.manifest.precision is not Precision.F32:
            raise SettingsError(
                f"{original.directory}: is quantised already; start from its original"
            )
        check_directory_empty(output_directory)
        self.manifest = copy_with_version(original.manifest, version).model_copy(
            update={"precision": precision}
        )
        self._original = original
        self._output_directory = output_directory.resolve()
        self._progress = progress
        self._staging_directory = self._output_directory.with_name(
            f".{self._output_directory.name}.compressing"
        )

    def build_and_compare(
        self,
        paths: Sequence[Path],
        plan: DataPlan,
        split: Split | None,
        pruning: PruningOptions | None,
    ) -> CompressionComparison:
        """Build the compressed bundle in the staging directory and compare it with the original.

        It keeps the original calibration and thresholds, so that the calls are comparable.
        """
        if pruning:
            samples = self._prune(paths, pruning)
            validation = [sample for sample in samples if sample.split == "val"]
        else:
            samples = read_samples(paths, self.manifest, plan)
            validation = select_split(samples, split)
            check_validation_samples(self.manifest, validation)
            self._staging_directory.mkdir(parents=True, exist_ok=True)
            for name in HASHED_FILENAMES:
                shutil.copyfile(self._original.directory / name, self._staging_directory / name)
            write_reference(read_or_compute_reference(self._original), self._staging_directory)
        try:
            calibration_samples = [
                sample for sample in samples if sample.split == "train"
            ] or validation
            self._quantise(calibration_samples)
            write_card(self.manifest, None, self._staging_directory)
            write_manifest(self.manifest, self._staging_directory)
            directories = self._original.directory.resolve(), self._staging_directory
            models = [Classifier.open(directory, Device.CPU) for directory in directories]
            return compare_models(models, directories, self._progress.track(validation))
        except DatasetError, SettingsError:
            shutil.rmtree(self._staging_directory)
            raise

    def publish(self, comparison: CompressionComparison) -> None:
        """Move the staged bundle to the output directory.

        Deletes it and raises SettingsError if `comparison` exceeds a tolerance.
        """
        if reason := comparison.get_rejection_reason():
            shutil.rmtree(self._staging_directory)
            raise SettingsError(f"no bundle is written, as {reason}")
        self._staging_directory.replace(self._output_directory)

    def _quantise(self, calibration_samples: Sequence[Sample]) -> None:
        """Quantise the staged graph, and update the staged reference and the manifest's hashes."""
        directory = self._staging_directory
        reference = read_reference_file(directory, hash_files(directory))
        quantise_graph(directory / GRAPH_FILENAME, self.manifest, calibration_samples)
        write_reference(
            derive_quantised_reference(reference, directory / GRAPH_FILENAME), directory
        )
        self.manifest = self.manifest.model_copy(update={"sha256": hash_files(directory)})

    def _prune(self, paths: Sequence[Path], pruning: PruningOptions) -> list[Sample]:
        """Prune and fine-tune, resuming from a checkpoint if there is one. Return all samples."""
        from training import pipeline
        from training.bundle_writer import write_network
        from training.data.dataset import Dataset
        from training.fitting.warm_start import has_same_head

        recipe = self._build_fine_tuning_recipe(pruning)
        images = Dataset.read(paths, recipe, self._progress).assign_splits(recipe)
        check_validation_samples(self.manifest, [*pipeline.filter_by_split(images, "val")])
        loop = pipeline.prepare_loop(recipe, images, self._staging_directory, self._progress)
        if not has_same_head(loop.recipe, self.manifest):
            shutil.rmtree(self._staging_directory)
            raise SettingsError(
                "--prune needs the bundle's own recipe, and data for all its outputs"
            )
        loop.run()
        write_network(self.manifest, loop.network, self._staging_directory)
        loop.checkpoint.delete()
        limitation = (
            f"It was pruned by {pruning.sparsity:.0%} after its thresholds and figures were made."
        )
        self.manifest = self.manifest.model_copy(
            update={"limits": (*self.manifest.limits, limitation)}
        )
        return [*images]

    def _build_fine_tuning_recipe(self, pruning: PruningOptions) -> Recipe:
        fit = pruning.recipe.fit
        last_stage = fit.stages[-1]
        learning_rate = last_stage.learning_rate * LEARNING_RATE_FACTOR
        changes = {
            "stages": (
                last_stage.model_copy(
                    update={"epochs": pruning.epochs, "learning_rate": learning_rate}
                ),
            ),
            "start_from": str(self._original.directory.resolve()),
            "sparsity": pruning.sparsity,
        }
        overrides = {
            "fit": fit.model_copy(update=changes),
            "preprocessing": self.manifest.preprocessing,
        }
        return pruning.recipe.model_copy(update=overrides)
