"""Train a network from a recipe and labelled images, and write it as a bundle."""

import hashlib
import json
from pathlib import Path

from pydantic import BaseModel
from rich.progress import Progress

from core.config.validation import read_text
from core.errors import DatasetError, SettingsError
from models.architecture import Scaling
from models.bundle import MANIFEST_FILENAME, WEIGHTS_FILENAME, Bundle
from models.network import Network
from training.bundle_writer import write_bundle
from training.data.contrasts import find_contrasts
from training.data.duplicates import ImagesBySample
from training.data.masks import load_ground_truth_masks
from training.data.recipe_checks import DatasetStatistics, check_modality, restrict_recipe_to_data
from training.data.sample import Split
from training.evaluation.records import Epoch
from training.fitting.batches import BatchLoader
from training.fitting.checkpoint import Checkpoint
from training.fitting.localisation import LocalisationObjective
from training.fitting.loop import TrainingLoop, build_seeded_network
from training.fitting.objectives import MultiClassObjective, MultiLabelObjective, Objective
from training.fitting.pruning import prune_network
from training.fitting.segmentation import SegmentationObjective
from training.fitting.warm_start import adapt_recipe_to_base, load_base_weights, open_base_bundle
from training.fitting.window_consistency import WindowConsistencyObjective
from training.pretrained import DEFAULT_WEIGHTS, PretrainedWeights, find_weights
from training.recipe import Recipe

TRAINING_RECORD_FILENAME = "training.json"
NO_PRETRAINED_WEIGHTS = "none"
UNIT_SCALING = Scaling(mean=(0, 0, 0), spread=(255, 255, 255))


class TrainingRecord(BaseModel):
    """The content of `training.json`. It names no image or patient, so a bundle can include it."""

    fingerprint: str
    recipe: Recipe
    training_images: int
    validation_images: int
    history: list[Epoch]


def train_bundle(
    recipe: Recipe, images: ImagesBySample, output_directory: Path, progress: Progress
) -> TrainingRecord:
    """Train on the train split of `images`, and write a bundle calibrated on the val split.

    Repeating the call resumes from the checkpoint, or returns the record of the completed run.
    Raise SettingsError if `output_directory` contains the bundle of another run.
    """
    fingerprint = compute_run_fingerprint(recipe, images)
    if (output_directory / MANIFEST_FILENAME).exists():
        return _load_completed_record(output_directory, fingerprint)
    loop = prepare_loop(recipe, images, output_directory, progress, fingerprint)
    record = TrainingRecord(
        fingerprint=fingerprint,
        recipe=loop.recipe,
        training_images=len(loop.training_batches),
        validation_images=len(loop.validation_batches),
        history=loop.run(),
    )
    record_path = output_directory / TRAINING_RECORD_FILENAME
    record_path.write_text(record.model_dump_json(indent=2) + "\n", encoding="utf-8")
    write_bundle(loop.recipe, loop.network, images, output_directory, progress)
    loop.checkpoint.delete()
    return record


def prepare_loop(
    recipe: Recipe,
    images: ImagesBySample,
    output_directory: Path,
    progress: Progress,
    fingerprint: str | None = None,
) -> TrainingLoop:
    """Check `recipe` against `images`, and return a loop that checkpoints to `output_directory`.

    The loop's recipe omits the outputs that `images` cannot train. Raise DatasetError if the data
    is insufficient. Pass `fingerprint` if it is known, because computing it reads every mask.
    """
    fingerprint = fingerprint or compute_run_fingerprint(recipe, images)
    checkpoint = Checkpoint(output_directory / f"{fingerprint}.checkpoint.npz")
    training_images = filter_by_split(images, "train")
    validation_images = filter_by_split(images, "val")
    if not validation_images:
        raise DatasetError("too few patients to create a validation split")
    recipe = restrict_recipe_to_data(
        recipe, DatasetStatistics.from_samples(recipe, [*training_images]), progress.console
    )
    check_modality(recipe, [*training_images])
    progress.console.print(
        f"Training on {len(training_images)} images, validating on {len(validation_images)}"
    )
    recipe, network = build_initial_network(recipe)
    if recipe.fit.sparsity:
        prune_network(network, recipe.fit.sparsity)
    objective = create_objective(recipe, training_images)
    training_batches = BatchLoader(recipe, objective, training_images)
    validation_batches = BatchLoader(recipe, objective, validation_images)
    output_directory.mkdir(parents=True, exist_ok=True)
    return TrainingLoop(
        recipe, network, objective, training_batches, validation_batches, checkpoint, progress
    )


def build_initial_network(recipe: Recipe) -> tuple[Recipe, Network]:
    """Build a network with its initial weights: a base bundle's, pretrained or random ones.

    Return `(recipe, network)`, where the recipe has the input scaling that those weights expect.
    """
    if base := open_base_bundle(recipe):
        recipe = adapt_recipe_to_base(recipe, base)
        network = build_seeded_network(recipe)
        load_base_weights(network, recipe, base)
        return recipe, network
    weights = find_pretrained_weights(recipe)
    recipe = _apply_default_scaling(recipe, weights.scaling if weights else UNIT_SCALING)
    network = build_seeded_network(recipe)
    if weights:
        weights.load_into(network.backbone)
    return recipe, network


def create_objective(recipe: Recipe, training_images: ImagesBySample) -> Objective:
    """Return the training objective that the classes and head of `recipe` require."""
    objective = _create_supervised_objective(recipe, training_images)
    if recipe.fit.window_consistency:
        return WindowConsistencyObjective(recipe, objective)
    return objective


def _create_supervised_objective(recipe: Recipe, training_images: ImagesBySample) -> Objective:
    if recipe.classes:
        return MultiClassObjective(recipe)
    objective_type = SegmentationObjective if recipe.head.segments_lungs else MultiLabelObjective
    objective = objective_type(recipe, find_contrasts(recipe, [*training_images]))
    if recipe.head.pooling == "logsumexp":
        return LocalisationObjective(recipe, objective)
    return objective


def filter_by_split(images: ImagesBySample, split: Split) -> ImagesBySample:
    """Return the items of `images` whose sample is in `split`."""
    return {sample: image for sample, image in images.items() if sample.split == split}


def find_pretrained_weights(recipe: Recipe) -> PretrainedWeights | None:
    """Return the backbone weights that `recipe` selects, or None for random initialisation."""
    source = recipe.fit.pretrained or DEFAULT_WEIGHTS.get(recipe.backbone, NO_PRETRAINED_WEIGHTS)
    return None if source == NO_PRETRAINED_WEIGHTS else find_weights(recipe.backbone, source)


def compute_run_fingerprint(recipe: Recipe, images: ImagesBySample) -> str:
    """Hash the recipe (except `version`), the base weights, and the train and val data.

    Checkpoint files are named by this hash, so only an identical run resumes from one.
    """
    recipe_json = recipe.model_dump_json(exclude={"version"}, exclude_unset=True)
    digest = hashlib.sha256(recipe_json.encode())
    if base := open_base_bundle(recipe):
        digest.update(base.manifest.sha256[WEIGHTS_FILENAME].encode())
    for sample, image in images.items():
        if sample.split != "test":
            digest.update(f"{sample.label} {sample.source} {sample.split}".encode())
            if sample.labels or sample.sampling_weight:
                annotations = [sorted(sample.labels), sample.boxes, sample.sampling_weight]
                digest.update(json.dumps(annotations).encode())
            digest.update(image.tobytes())
            if recipe.head.segments_lungs:
                digest.update(load_ground_truth_masks(sample, recipe).tobytes())
    return digest.hexdigest()[:16]


def _load_completed_record(bundle_directory: Path, fingerprint: str) -> TrainingRecord:
    Bundle.open(bundle_directory.resolve())  # raises BundleError if the bundle is corrupt
    record_path = bundle_directory / TRAINING_RECORD_FILENAME
    if record_path.exists():
        record = TrainingRecord.model_validate_json(read_text(record_path))
        if record.fingerprint == fingerprint:
            return record
    raise SettingsError(
        f"{bundle_directory}: already contains a different bundle; pass another directory as --out"
    )


def _apply_default_scaling(recipe: Recipe, scaling: Scaling) -> Recipe:
    """Return `recipe` with `scaling` as its `preprocessing.intensity`, unless it sets that key."""
    if "intensity" in recipe.preprocessing.model_fields_set:
        return recipe
    preprocessing = recipe.preprocessing.model_copy(update={"intensity": scaling})
    return recipe.model_copy(update={"preprocessing": preprocessing})
