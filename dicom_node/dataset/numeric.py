"""Parses numeric attributes that affect a result. A malformed value is never defaulted."""

import math
import re
from typing import Any

import numpy as np
from pydicom import Dataset
from pydicom.datadict import dictionary_description, dictionary_VR
from pydicom.multival import MultiValue

from core.errors import UnsupportedImageError
from dicom_node.dataset.attributes import translate_errors

WORD_RANGE = 1 << 16
DECIMAL_PATTERN = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?")
THOUSANDS_PATTERN = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
INTENSITY_KEYWORDS = ("RescaleIntercept", "RescaleSlope", "WindowCenter", "WindowWidth")
"""Attributes in which "1,024" may mean either 1.024 or 1024."""


class MalformedAttributeError(UnsupportedImageError):
    """An attribute cannot be parsed. The message names it, and never quotes its value."""

    @classmethod
    def from_keyword(cls, keyword: str) -> MalformedAttributeError:
        """Build the error for the attribute with the DICOM keyword `keyword`."""
        name = dictionary_description(keyword)
        return cls(f"the header's {name} is malformed; correct it and send the image again")


def get_floats(dataset: Dataset, keyword: str, count: int | None = None) -> list[float]:
    """Return the values of `keyword`, or an empty list if it is absent or empty.

    Accepts a decimal comma, NUL padding and a wrong VR. Raises MalformedAttributeError if a value
    is ambiguous or not a finite number, or if `count` is given and the number of values differs.
    """
    if keyword not in dataset:
        return []
    try:
        with translate_errors(keyword):
            numbers = [_parse_float(value, keyword) for value in _split_values(dataset, keyword)]
    except UnsupportedImageError as error:
        raise MalformedAttributeError.from_keyword(keyword) from error
    if numbers and count not in (None, len(numbers)):
        raise MalformedAttributeError.from_keyword(keyword)
    return numbers


def get_float(dataset: Dataset, keyword: str) -> float | None:
    """Return the first value of `keyword`, or None if it has none. Raises as `get_floats` does."""
    return next(iter(get_floats(dataset, keyword)), None)


def get_integer(dataset: Dataset, keyword: str) -> int | None:
    """Like `get_float`, but a fractional value is malformed too."""
    value = get_float(dataset, keyword)
    if value is not None and not value.is_integer():
        raise MalformedAttributeError.from_keyword(keyword)
    return None if value is None else int(value)


def to_signed(value: int, modulus: int = WORD_RANGE) -> int:
    """Interpret `value` as two's complement, where `modulus` is 2 ** bit count."""
    return (value + modulus // 2) % modulus - modulus // 2


def _split_values(dataset: Dataset, keyword: str) -> list[Any]:
    element = dataset[keyword]
    value = element.value
    if isinstance(value, bytes):
        if dictionary_VR(keyword) not in ("DS", "IS"):
            is_big_endian = dataset.original_encoding[1] is False
            return list(np.frombuffer(value, ">u2" if is_big_endian else "<u2"))
        value = value.decode("ascii")
    if isinstance(value, str):
        value = value.strip(" \0")
        return value.split("\\") if value else []
    if isinstance(value, MultiValue | list):
        return list(value)
    if value is None:
        return []
    return [to_signed(value) if (keyword, element.VR) == ("RescaleIntercept", "US") else value]


def _parse_float(value: Any, keyword: str) -> float:
    if isinstance(value, str):
        value = value.strip(" \0")
        is_ambiguous = keyword in INTENSITY_KEYWORDS and THOUSANDS_PATTERN.fullmatch(value)
        if is_ambiguous or not DECIMAL_PATTERN.fullmatch(value):
            raise ValueError("not a decimal number")
        value = value.replace(",", ".")
    if not math.isfinite(number := float(value)):
        raise ValueError("not finite")
    return number
