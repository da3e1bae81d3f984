"""Finds the files under the paths that a user names, and groups them into studies."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from analysis.image_io import read_header
from core.errors import UnsupportedImageError
from dicom_node.dataset.attributes import get_string

IMAGE_SUFFIXES = {".dcm", ".dicom", ".ima", ".png", ".jpg", ".jpeg", ""}
RESULT_FILE_MARKER = ".lungward-"
"""A substring of the name of every file that `lungward analyze` writes."""


def find_files(paths: Iterable[Path]) -> Iterator[Path]:
    """Yield the files among `paths`, and those found recursively in its directories.

    Within directories, hidden files, DICOMDIR and Lungward's own output are skipped.
    """
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        for entry in sorted(path.rglob("*")):
            is_hidden = any(part.startswith(".") for part in entry.relative_to(path).parts)
            is_auxiliary = entry.name.upper() == "DICOMDIR" or RESULT_FILE_MARKER in entry.name
            if not (entry.is_dir() or is_hidden or is_auxiliary):
                yield entry


def group_into_studies(
    files: Iterable[Path], named: set[Path]
) -> tuple[list[list[Path]], list[Path]]:
    """Return `files` grouped by Study Instance UID, and the files that were skipped.

    A file without a UID forms its own study. An unreadable file is skipped unless it has an image
    suffix or is in `named`, the paths that the user passed explicitly.
    """
    studies: dict[str | Path, list[Path]] = {}
    skipped = []
    for file in files:
        try:
            header = read_header(file)
        except UnsupportedImageError:
            header = None
            if file not in named and file.suffix.lower() not in IMAGE_SUFFIXES:
                skipped.append(file)
                continue
        uid = get_string(header, "StudyInstanceUID") if header else ""
        studies.setdefault(uid or file, []).append(file)
    return list(studies.values()), skipped
