"""Encodes the two small data sets that the listener writes for every C-STORE.

The bytes equal those of pynetdicom, whose general encoder costs more CPU time than the rest of the
DIMSE exchange.
"""

import struct

from pydicom.charset import default_encoding
from pynetdicom import PYNETDICOM_IMPLEMENTATION_UID, PYNETDICOM_IMPLEMENTATION_VERSION

PREAMBLE = bytes(128) + b"DICM"
FILE_META_VERSION_ELEMENT = struct.pack("<HH2sHL2s", 2, 1, b"OB", 0, 2, b"\0\1")
C_STORE_RSP = 0x8001
NO_DATA_SET = 0x0101


def encode_file_prefix(sop_class_uid: str, sop_instance_uid: str, transfer_syntax: str) -> bytes:
    """Return the preamble and the file meta information of a Part 10 file (PS3.10 7.1)."""
    elements = FILE_META_VERSION_ELEMENT + b"".join(
        _encode_file_meta_element(*element)
        for element in (
            (0x0002, b"UI", _encode_text(sop_class_uid)),
            (0x0003, b"UI", _encode_text(sop_instance_uid)),
            (0x0010, b"UI", _encode_text(transfer_syntax)),
            (0x0012, b"UI", _encode_text(PYNETDICOM_IMPLEMENTATION_UID)),
            (0x0013, b"SH", _encode_text(PYNETDICOM_IMPLEMENTATION_VERSION, b" ")),
        )
    )
    group_length = _encode_file_meta_element(0, b"UL", struct.pack("<L", len(elements)))
    return PREAMBLE + group_length + elements


def encode_success_response(sop_class_uid: str, sop_instance_uid: str, message_id: int) -> bytes:
    """Return the command set of a C-STORE-RSP with the status 0x0000 (PS3.7 9.3.1.2)."""
    elements = b"".join(
        _encode_command_element(*element)
        for element in (
            (0x0002, _encode_text(sop_class_uid)),
            (0x0100, struct.pack("<H", C_STORE_RSP)),
            (0x0120, struct.pack("<H", message_id)),
            (0x0800, struct.pack("<H", NO_DATA_SET)),
            (0x0900, struct.pack("<H", 0)),
            (0x1000, _encode_text(sop_instance_uid)),
        )
    )
    return _encode_command_element(0, struct.pack("<L", len(elements))) + elements


def _encode_text(text: str, padding: bytes = b"\0") -> bytes:
    return text.encode(default_encoding) + padding * (len(text) % 2)


def _encode_file_meta_element(element: int, vr: bytes, value: bytes) -> bytes:
    return struct.pack("<HH2sH", 2, element, vr, len(value)) + value


def _encode_command_element(element: int, value: bytes) -> bytes:
    return struct.pack("<HHL", 0, element, len(value)) + value
