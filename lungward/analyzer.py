"""Analyse files and pixel arrays with the code that the service runs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import NDArray

from analysis.file_discovery import find_files, group_into_studies
from analysis.pipeline import Analysis, analyse_array
from analysis.study_pool import submit_studies
from core.config.loading import load_settings
from core.config.options import Device
from core.domain.findings import Finding, ModelProvenance
from core.domain.study import Outcome, Status
from core.errors import PermanentError
from models.classifier_set import ClassifierSet

type StrPath = str | PathLike[str]
type Input = StrPath | NDArray[Any]
type DeviceName = Literal["auto", "cpu", "gpu"]

_classifier_sets: dict[ClassifierSet, ClassifierSet] = {}
"""Interns the sets of `analyze`, so that repeated calls share their loaded models."""


@dataclass(frozen=True)
class Result:
    """The result for one study. Only an analysed one has `findings` and a `model`."""

    status: Status
    reason: str | None
    """Why the study was not analysed."""
    findings: Mapping[str, Finding]
    """By name, from the most urgent."""
    model: ModelProvenance | None
    study_uid: str | None
    patient_id: str | None
    files: tuple[Path, ...]
    """Empty for an array."""
    left_out: Mapping[Path, str]
    """The reason for each file that was not used."""
    notes: tuple[str, ...]
    _outcome: Outcome = field(repr=False)

    @classmethod
    def _from_analysis(cls, analysis: Analysis, files: Iterable[Path]) -> Self:
        outcome = analysis.outcome
        exclusions = analysis.exclusions
        files = tuple(files)
        return cls(
            status=outcome.status,
            reason=outcome.reason,
            findings={finding.name: finding for finding in analysis.findings},
            model=analysis.model,
            study_uid=outcome.study.uid or None,
            patient_id=outcome.study.patient.id or None,
            files=files,
            left_out={file: exclusions[file].message for file in files if file in exclusions},
            notes=tuple(analysis.all_notes),
            _outcome=outcome,
        )

    def to_json(self) -> dict[str, Any]:
        """Return the object that `lungward analyze --json` prints."""
        return self._outcome.as_json() | {
            "files": [*map(str, self.files)],
            "left_out": {str(file): reason for file, reason in self.left_out.items()},
            "notes": [*self.notes],
            "written": [],
        }


class Analyzer:
    """Holds an X-ray and a CT model, each loaded on first use. `load_bundle` returns one."""

    def __init__(self, classifiers: ClassifierSet) -> None:
        self._classifiers = classifiers

    def analyze(self, inputs: Input | Iterable[Input]) -> list[Result]:
        """Return one result for each study in `inputs`, in the order of its first input.

        An input is a DICOM, PNG or JPEG file, a directory, or the pixel array of a radiograph with
        bone white. An image that cannot be classified gives a result with a reason. Raises
        `LungwardError` for a directory without images, and `ValueError` for a malformed array.
        """
        items = [inputs] if isinstance(inputs, str | PathLike | np.ndarray) else [*inputs]
        arrays = {index: item for index, item in enumerate(items) if isinstance(item, np.ndarray)}
        paths = {
            index: Path(item)
            for index, item in enumerate(items)
            if not isinstance(item, np.ndarray)
        }
        results = [
            (index, Result._from_analysis(analyse_array(array, self._classifiers), ()))
            for index, array in arrays.items()
        ]
        studies = _find_studies(paths)
        futures = submit_studies((files for _, files in studies), self._classifiers)
        results += [
            (index, Result._from_analysis(future.result(), files))
            for (index, files), future in zip(studies, futures, strict=True)
        ]
        return [result for _, result in sorted(results, key=lambda pair: pair[0])]


def load_bundle(bundle: StrPath, *, device: DeviceName | None = None) -> Analyzer:
    """Return an analyzer that uses `bundle`, a directory or a shipped name, for its modality.

    The other modality's model and the default `device` come from the settings. Raises
    `LungwardError` if the bundle is missing or damaged.
    """
    return Analyzer(_get_configured_classifiers(device).with_bundle(str(bundle)))


def analyze(inputs: Input | Iterable[Input], *, device: DeviceName | None = None) -> list[Result]:
    """Run `Analyzer.analyze` with the models of the settings, by default the shipped ones."""
    classifiers = _get_configured_classifiers(device)
    return Analyzer(_classifier_sets.setdefault(classifiers, classifiers)).analyze(inputs)


def _get_configured_classifiers(device: DeviceName | None) -> ClassifierSet:
    settings = load_settings(None, required=False)
    return ClassifierSet.from_settings(settings, Device(device) if device else None)


def _find_studies(paths: Mapping[int, Path]) -> list[tuple[int, list[Path]]]:
    """Return the files of each study, with the key in `paths` under which the first was found."""
    indices_by_file: dict[Path, int] = {}
    for index, path in paths.items():
        for file in find_files([path]):
            indices_by_file.setdefault(file, index)
    studies, _ = group_into_studies(indices_by_file, set(paths.values()))
    if paths and not studies:
        raise PermanentError(f"no images in {', '.join(map(str, paths.values()))}")
    return [(indices_by_file[files[0]], files) for files in studies]
