"""Writes real images as DICOM files, each study with a new patient ID and new UIDs."""

import tempfile
from functools import cache
from pathlib import Path

import imagecodecs
import numpy as np
from pydicom import Dataset, dcmread, uid
from pydicom.encaps import encapsulate

from tests.support.ct_series import make_ct_series
from tests.support.radiographs import CHEST_PATH

MISSING_CT_ATTRIBUTES = (
    "PatientName",
    "PatientBirthDate",
    "AccessionNumber",
    "StudyID",
    "StudyDate",
    "StudyTime",
)
"""Attributes that the public CT lacks and the reference build requires."""


@cache
def _load_radiograph(is_compressed: bool) -> Dataset:
    image = dcmread(CHEST_PATH)
    if is_compressed:
        frame = imagecodecs.jpeg2k_encode(
            image.pixel_array, level=0, codecformat="j2k", bitspersample=image.BitsStored
        )
        image.PixelData = encapsulate([frame])
        image["PixelData"].is_undefined_length = True
        image["PixelData"].VR = "OB"
        image.file_meta.TransferSyntaxUID = uid.JPEG2000Lossless
    return image


def write_xray_study(
    temporary_directory: Path, *, is_compressed: bool = False, accession: str = ""
) -> list[Path]:
    """Write a 7 MB radiograph, in lossless JPEG 2000 if `is_compressed`, and return its path."""
    image = _load_radiograph(is_compressed)
    image.update(_generate_study_identifiers() | {"AccessionNumber": accession})
    return [
        _save_with_new_uid(image, Path(tempfile.mkdtemp(dir=temporary_directory)) / "chest.dcm")
    ]


def write_ct_study(temporary_directory: Path, slice_count: int) -> list[Path]:
    """Write the public COVID-19 CT as `slice_count` evenly spaced slices; return their paths."""
    files = []
    source_slices = make_ct_series(
        "covid19", **dict.fromkeys(MISSING_CT_ATTRIBUTES, ""), **_generate_study_identifiers()
    )
    z_positions = np.linspace(
        *(float(source_slices[end].ImagePositionPatient[2]) for end in (0, -1)), slice_count
    )
    study_directory = Path(tempfile.mkdtemp(dir=temporary_directory))
    for index, z_position in enumerate(z_positions):
        dataset = source_slices[round(index * (len(source_slices) - 1) / (slice_count - 1))]
        dataset.ImagePositionPatient[2] = f"{z_position:.4f}"
        files.append(_save_with_new_uid(dataset, study_directory / f"{index}.dcm"))
    return files


def _generate_study_identifiers() -> dict[str, str]:
    study_uid = uid.generate_uid()
    return {
        "StudyInstanceUID": study_uid,
        "SeriesInstanceUID": uid.generate_uid(),
        "PatientID": study_uid[-12:],
    }


def _save_with_new_uid(image: Dataset, path: Path) -> Path:
    image.SOPInstanceUID = image.file_meta.MediaStorageSOPInstanceUID = uid.generate_uid()
    image.save_as(path)
    return path
