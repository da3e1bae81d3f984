"""Read data sets with one directory per class, such as `train/normal/1.png`."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from analysis.file_discovery import IMAGE_SUFFIXES, find_files
from analysis.image_io import read_header
from core.errors import DatasetError, UnsupportedImageError
from training.data.parsing import SPLIT_ALIASES, normalise_name
from training.data.patients import Entry, PatientKey
from training.data.plan import LabelMapper
from training.data.sample import Sample, Split

IGNORED_NAME_PATTERN = re.compile(r"__macosx|(.*[ _-])?masks?", re.IGNORECASE)
GENERIC_DIRECTORY_NAMES = {"images", "image", "img", "imgs"}
"""Subdirectories of a class directory that do not identify a patient."""
UNSUPPORTED_SUFFIXES = {".bmp", ".gif", ".tif", ".tiff", ".webp"}
"""Such files are listed too, so that they are reported as unreadable instead of being skipped."""

# File names in Kermany's paediatric data set. Its four series are numbered independently:
# person1_bacteria and person1_virus are different patients.
KERMANY_PNEUMONIA_PATTERN = re.compile(r"person(?P<number>\d+)_(?P<series>bacteria|virus)_[\d_]+")
KERMANY_NORMAL_PATTERN = re.compile(r"(?P<second_series>NORMAL2-)?IM-(?P<number>\d{4})(-\d{4})+")


def read_class_directories(root: Path, labels: LabelMapper) -> list[Entry]:
    """Return an entry for every image in the class directories under `root`.

    A train, val or test directory above or below the class directory sets the split. Any other
    subdirectory of a class directory is one patient. Raise DatasetError if there are no images.
    """
    resolved_root = root.resolve()
    root_split = _get_split(resolved_root.name)
    source = (resolved_root.parent if root_split else resolved_root).name
    images = [
        (class_directory, file, label, split)
        for class_directory, split in _find_class_directories(root, labels, root_split or "train")
        if (files := _find_images(class_directory))
        and (label := labels.map_label(class_directory.name, class_directory))
        for file in files
    ]
    if not images:
        raise DatasetError(
            f"{root}: contains no manifest.csv, and no images in directories named after the "
            "recipe's labels, such as normal/1.png or train/normal/1.png"
        )
    kermany_patients = _parse_kermany_patients([file for _, file, _, _ in images])
    entries = []
    for class_directory, file, label, outer_split in images:
        subdirectories = file.relative_to(class_directory).parts[:-1]
        split = next(filter(None, map(_get_split, subdirectories)), outer_split)
        patient_directories = [
            name
            for name in subdirectories
            if normalise_name(name) not in {*GENERIC_DIRECTORY_NAMES, *SPLIT_ALIASES}
        ]
        keys = []
        if file in kermany_patients:
            keys = [PatientKey("patient", kermany_patients[file])]
        elif patient_directories:
            patient_directory = f"{class_directory.name}/{patient_directories[0]}"
            keys = [PatientKey("directory", patient_directory, source)]
        patient = keys[0].name if keys else file.relative_to(root).as_posix()
        entries.append(Entry(Sample(file, label, source, patient, split), str(file), tuple(keys)))
    return entries


def _get_split(directory_name: str) -> Split | None:
    return SPLIT_ALIASES.get(normalise_name(directory_name))


def _find_class_directories(
    directory: Path, labels: LabelMapper, split: Split
) -> Iterator[tuple[Path, Split]]:
    children = _list_subdirectories(directory)
    has_split_directories = any(_get_split(child.name) for child in children)
    for child in children:
        if child_split := _get_split(child.name):
            yield from _find_class_directories(child, labels, child_split)
        elif has_split_directories:
            _check_is_nested_copy(child)
        elif len(children) == 1 and child.name not in labels and _list_subdirectories(child):
            # The single top-level directory of an extracted archive.
            yield from _find_class_directories(child, labels, split)
        else:
            yield child, split


def _check_is_nested_copy(directory: Path) -> None:
    """Reject a sibling of the split directories, unless it only repeats its parent's images.

    Kermany's data set on Kaggle contains such a nested copy of itself.
    """
    images = _find_images(directory)
    if not all((directory.parent / file.relative_to(directory)).exists() for file in images):
        raise DatasetError(
            f"{directory}: contains images but is outside the train, val and test directories; "
            "move the images into one of those, or out of the data set"
        )


def _list_subdirectories(directory: Path) -> list[Path]:
    try:
        children = sorted(child for child in directory.iterdir() if child.is_dir())
    except OSError as error:
        raise DatasetError(f"{directory}: {error.strerror}") from error
    return [
        child
        for child in children
        if not (child.name.startswith(".") or IGNORED_NAME_PATTERN.fullmatch(child.name))
    ]


def _find_images(directory: Path) -> list[Path]:
    return [
        file
        for file in find_files([directory])
        if not any(map(IGNORED_NAME_PATTERN.fullmatch, file.relative_to(directory).parts))
        and _is_image(file)
    ]


def _is_image(file: Path) -> bool:
    if file.suffix and file.suffix.lower() in IMAGE_SUFFIXES | UNSUPPORTED_SUFFIXES:
        return True
    try:
        read_header(file)  # DICOM files are often named by their UID, with no suffix
    except UnsupportedImageError:
        return False
    return True


def _parse_kermany_patients(files: Sequence[Path]) -> dict[Path, str]:
    """Return the patient ID in each file's name, if `files` are Kermany's paediatric data set.

    The result is empty for other data sets: DICOM viewers also export names like IM-0001-0001,
    in which the first number is the series and not the patient.
    """
    if not any(KERMANY_PNEUMONIA_PATTERN.fullmatch(file.stem) for file in files):
        return {}
    patients = {}
    for file in files:
        if match := KERMANY_PNEUMONIA_PATTERN.fullmatch(file.stem):
            patients[file] = f"{match['series']}-{match['number']}"
        elif match := KERMANY_NORMAL_PATTERN.fullmatch(file.stem):
            patients[file] = f"normal{2 if match['second_series'] else 1}-{match['number']}"
    return patients
