"""Analyse a CT stack: segment the lungs, score each slice, and aggregate the scores."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from analysis.cache import AnalysisCache
from analysis.ct.diaphragm import erase_bowel_gas, erase_domes, suppress_diaphragm
from analysis.ct.localisation import locate_opacity, trace_focal_regions, trace_regions
from analysis.ct.pattern import measure_pattern
from analysis.ct.series_selection import MISSING_SLICES_REASON, Stack, rank_stacks
from analysis.ct.slices import Slice
from analysis.ct.study_call import (
    SCORE_WINDOW_MM,
    classify_by_extent,
    classify_by_sustained_score,
    compute_extent_logits,
)
from analysis.ct.substacks import find_substacks
from analysis.ct.volumetry import find_lung_slice_range, measure_lungs
from analysis.exclusions import Exclusion, ExclusionCode
from core.domain.findings import (
    Call,
    Finding,
    Float32Array,
    GrayscaleImage,
    get_primary_finding,
    sort_by_triage_rank,
)
from core.domain.location import Side, Site
from core.errors import UnreadableFileError, UnsupportedImageError
from dicom_node.dataset.attributes import get_lenient_float
from dicom_node.dataset.numeric import MalformedAttributeError
from models.classifier import Classifier
from models.classifier_set import ClassifierSet
from models.preprocess import resize_to_input
from models.segmentation import Segmentation, split_by_side

MAX_KEY_SLICE_COUNT = 3
MIN_KEY_SLICE_DISTANCE_MM = 25
BETTER_SERIES_REASON = "another CT series of the study was better suited"
OTHER_PASS_EXCLUSION = Exclusion(
    ExclusionCode.NOT_APPLICABLE, "not part of the evenly spaced CT stack that was analysed"
)


@dataclass(frozen=True)
class SliceResult:
    """One CT slice with its rendered image, segmentation mask and findings."""

    source: Slice
    image: GrayscaleImage
    mask: Segmentation
    findings: tuple[Finding, ...]

    @property
    def primary_finding(self) -> Finding:
        """The finding with the lowest triage rank."""
        return get_primary_finding(self.findings)


@dataclass(frozen=True)
class CtSeriesResult:
    """The findings of a CT stack, with the per-slice results that they aggregate."""

    stack: Stack
    slices: Sequence[SliceResult]
    """The slices that were sampled and contain lung, from the apex down."""
    mask_sized_images: NDArray[np.uint8]
    """The images of `slices`, resized to the shape of their segmentation masks."""
    masks_by_side: Sequence[dict[Side, Segmentation]]
    """The masks of the patient's right and left lung, for each of `slices`."""
    pixel_mm: float
    step_mm: float
    findings: tuple[Finding, ...]
    extent_logits: Float32Array | None = None
    """The study's logits, if the bundle is calibrated on whole studies."""

    @property
    def primary_finding(self) -> Finding:
        """The finding with the lowest triage rank."""
        return get_primary_finding(self.findings)

    @property
    def description(self) -> str:
        """The report's note on which series was used and how it was scored."""
        series = get_lenient_float(self.stack.slices[0].header, "SeriesNumber")
        name = "one series" if series is None else f"series {series:.0f}"
        sentences = [f"From {name}, read every {self.step_mm:.2g} mm."]
        if self.extent_logits is None:
            sentences.append(
                f"The study takes the highest score that holds over {SCORE_WINDOW_MM} mm."
            )
            if self.primary_finding.applied_thresholds:
                sentences.append("The thresholds were validated on single slices.")
        return " ".join(sentences)

    @cached_property
    def key_slice_indices(self) -> list[int]:
        """The indices in `slices` of the flagged slices with most opacity, from the apex down.

        A focal opacity's slice is always one. There are no others unless the primary finding, which
        the masks segment, needs attention.
        """
        focal = self.primary_finding.focal_opacity
        key_indices = [focal.long_axis.slice_index] if focal and focal.long_axis else []
        if not self.primary_finding.group.needs_attention:
            return key_indices
        findings = [result.primary_finding for result in self.slices]
        opacity_areas = [result.mask.opacity.sum() for result in self.slices]
        flagged = [index for index, finding in enumerate(findings) if finding.group.needs_attention]
        for index in sorted(
            flagged, key=lambda candidate: (-opacity_areas[candidate], -findings[candidate].score)
        ):
            if all(
                abs(index - other) * self.step_mm >= MIN_KEY_SLICE_DISTANCE_MM
                for other in key_indices
            ):
                key_indices.append(index)
        return sorted(key_indices[:MAX_KEY_SLICE_COUNT])


def analyse_best_stack(
    slices: Sequence[Slice], classifiers: ClassifierSet, cache: AnalysisCache
) -> tuple[CtSeriesResult | None, dict[Path, Exclusion]]:
    """Analyse the best-ranked usable stack among `slices`.

    Returns its result, or None if no stack is usable, and an exclusion for each unused file.
    """
    exclusions: dict[Path, Exclusion] = {}
    for stack in rank_stacks(slices):
        for candidate in (*find_substacks(stack), stack):
            try:
                candidate.check_complete()
                series = analyse_stack(candidate, classifiers.ct, cache)
            except UnsupportedImageError as error:
                # A substack's error is kept only if it reports a fault in a file.
                is_file_fault = isinstance(error, UnreadableFileError | MalformedAttributeError)
                if candidate is stack or is_file_fault:
                    exclusions = (
                        dict.fromkeys(candidate.paths, Exclusion.from_error(error)) | exclusions
                    )
            else:
                unused_paths = {ct_slice.path for ct_slice in slices} - set(candidate.paths)
                exclusions = dict.fromkeys(stack.paths, OTHER_PASS_EXCLUSION) | exclusions
                return series, {
                    path: _build_unused_slice_exclusion(exclusions.get(path))
                    for path in sorted(unused_paths)
                }
    return None, exclusions


def _build_unused_slice_exclusion(exclusion: Exclusion | None) -> Exclusion:
    """Downgrade `exclusion` to not applicable, as the chest was analysed, unless it is damage."""
    if exclusion and exclusion.code is ExclusionCode.UNREADABLE:
        return exclusion
    return Exclusion(
        ExclusionCode.NOT_APPLICABLE, exclusion.message if exclusion else BETTER_SERIES_REASON
    )


def analyse_stack(stack: Stack, classifier: Classifier, cache: AnalysisCache) -> CtSeriesResult:
    """Return the findings and lung measurements of `stack`, which has passed `check_complete`.

    Raises `UnsupportedImageError` if a slice cannot be decoded or the lungs are incomplete.
    """
    step_mm = stack.stride * stack.spacing
    preprocessing = classifier.manifest.preprocessing
    pixel_mm = stack.width_mm / preprocessing.size
    slices = []
    logits = []
    sources = stack.sampled_slices
    inferences = list(cache.infer_slices(sources, classifier))
    is_calibrated_by_study = bool(classifier.manifest.series_findings)
    corrected = [outputs for _, outputs in inferences]
    if is_calibrated_by_study:
        corrected = erase_domes(erase_bowel_gas(corrected), step_mm)
    corrected = suppress_diaphragm(corrected, step_mm)
    for source, (image, _), outputs in zip(sources, inferences, corrected, strict=True):
        assert outputs.mask_logits is not None  # a CT classifier always outputs masks
        mask = Segmentation.from_logits(outputs.mask_logits[0], preprocessing.shape[:2])
        slices.append(SliceResult(source, image, mask, classifier.build_image_findings(outputs)))
        logits.append(outputs.logits[0])

    lung_mm2 = np.array([result.mask.lung.sum() for result in slices]) * pixel_mm**2
    chest = find_lung_slice_range(lung_mm2, step_mm)
    if (stack.has_gap_above and chest.start == 0) or (
        stack.has_gap_below and chest.stop == len(slices)
    ):
        raise UnsupportedImageError(MISSING_SLICES_REASON)
    slices = slices[chest]
    images = np.array([resize_to_input(result.image, preprocessing) for result in slices])
    masks_by_side = split_by_side(images, [result.mask for result in slices])
    lungs = measure_lungs(images, masks_by_side, pixel_mm, step_mm)
    pattern = measure_pattern(images, masks_by_side, pixel_mm, step_mm)
    chest_logits = np.array(logits[chest])
    slice_findings = [result.primary_finding for result in slices]
    extent_logits = None
    if is_calibrated_by_study:
        extent_logits = compute_extent_logits(chest_logits, lung_mm2[chest], slice_findings)
        primary, *secondary = classify_by_extent(classifier, extent_logits, pattern)
    else:
        primary, *secondary = classify_by_sustained_score(
            classifier, chest_logits, slice_findings, step_mm
        )
    if primary.thresholds:
        primary = replace(primary, lungs=lungs, pattern=pattern)
    findings = sort_by_triage_rank([primary, *secondary])
    return _locate_findings(
        CtSeriesResult(
            stack, slices, images, masks_by_side, pixel_mm, step_mm, findings, extent_logits
        )
    )


def _locate_findings(series: CtSeriesResult) -> CtSeriesResult:
    """Give each present finding the opacity's location, and the primary one its regions too.

    The region of a focal opacity is traced whatever the call, and replaces the other regions.
    """
    primary, *secondary = series.findings
    if (focal := primary.focal_opacity) and focal.long_axis:
        result = series.slices[focal.long_axis.slice_index]
        focal_regions = trace_focal_regions(result.source, result.mask.opacity, focal)
        primary = replace(primary, regions=tuple(focal_regions))
        series = replace(series, findings=(primary, *secondary))
    if primary.call is not Call.PRESENT or not (location := locate_opacity(series.masks_by_side)):
        return series
    regions = primary.regions or tuple(
        region
        for index in series.key_slice_indices
        for region in trace_regions(
            series.slices[index].source, series.masks_by_side[index], location
        )
    )
    secondary = [
        replace(finding, location=location)
        if finding.call is Call.PRESENT and finding.concept.site is Site.LUNG
        else finding
        for finding in secondary
    ]
    return replace(
        series, findings=(replace(primary, location=location, regions=regions), *secondary)
    )
