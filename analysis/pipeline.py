"""Compute the `Analysis` of a study's files, without any queue, database or network access."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydicom import Dataset

from analysis.cache import AnalysisCache
from analysis.ct.inference import CtSeriesResult, analyse_best_stack
from analysis.exclusions import ExcludedInstanceError, Exclusion, ExclusionCode
from analysis.header_rules import find_out_of_scope_reason
from analysis.image_io import decode_array, read_image
from analysis.radiograph import RadiographResult, analyse_radiograph
from analysis.selection import LATER_COPY_REASON, Selection, select_instances
from core.domain.ages import AgeRange
from core.domain.findings import Finding, GrayscaleImage, ModelProvenance, get_primary_finding
from core.domain.study import Outcome, Status, Study
from core.errors import UnsupportedImageError
from dicom_node.dataset.attributes import get_age_years
from models.classifier import Classifier, get_strongest_finding
from models.classifier_set import ClassifierSet

MIXED_PATIENTS_REASON = (
    "the study's images carry different patient IDs; correct them and send it again"
)
UNVALIDATED_AGE_NOTE = "The model is not validated for this patient's age"
UNCLASSIFIED_IMAGES_NOTE = "more of the study's images could not be judged."
CT_ANALYSED_REASON = "the study's CT series was analysed"
ARRAY_PATH = Path("<array>")
"""Stands for the file of an image that is passed as an array."""

ExclusionsByPath = dict[Path, Exclusion]


@dataclass(frozen=True)
class Analysis:
    """The result for one CT series, or else for radiographs. With neither, see `exclusions`."""

    exclusions: ExclusionsByPath
    model: ModelProvenance | None = None
    radiographs: tuple[RadiographResult, ...] = ()
    ct_series: CtSeriesResult | None = None
    ct_notes: tuple[str, ...] = ()
    study: Study = field(default_factory=Study)
    headers: dict[Path, Dataset] = field(default_factory=dict)
    """The header of every DICOM file, newest first."""
    caveats: tuple[str, ...] = ()
    """Notes from the caller about instances that are known to be missing."""

    @property
    def used_headers(self) -> dict[Path, Dataset | None]:
        """The header of each analysed file, by path. It is None for a PNG or JPEG."""
        if self.ct_series:
            return {ct_slice.path: ct_slice.header for ct_slice in self.ct_series.stack.slices}
        return {radiograph.path: radiograph.header for radiograph in self.radiographs}

    @property
    def modality(self) -> str | None:
        """Either "ct" or "xray", or None if the study was not analysed."""
        return None if not self.model else "ct" if self.ct_series else "xray"

    @property
    def findings(self) -> tuple[Finding, ...]:
        """The study's findings. With several radiographs, each is taken from the strongest."""
        if self.ct_series:
            return self.ct_series.findings
        return tuple(
            map(
                get_strongest_finding,
                zip(*(radiograph.findings for radiograph in self.radiographs), strict=True),
            )
        )

    @property
    def primary_finding(self) -> Finding:
        """The finding with the lowest triage rank. Only an analysed study has one."""
        return get_primary_finding(self.findings)

    @property
    def notes(self) -> list[str]:
        """The report notes that apply to the whole study."""
        notes = [*self.caveats, *self.ct_notes]
        if len(self.radiographs) > 1:
            notes.append(
                f"{len(self.radiographs)} images were analysed; the study takes the strongest call."
            )
        if unclassified_count := sum(
            exclusion.code is not ExclusionCode.NOT_APPLICABLE
            for exclusion in self.exclusions.values()
        ):
            notes.append(f"{unclassified_count} {UNCLASSIFIED_IMAGES_NOTE}")
        return notes

    @property
    def all_notes(self) -> list[str]:
        """`notes`, followed by the distinct notes of the individual radiographs."""
        return [
            *self.notes,
            *dict.fromkeys(note for radiograph in self.radiographs for note in radiograph.notes),
        ]

    @property
    def outcome(self) -> Outcome:
        """The storable result: the findings, or else the three most frequent exclusion reasons."""
        if not self.model:
            return Outcome(Status.NOT_ANALYSED, self.study, self._build_reason())
        findings = {finding.name: finding.to_record() for finding in self.findings}
        return Outcome(Status.ANALYSED, self.study, None, asdict(self.model), findings)

    def _build_reason(self) -> str:
        """Start with an out-of-scope reason if, and only if, no excluded file may show a chest."""
        scope_reasons = {
            path: reason
            for path, header in self.headers.items()
            if (reason := find_out_of_scope_reason(header))
        }
        messages = {path: exclusion.message for path, exclusion in self.exclusions.items()}
        if relevant := [message for path, message in messages.items() if path not in scope_reasons]:
            counts = Counter(relevant).most_common()
        else:
            counts = [
                *Counter(scope_reasons.values()).most_common(1),
                *Counter(messages.values()).most_common(),
            ]
        return "; ".join([*dict(counts)][:3])

    @property
    def has_unreadable_files(self) -> bool:
        """Whether a file was excluded because it is missing or damaged."""
        return any(
            exclusion.code is ExclusionCode.UNREADABLE for exclusion in self.exclusions.values()
        )


def analyse_files(
    files: Sequence[Path],
    classifiers: ClassifierSet,
    cache: AnalysisCache | None = None,
    *,
    crop: bool = True,
) -> Analysis:
    """Analyse one study: its best CT series if one is usable, or else its radiographs.

    `files` are ordered oldest first; of two copies of an image, the later is used. Unusable files
    are reported in `Analysis.exclusions`. `crop` applies to radiographs, as in `read_image`.
    `cache` may hold work that was already done on some of `files`.
    """
    cache = cache or AnalysisCache()
    selection = select_instances(files, cache)
    series, exclusions = analyse_best_stack(selection.slices, classifiers, cache)
    exclusions = selection.exclusions | exclusions
    if series:
        exclusions |= dict.fromkeys(
            selection.radiographs, Exclusion(ExclusionCode.NOT_APPLICABLE, CT_ANALYSED_REASON)
        )
        analysis = _build_ct_analysis(series, classifiers.ct, exclusions)
    else:
        analysis = _analyse_radiographs(selection, classifiers, exclusions, crop)

    # Every CT series counts, or a correction to one that was not used would go unseen.
    slice_paths = [ct_slice.path for ct_slice in selection.slices]
    used_paths = slice_paths if series else list(reversed(analysis.used_headers))
    headers = {path: header for path, header in selection.headers.items() if header}
    source_paths = used_paths or [*selection.radiographs] or slice_paths or [*headers]
    studies = [cache.parse_study(path, headers[path]) for path in source_paths if path in headers]
    if used_paths and _has_multiple_patients(studies):
        mixed = dict.fromkeys(
            used_paths, Exclusion(ExclusionCode.UNSUPPORTED, MIXED_PATIENTS_REASON)
        )
        return Analysis(analysis.exclusions | mixed, study=studies[-1], headers=headers)
    # The newest instance identifies the patient. That patient's oldest instance supplies the
    # study attributes, so that later instances do not change the acquisition time.
    patient_studies = [study for study in studies if study.patient.has_same_id(studies[0].patient)]
    return replace(
        analysis, study=patient_studies[-1] if patient_studies else Study(), headers=headers
    )


def analyse_array(array: NDArray[Any], classifiers: ClassifierSet) -> Analysis:
    """Analyse the pixels of one radiograph. Raises `ValueError` as `decode_array` does."""
    try:
        result = analyse_radiograph(ARRAY_PATH, None, decode_array(array), (), classifiers.xray)
    except UnsupportedImageError as reason:
        return Analysis({ARRAY_PATH: Exclusion.from_error(reason)})
    return Analysis({}, classifiers.xray.stamp, (result,))


def _build_ct_analysis(
    series: CtSeriesResult, classifier: Classifier, exclusions: ExclusionsByPath
) -> Analysis:
    notes = _build_age_notes(series.stack.slices[0].header, classifier.manifest.ages)
    return Analysis(
        exclusions, classifier.stamp, ct_series=series, ct_notes=(*notes, series.description)
    )


def _analyse_radiographs(
    selection: Selection, classifiers: ClassifierSet, exclusions: ExclusionsByPath, crop: bool
) -> Analysis:
    images: list[RadiographResult] = []
    rejected: ExclusionsByPath = {}
    stored_images: list[GrayscaleImage] = []
    for path, header_notes in selection.radiographs.items():
        header = selection.headers[path]
        notes = [*_build_age_notes(header, classifiers.xray.manifest.ages), *header_notes]
        try:
            decoded = read_image(path, crop=crop)
            stored_image = decoded.undo_reorientation().image
            # A PACS that corrects a patient may send the same pixels under new UIDs.
            if any(np.array_equal(stored_image, image) for image in stored_images):
                raise ExcludedInstanceError(LATER_COPY_REASON)
            images.append(analyse_radiograph(path, header, decoded, notes, classifiers.xray))
        except UnsupportedImageError as reason:
            rejected[path] = Exclusion.from_error(reason)
        else:
            stored_images.append(stored_image)
    model = classifiers.xray.stamp if images else None
    return Analysis(exclusions | rejected, model, tuple(reversed(images)))


def _build_age_notes(header: Dataset | None, validated_ages: Sequence[AgeRange]) -> list[str]:
    age = get_age_years(header) if header else None
    if age is None or not validated_ages or any(age in age_range for age_range in validated_ages):
        return []
    return [f"{UNVALIDATED_AGE_NOTE}, only for ages {', '.join(map(str, validated_ages))}."]


def _has_multiple_patients(studies: Sequence[Study]) -> bool:
    patients = {study.patient for study in studies}
    return not all(first.has_same_id(second) for first in patients for second in patients)
