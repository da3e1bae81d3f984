"""Encodes sequence items in Explicit VR Little Endian (PS3.5 7.1.2) and UTF-8.

Building and then writing nested `Dataset` objects takes longer than the inference of a radiograph.
"""

import struct
from collections.abc import Iterable
from functools import cache
from typing import Any, NewType

from pydicom import Dataset
from pydicom.charset import convert_encodings
from pydicom.datadict import dictionary_VR
from pydicom.dataelem import RawDataElement
from pydicom.sr.coding import Code
from pydicom.tag import ItemTag, Tag
from pydicom.valuerep import EXPLICIT_VR_LENGTH_32

from dicom_node.objects.common_modules import UTF_8, to_long_string

EncodedItem = NewType("EncodedItem", bytes)
"""A sequence item, including its tag and length."""

NUMBER_FORMATS = {"US": "H", "UL": "I", "FL": "f", "FD": "d"}
MAX_CODE_VALUE_LENGTH = 16
ITEM_TAG = struct.pack("<HH", ItemTag.group, ItemTag.element)


def encode_item(**values: Any) -> EncodedItem:
    """Return an item with an element for each keyword of `values` whose value is not None.

    Multiple values are passed as a list. A sequence's values are of type `EncodedItem`.
    """
    elements = b"".join(
        _encode_element(keyword, value if isinstance(value, list) else [value])
        for keyword in sorted(values, key=_get_tag)
        if (value := values[keyword]) is not None
    )
    return EncodedItem(ITEM_TAG + struct.pack("<I", len(elements)) + elements)


def encode_code(code: Code) -> EncodedItem:
    """Return `code` as an item of a code sequence (PS3.3 8.8)."""
    keyword = "CodeValue"
    if len(code.value) > MAX_CODE_VALUE_LENGTH:
        is_urn = code.value.startswith("urn") or "://" in code.value
        keyword = "URNCodeValue" if is_urn else "LongCodeValue"
    return encode_item(
        **{keyword: code.value},
        CodingSchemeDesignator=code.scheme_designator,
        CodeMeaning=to_long_string(code.meaning),
    )


def set_encoded_sequence(dataset: Dataset, keyword: str, items: Iterable[EncodedItem]) -> None:
    """Set the sequence `keyword` to `items`, which pydicom parses on first access.

    The Specific Character Set of `dataset` must be UTF-8.
    """
    tag = Tag(keyword)
    value = b"".join(items)
    dataset[tag] = RawDataElement(
        tag, "SQ", len(value), value, 0, is_implicit_VR=False, is_little_endian=True
    )
    # pydicom writes encoded elements without parsing them only if it sees no change of encoding.
    dataset.set_original_encoding(False, True, convert_encodings(UTF_8))


def _encode_element(keyword: str, values: list[Any]) -> bytes:
    prefix, vr, length_format = _get_element_layout(keyword)
    if vr == "SQ":
        encoded = b"".join(values)
    elif vr in NUMBER_FORMATS:
        encoded = struct.pack(f"<{len(values)}{NUMBER_FORMATS[vr]}", *values)
    else:
        encoded = "\\".join(map(str, values)).encode()
        if len(encoded) % 2:
            encoded += b"\0" if vr == "UI" else b" "
    return prefix + struct.pack(length_format, len(encoded)) + encoded


@cache
def _get_tag(keyword: str) -> int:
    return int(Tag(keyword))


@cache
def _get_element_layout(keyword: str) -> tuple[bytes, str, str]:
    """Return the encoded tag and VR, the VR, and the `struct` format of the length field."""
    tag = Tag(keyword)
    vr = dictionary_VR(tag)
    prefix = struct.pack("<HH2s", tag.group, tag.element, vr.encode())
    return prefix, vr, "<2xI" if vr in EXPLICIT_VR_LENGTH_32 else "<H"
