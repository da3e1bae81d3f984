"""Write a trained network as a bundle, calibrated on the outputs of the serving engine."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from rich.progress import Progress

from core.domain.findings import GrayscaleImage
from models.bundle import GRAPH_FILENAME, WEIGHTS_FILENAME, hash_files, write_manifest
from models.engines import OpenVinoEngine
from models.export import write_cpu_graph
from models.manifest import BundledFinding, Manifest, ModelSpec, ValidationMetrics
from models.network import Network
from models.preprocess import preprocess_image
from models.reference import ExpectedOutputs, Reference, write_reference
from models.reference_images import build_reference_inputs
from training.calibration.finding_calibration import (
    build_calibration_data,
    build_unvalidated_finding,
    calibrate_finding,
)
from training.data.contrasts import find_contrasts
from training.data.sample import Sample
from training.evaluation.model_card import write_card
from training.fitting.warm_start import open_base_bundle
from training.recipe import Recipe

NOT_CALIBRATED_REASON = "it has not been calibrated on any site's images"
MIN_BOXES_FOR_REGIONS = 50
"""With fewer training boxes, a finding's heat map is shown, but not reported as a region."""


def write_network(identity: ModelSpec, network: Network, output_directory: Path) -> None:
    """Write the weights file, the OpenVINO graph and the reference of `network`.

    The graph is exported from the reloaded half-precision weights, so that the Keras and OpenVINO
    engines give the same outputs. OpenVINO computes all reference outputs on the CPU, so that they
    do not depend on a GPU that trained the network.
    """
    network.save(output_directory / WEIGHTS_FILENAME)
    reloaded_network = Network.from_weights(identity, output_directory / WEIGHTS_FILENAME)
    graph_path = output_directory / GRAPH_FILENAME
    unrounded_graph = write_cpu_graph(reloaded_network.build_serving_graph(), graph_path)
    inputs = build_reference_inputs(identity)
    reference = Reference(
        inputs,
        graph=ExpectedOutputs(OpenVinoEngine(graph_path)(inputs)),
        weights=ExpectedOutputs(OpenVinoEngine(unrounded_graph)(inputs)),
    )
    write_reference(reference, output_directory)


def write_bundle(
    recipe: Recipe,
    network: Network,
    images: Mapping[Sample, GrayscaleImage],
    output_directory: Path,
    progress: Progress,
) -> None:
    """Write `network` and its manifest, with findings calibrated on the val split of `images`.

    If that split has both classes from a source outside training, only such sources earn calls.
    """
    task_id = progress.add_task("Writing the bundle", total=None)
    write_network(recipe, network, output_directory)
    progress.remove_task(task_id)

    engine = OpenVinoEngine(output_directory / GRAPH_FILENAME)
    validation_samples = [sample for sample in images if sample.split == "val"]
    logits = np.concatenate(
        [
            engine(preprocess_image(images[sample], recipe.preprocessing)[np.newaxis]).logits
            for sample in progress.track(validation_samples, description="Calibrating")
        ]
    )
    training_samples = [sample for sample in images if sample.split == "train"]
    contrasts = find_contrasts(recipe, training_samples)
    training_sources = {sample.source for sample in training_samples}
    has_held_out_source = any(
        build_calibration_data(
            contrast, validation_samples, logits[:, column], training_sources
        ).two_class_sources
        for column, contrast in enumerate(contrasts)
        if contrast.sources
    )
    box_counts = Counter(box.finding for sample in training_samples for box in sample.boxes)
    findings = {}
    metrics = []
    for column, contrast in enumerate(contrasts):
        finding, finding_metrics = calibrate_finding(
            contrast,
            validation_samples,
            logits[:, column],
            is_ct=recipe.is_ct,
            training_sources=training_sources if has_held_out_source else (),
        )
        is_localised = box_counts[contrast.name] >= MIN_BOXES_FOR_REGIONS
        findings[contrast.name] = finding.model_copy(update={"is_localised": is_localised})
        metrics += finding_metrics
    sources = {sample.source for sample in (*training_samples, *validation_samples)}
    manifest = _build_manifest(recipe, output_directory, findings, metrics, sources)
    manifest = manifest.model_copy(
        update={"validated_on_training_sources": not has_held_out_source}
    )
    write_manifest(manifest, output_directory)


def write_uncalibrated_bundle(recipe: Recipe, network: Network, output_directory: Path) -> None:
    """Write `network`, its model card and a manifest in which no finding is validated."""
    write_network(recipe, network, output_directory)
    findings = {
        name: build_unvalidated_finding(target, NOT_CALIBRATED_REASON)
        for name, target in recipe.findings.items()
    }
    manifest = _build_manifest(recipe, output_directory, findings, [], set())
    write_card(manifest, None, output_directory)
    write_manifest(manifest, output_directory)


def _build_manifest(
    recipe: Recipe,
    bundle_directory: Path,
    findings: dict[str, BundledFinding],
    metrics: list[ValidationMetrics],
    sources: set[str],
) -> Manifest:
    credits = {source: text for source, text in recipe.credits.items() if source in sources}
    base = open_base_bundle(recipe)
    return Manifest(
        **recipe.model_dump(include=ModelSpec.model_fields.keys() - {"findings"}),
        format_version=1,
        sha256=hash_files(bundle_directory),
        findings=findings,
        split_by_slice=recipe.data.is_leaky or bool(base and base.manifest.split_by_slice),
        validation=metrics,
        credits=base.manifest.credits | credits if base else credits,
    )
