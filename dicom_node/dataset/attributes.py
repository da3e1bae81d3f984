"""Reads DICOM files and their attributes, tolerating the nonconformance of real headers."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO

from pydicom import Dataset, Sequence, dcmread, uid
from pydicom.charset import convert_encodings, decode_bytes
from pydicom.multival import MultiValue
from pydicom.tag import Tag
from pydicom.valuerep import DA, TEXT_VR_DELIMS, TM

from core.domain.ages import MAX_AGE_YEARS, parse_age_years
from core.domain.study import Patient, Study
from core.errors import LungwardError, UnreadableFileError, UnsupportedImageError

CT_CLASSES = {
    uid.CTImageStorage,
    uid.EnhancedCTImageStorage,
    uid.LegacyConvertedEnhancedCTImageStorage,
}
SEX_CODES = {"M": "M", "MALE": "M", "F": "F", "FEMALE": "F"}
SCANNER_KEYWORDS = ("Manufacturer", "ManufacturerModelName", "StationName")

_get_tag = cache(Tag)


@contextmanager
def translate_errors(
    reason: str, error_type: type[LungwardError] = UnreadableFileError
) -> Iterator[None]:
    """Convert exceptions in the `with` block to `error_type(reason)`.

    Parsers and codecs raise almost any exception type on damaged input, and their messages may
    quote patient data. UnsupportedImageError and MemoryError propagate unchanged.
    """
    try:
        yield
    except UnsupportedImageError, MemoryError:
        raise
    except Exception as error:
        raise error_type(reason) from error


def read_dicom(source: Path | BinaryIO, *, include_pixels: bool) -> Dataset:
    """Parse a DICOM file, with or without a preamble and file meta information.

    Pixel Data is read only if `include_pixels` is true.

    Raises:
        UnreadableFileError: If `source` cannot be parsed or has no SOP Class UID.
    """
    with translate_errors("not a readable DICOM, PNG or JPEG file"):
        dataset = dcmread(source, stop_before_pixels=not include_pixels, force=True)
        if not get_string(dataset, "SOPClassUID"):
            raise ValueError("no SOP class")
        if "TransferSyntaxUID" not in dataset.file_meta:  # old systems omit the file meta group
            is_implicit_vr, is_little_endian = dataset.original_encoding
            explicit_syntax = (
                uid.ExplicitVRLittleEndian if is_little_endian else uid.ExplicitVRBigEndian
            )
            dataset.file_meta.TransferSyntaxUID = (
                uid.ImplicitVRLittleEndian if is_implicit_vr else explicit_syntax
            )
    return dataset


def get_values(dataset: Dataset, keyword: str) -> list[Any]:
    """Return the values or items of `keyword`; none if it is absent, empty or unparsable."""
    if (tag := _get_tag(keyword)) not in dataset:
        return []
    try:
        with translate_errors("the value cannot be parsed"):
            value = dataset[tag].value
    except UnreadableFileError:
        return []
    if isinstance(value, MultiValue | Sequence | list):
        return list(value)
    return [] if value is None or value == "" else [value]


def get_string(dataset: Dataset, keyword: str) -> str:
    """Return the values of `keyword` joined by backslashes, without padding, or an empty string.

    Text that was sent with a binary VR is decoded in the data set's character set.
    """
    parts = [
        decode_bytes(value, convert_encodings(dataset.get("SpecificCharacterSet")), TEXT_VR_DELIMS)
        if isinstance(value, bytes)
        else str(value)
        for value in get_values(dataset, keyword)
    ]
    return "\\".join(parts).replace("\0", "").strip()


def get_lenient_float(dataset: Dataset, keyword: str) -> float | None:
    """Return the first value of `keyword` if it is a finite number, and otherwise None.

    For an attribute that affects a score, use `numeric.get_float`, which raises instead.
    """
    try:
        value = float(str(get_values(dataset, keyword)[0]).replace(",", "."))
    except IndexError, TypeError, ValueError:
        return None
    return value if math.isfinite(value) else None


def get_date(dataset: Dataset, keyword: str) -> date | None:
    """Return the DA value of `keyword`, ignoring separators, or None if absent or invalid."""
    return _parse_date(get_string(dataset, keyword))


def get_time(dataset: Dataset, keyword: str) -> time | None:
    """Return the TM value of `keyword`, ignoring colons, or None if absent or invalid."""
    return _parse_time(get_string(dataset, keyword))


def _parse_date(value: str) -> date | None:
    try:
        parsed = DA(re.sub(r"[-./]", "", value))
    except ValueError:
        return None
    return parsed and date(parsed.year, parsed.month, parsed.day)


def _parse_time(value: str) -> time | None:
    try:
        parsed = TM(value.replace(":", "").replace(",", "."))
    except ValueError:
        return None
    return parsed and time(parsed.hour, parsed.minute, parsed.second, parsed.microsecond)


def is_ct(dataset: Dataset) -> bool:
    """Return whether the SOP class of `dataset` is one of `CT_CLASSES`."""
    return get_string(dataset, "SOPClassUID") in CT_CLASSES


def parse_study(dataset: Dataset) -> Study:
    """Return the study and patient that `dataset` names. Missing values are empty or None."""
    return Study(
        uid=get_string(dataset, "StudyInstanceUID"),
        patient=Patient(
            id=get_string(dataset, "PatientID"),
            issuer=get_string(dataset, "IssuerOfPatientID"),
            birth_date=get_date(dataset, "PatientBirthDate"),
            name=get_string(dataset, "PatientName"),
            sex=SEX_CODES.get(get_string(dataset, "PatientSex").upper(), ""),
        ),
        accession=get_string(dataset, "AccessionNumber"),
        acquired_at=_get_acquisition_datetime(dataset),
        scanner=" ".join(
            filter(None, (get_string(dataset, keyword) for keyword in SCANNER_KEYWORDS))
        ),
    )


def get_age_years(dataset: Dataset) -> float | None:
    """Return the patient's age at acquisition in years, or None if unknown or implausible.

    Patient's Age takes precedence, because de-identification often leaves a false birth date.
    """
    if (stated_age := parse_age_years(get_string(dataset, "PatientAge"))) is not None:
        return stated_age
    birth_date = get_date(dataset, "PatientBirthDate")
    acquired_at = _get_acquisition_datetime(dataset)
    if not (birth_date and acquired_at):
        return None
    # Calendar arithmetic, so that the age increments exactly on the birthday.
    months = (acquired_at.month - birth_date.month) + (acquired_at.day - birth_date.day) / 31
    years = acquired_at.year - birth_date.year + months / 12
    return years if 0 <= years <= MAX_AGE_YEARS else None


def _get_acquisition_datetime(dataset: Dataset) -> datetime | None:
    """Return the most specific date, with the most specific time that is stated for that date."""
    # The UTC offset of a DT value is dropped: all other times in a header are local too.
    date_time = re.sub(r"[+-]\d{4}$", "", get_string(dataset, "AcquisitionDateTime"))
    timestamps = [
        (get_date(dataset, f"{level}Date"), get_time(dataset, f"{level}Time"))
        for level in ("Acquisition", "Study", "Series", "Content")
    ]
    timestamps.insert(1, (_parse_date(date_time[:8]), _parse_time(date_time[8:])))
    acquisition_date = next((stated_date for stated_date, _ in timestamps if stated_date), None)
    if acquisition_date is None:
        return None
    times = (
        stated_time
        for expected_date in (acquisition_date, None)
        for stated_date, stated_time in timestamps
        if stated_time and stated_date == expected_date
    )
    return datetime.combine(acquisition_date, next(times, time()))
