"""Reads the header of a received file in bounded memory, whatever its elements or inflated size."""

import os
import tempfile
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, cast

from pydicom import Dataset, uid
from pydicom.filereader import read_dataset, read_partial, read_preamble

from core.blob_store import InstanceTooLargeError
from core.errors import UnreadableFileError, UnsupportedImageError
from dicom_node.dataset.attributes import get_string, translate_errors

UNREADABLE_REASON = "not a readable DICOM file"
DEFLATED_SYNTAXES = (
    uid.DeflatedExplicitVRLittleEndian,
    "1.2.840.10008.1.2.4.95",  # JPIP Referenced Deflate
    uid.JPIPHTJ2KReferencedDeflate,
)
CHUNK_BYTES = 1 << 20
MAX_VALUE_BYTES = 1 << 16
MAX_HEADER_BYTES = 1 << 24
MAX_READ_COUNT = 300_000
"""The limit on `read` calls for one header. pydicom makes about two per element."""
MAX_RETAINED_READ_COUNT = 10_000
"""After more reads than this, sequences are dropped from the header once it is parsed."""
FIRST_FRAME_DATA_TAG = 0x50000000
"""From here on there are only curves, functional groups, waveforms, overlays and pixels."""
CONTENT_SEQUENCE_TAG = 0x0040A730
"""Where a header with too many elements is truncated: reports and contours start here or later."""

_parser_semaphore = threading.BoundedSemaphore(4)


class _BoundedReader:
    """A file for pydicom's parser that reads values above `MAX_VALUE_BYTES` as empty.

    pydicom's `defer_size` does not apply inside sequences.
    """

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._byte_count = 0
        self.read_count = 0
        self.seek = file.seek
        self.tell = file.tell

    def read(self, size: int) -> bytes:
        if size > MAX_VALUE_BYTES:
            self._file.seek(size, os.SEEK_CUR)
            return b""
        self._byte_count += size
        self.read_count += 1
        if self._byte_count > MAX_HEADER_BYTES or self.read_count > MAX_READ_COUNT:
            raise UnsupportedImageError("the header has too many elements")
        return self._file.read(size)


def read_bounded_header(path: Path, max_bytes: int) -> Dataset:
    """Return the elements of `path` before `FIRST_FRAME_DATA_TAG`, with large values empty.

    A deflated data set is inflated into an anonymous temporary file beside `path`.

    Raises:
        UnsupportedImageError: If the file is unreadable, or inflates to more than `max_bytes`.
        OSError: If the file cannot be opened, or the temporary file cannot be written.
    """
    with path.open("rb") as file:
        syntax = _read_transfer_syntax(file)
        if syntax not in DEFLATED_SYNTAXES:
            return _parse_short_header(file, syntax) or _parse_header(
                file, partial(read_partial, force=True)
            )
        with tempfile.TemporaryFile(dir=path.parent, suffix=".part") as inflated:
            inflated.writelines(_inflate_chunks(file, max_bytes))
            parse = partial(read_dataset, is_implicit_VR=False, is_little_endian=True)
            return _parse_header(inflated, parse)


def check_inflated_size(path: Path, max_bytes: int) -> None:
    """Check `path` if it is a deflated DICOM file; any other file passes.

    Raises:
        InstanceTooLargeError: If it inflates to more than `max_bytes`.
        UnsupportedImageError: If its file meta information or its deflate stream is damaged.
    """
    for _ in iterate_inflated_chunks(path, max_bytes):
        pass


def iterate_inflated_chunks(path: Path, max_bytes: int) -> Iterator[bytes]:
    """Yield the data set of a deflated DICOM file, and nothing for any other file.

    Raises as `check_inflated_size` does.
    """
    with path.open("rb") as file:
        if _read_transfer_syntax(file) in DEFLATED_SYNTAXES:
            yield from _inflate_chunks(file, max_bytes)


def _parse_short_header(file: BinaryIO, syntax: str) -> Dataset | None:
    """Parse the data set from memory if its header is too short to reach any limit.

    Returns None for a longer or unusual header, which needs the slower `_BoundedReader`.
    """
    prefix = file.read(min(MAX_VALUE_BYTES, MAX_READ_COUNT // 10))
    has_command_set = prefix.startswith(b"\0\0")
    if not syntax or syntax == uid.ExplicitVRBigEndian or has_command_set:
        return None
    is_complete = False

    def is_past_header(tag: int, _vr: str | None, _length: int) -> bool:
        nonlocal is_complete
        is_complete = int(tag) >= FIRST_FRAME_DATA_TAG  # a `BaseTag` compares slowly
        return is_complete

    with suppress(UnreadableFileError), translate_errors(UNREADABLE_REASON):
        header = read_dataset(
            BytesIO(prefix),
            is_implicit_VR=syntax == uid.ImplicitVRLittleEndian,
            is_little_endian=True,
            stop_when=is_past_header,
        )
        return header if is_complete else None
    return None


def _parse_header(file: BinaryIO, parse: Callable[..., Dataset]) -> Dataset:
    with suppress(UnsupportedImageError):
        return _parse_elements(file, parse, FIRST_FRAME_DATA_TAG)
    return _parse_elements(file, parse, CONTENT_SEQUENCE_TAG)


def _parse_elements(file: BinaryIO, parse: Callable[..., Dataset], end_tag: int) -> Dataset:
    file.seek(0)
    reader = _BoundedReader(file)
    with _parser_semaphore, translate_errors(UNREADABLE_REASON):
        header = parse(reader, stop_when=lambda tag, _vr, _length: tag >= end_tag)
        if reader.read_count > MAX_RETAINED_READ_COUNT:
            for tag in [*header.keys()]:
                if tag.is_private or header.get_item(tag).VR == "SQ":
                    del header[tag]
    return header


def _read_transfer_syntax(file: BinaryIO) -> str:
    """Move past the file meta information, and return its transfer syntax or an empty string."""
    reader = cast(BinaryIO, _BoundedReader(file))
    with translate_errors(UNREADABLE_REASON):
        read_preamble(reader, force=True)
        file_meta = read_dataset(
            reader,
            is_implicit_VR=False,
            is_little_endian=True,
            stop_when=lambda tag, _vr, _length: tag.group != 2,
        )
        return get_string(file_meta, "TransferSyntaxUID")


def _inflate_chunks(file: BinaryIO, max_bytes: int) -> Iterator[bytes]:
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    byte_count = 0
    while not inflater.eof:
        deflated = inflater.unconsumed_tail or file.read(MAX_VALUE_BYTES)
        with translate_errors("the instance cannot be inflated"):
            chunk = inflater.decompress(deflated, CHUNK_BYTES)
            if not (deflated or chunk or inflater.eof):
                raise EOFError
        byte_count += len(chunk)
        if byte_count > max_bytes:
            raise InstanceTooLargeError(max_bytes)
        yield chunk
