"""Refit a bundle's calibration and thresholds on a site's labelled images, without training."""

import shutil
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.progress import Progress

from analysis.ct.pattern import measure_pattern
from core.config.validation import translate_validation_errors
from core.domain.ages import AgeRange
from core.domain.findings import Float32Array, GrayscaleImage
from core.errors import DatasetError, SettingsError, UnsupportedImageError
from core.files import check_directory_empty
from models.bundle import HASHED_FILENAMES, Bundle, write_manifest
from models.classifier import Classifier
from models.manifest import BundledFinding, FindingTarget, Manifest, ValidationMetrics
from models.preprocess import resize_to_input
from models.reference import read_or_compute_reference, write_reference
from training.calibration.calibration_data import MIN_PATIENTS_PER_CLASS
from training.calibration.finding_calibration import (
    TOO_FEW_PATIENTS_REASON,
    TOO_FEW_SLICES_REASON,
    build_unvalidated_finding,
    calibrate_finding,
)
from training.calibration.goals import CalibrationGoals
from training.data.contrasts import Contrast
from training.data.duplicates import ImagesBySample, link_duplicates
from training.data.plan import DataPlan
from training.data.reading import read_samples, select_split
from training.data.sample import Sample, Split
from training.data.series import group_into_series
from training.evaluation.model_card import write_card
from training.evaluation.prediction_collector import check_service_accepts, read_as_service
from training.evaluation.series_scoring import analyse_series, find_representative_slice
from training.evaluation.shortcuts import MIN_AUC_BY_RISK, compute_border_auc


@dataclass(frozen=True)
class RecalibrationResult:
    """The manifest of the recalibrated bundle, and which findings were not refitted."""

    manifest: Manifest
    unchanged_findings: list[str]
    """The findings for which the data has too few patients per class."""


def recalibrate_bundle(
    bundle: Bundle,
    paths: Sequence[Path],
    plan: DataPlan,
    split: Split | None,
    goals: CalibrationGoals,
    version: str,
    population: str | None,
    output_directory: Path,
    progress: Progress,
) -> RecalibrationResult:
    """Write a copy of `bundle` as `version`, with findings calibrated on the data in `paths`.

    The weights do not change. If `split` is None, each source's only split is used, or else its
    val split. `population` overrides the manifest's description of the patients. Raise
    DatasetError if no finding has enough patients per class.
    """
    original = copy_with_version(bundle.manifest, version)
    check_directory_empty(output_directory)
    samples = select_split(read_samples(paths, original, plan), split)
    series_samples = group_into_series(samples, original)
    findings = _get_series_findings(original) if series_samples else dict(original.findings)
    model = Classifier.open(bundle.directory.resolve())
    if series_samples:
        # Analyse each study as the new bundle will, even if the original has no such rules yet.
        model.manifest = original.model_copy(update={"series_findings": findings})
    images, logits = _compute_logits(model, series_samples or samples, progress)
    _print_class_counts(findings, [*images], progress.console)

    is_slice_level = original.is_ct and not series_samples
    keeps_unit = bool(series_samples) == bool(original.series_findings)
    metrics = []
    unchanged_findings = []
    for column, (name, previous) in enumerate([*findings.items()]):
        finding, finding_metrics = _recalibrate_finding(
            name, previous, images, logits[:, column], goals, is_slice_level=is_slice_level
        )
        if finding_metrics:
            findings[name] = finding.model_copy(update={"is_localised": previous.is_localised})
            metrics += finding_metrics
        else:
            unchanged_findings.append(name)
            metrics += [row for row in original.validation if row.finding == name and keeps_unit]
    reason = TOO_FEW_SLICES_REASON if is_slice_level else TOO_FEW_PATIENTS_REASON
    if len(unchanged_findings) == len(findings):
        raise DatasetError(f"{unchanged_findings[0]}: {reason}")
    if unapplied := goals.prevalences.keys() & set(unchanged_findings):
        raise DatasetError(f"--prevalence {min(unapplied)}: {reason}")
    # Thresholds for slices give a study's calls only if there are none for series.
    changes = (
        {"series_findings": findings}
        if series_samples
        else {"findings": findings, "series_findings": {}}
    )
    manifest = original.model_copy(update={**changes, "validation": metrics})
    # The original population still applies if any of the original thresholds remain.
    if not any(findings[name].thresholds for name in unchanged_findings):
        manifest = _derive_population(manifest, [*images])
        manifest = manifest.model_copy(update={"validated_on_training_sources": False})
    if population:
        manifest = manifest.model_copy(update={"population": population})

    output_directory.mkdir(parents=True, exist_ok=True)
    for filename in HASHED_FILENAMES:
        shutil.copyfile(bundle.directory / filename, output_directory / filename)
    write_reference(read_or_compute_reference(bundle), output_directory)
    write_card(manifest, None, output_directory)
    write_manifest(manifest, output_directory)
    return RecalibrationResult(manifest, unchanged_findings)


def copy_with_version(manifest: Manifest, version: str) -> Manifest:
    """Return `manifest` with `version`. Raise SettingsError if it is invalid or unchanged."""
    with translate_validation_errors(lambda _: "--version"):
        updated = Manifest.model_validate(manifest.model_dump() | {"version": version})
    if updated.version == manifest.version:
        raise SettingsError(f"--version: the bundle already has version {version}; pass another")
    return updated


def _get_series_findings(manifest: Manifest) -> dict[str, BundledFinding]:
    """Return the bundle's findings for whole series, or unvalidated ones if it has none."""
    return dict(manifest.series_findings) or {
        name: build_unvalidated_finding(
            finding.get_series_target(), TOO_FEW_PATIENTS_REASON
        ).model_copy(update={"is_localised": finding.is_localised})
        for name, finding in manifest.findings.items()
    }


def _print_class_counts(
    targets: Mapping[str, FindingTarget], samples: Sequence[Sample], console: Console
) -> None:
    for source in sorted({sample.source for sample in samples}):
        for name, target in targets.items():
            counts = Counter(
                sample.get_ground_truth(name, target)
                for sample in samples
                if sample.source == source
            )
            console.print(f"{source}, {name}: {counts[True]} positives, {counts[False]} negatives")


def _recalibrate_finding(
    name: str,
    previous: BundledFinding,
    images: ImagesBySample,
    logits: Float32Array,
    goals: CalibrationGoals,
    *,
    is_slice_level: bool,
) -> tuple[BundledFinding, list[ValidationMetrics]]:
    target = FindingTarget(**previous.model_dump(include={*FindingTarget.model_fields}))
    contrast = Contrast(name, target, frozenset(sample.source for sample in images))
    finding, metrics = calibrate_finding(contrast, [*images], logits, goals, is_ct=is_slice_level)
    if not target.never_validate:
        return finding, metrics
    # A `never_validate` finding requires both classes from one hospital. A common source name
    # does not prove that, so check that the image border does not predict the label.
    for source in [entry.source for entry in metrics]:
        auc = _compute_source_border_auc(source, contrast, images)
        if auc >= MIN_AUC_BY_RISK["high"]:
            reason = (
                f"in {source}, the image border alone predicts the label (AUC {auc:.2f}); "
                "the classes may come from different hospitals"
            )
            return build_unvalidated_finding(target, reason), metrics
    return finding, metrics


def _compute_source_border_auc(source: str, contrast: Contrast, images: ImagesBySample) -> float:
    samples = [
        sample
        for sample in images
        if sample.source == source and contrast.get_ground_truth(sample) is not None
    ]
    labels = np.array([contrast.get_ground_truth(sample) for sample in samples], np.intp)
    patients = [sample.patient for sample in samples]
    return compute_border_auc([images[sample] for sample in samples], labels, patients)


def _derive_population(manifest: Manifest, samples: Sequence[Sample]) -> Manifest:
    """Return `manifest` with the sources of `samples` and, if enough are known, their ages."""
    sources = ", ".join(sorted({sample.source for sample in samples}))
    years = [int(sample.age) for sample in samples if sample.age is not None]
    has_enough_ages = len(years) >= MIN_PATIENTS_PER_CLASS
    ages = (AgeRange(first=min(years), last=max(years)),) if has_enough_ages else manifest.ages
    return manifest.model_copy(update={"population": f"That of {sources}", "ages": ages})


def _compute_logits(
    model: Classifier, samples: Sequence[Sample], progress: Progress
) -> tuple[ImagesBySample, Float32Array]:
    """Return the images that the service would accept, and one row of logits per image."""
    images = {}
    logits = []
    for sample in progress.track(samples, description="Scoring"):
        try:
            score_sample = _score_series if sample.series_files else _score_image
            images[sample], sample_logits = score_sample(model, sample)
        except UnsupportedImageError as error:
            progress.console.print(f"{sample.path}: excluded: {error}")
        else:
            logits.append(sample_logits)
    if not images:
        raise DatasetError("every image is unreadable or was rejected by the model")
    return link_duplicates(images), np.array(logits)


def _score_image(model: Classifier, sample: Sample) -> tuple[GrayscaleImage, Float32Array]:
    image = read_as_service(model, sample).image
    outputs = model.infer(image)
    check_service_accepts(model, sample, image, outputs)
    return resize_to_input(image, model.manifest.preprocessing), outputs.logits[0]


def _score_series(model: Classifier, sample: Sample) -> tuple[GrayscaleImage, Float32Array]:
    series = analyse_series(model, sample)
    assert series.extent_logits is not None
    pattern = measure_pattern(
        series.mask_sized_images, series.masks_by_side, series.pixel_mm, series.step_mm
    )
    if pattern.focal_opacity:
        raise UnsupportedImageError("a focal opacity, whose call no threshold decides")
    return series.mask_sized_images[find_representative_slice(series)], series.extent_logits
