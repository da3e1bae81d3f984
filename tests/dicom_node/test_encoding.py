"""Direct encoding agrees with pydicom and highdicom, and compression loses nothing."""

from datetime import UTC, datetime

import numpy as np
import pytest
from highdicom import sr
from hypothesis import given, settings
from hypothesis import strategies as st
from pydicom import Dataset, dcmread, uid
from pydicom.filebase import DicomBytesIO
from pydicom.filewriter import write_sequence_item
from pydicom.sr.coding import Code

from dicom_node.dataset.pixels import _measure_contrast
from dicom_node.objects import codes
from dicom_node.objects.common_modules import UTF_8, SourceImage
from dicom_node.objects.content_items import (
    Relationship,
    encode_code_item,
    encode_image_item,
    encode_number_item,
    encode_text_item,
)
from dicom_node.objects.encoding import compress_object, encode_file, read_uncompressed_object
from dicom_node.objects.secondary_capture import build_capture_series
from tests.support.radiographs import make_radiograph

QUICK = settings(max_examples=40, derandomize=True, deadline=None)


def encode_with_pydicom(item):
    buffer = DicomBytesIO()
    buffer.is_implicit_VR, buffer.is_little_endian = False, True
    write_sequence_item(buffer, item, [UTF_8])
    return buffer.getvalue()


@QUICK
@given(st.text(min_size=1))
def test_text_item_equals_highdicom(text):
    expected = sr.TextContentItem(codes.COMMENT, text, "CONTAINS")
    assert encode_text_item(codes.COMMENT, text) == encode_with_pydicom(expected)


@QUICK
@given(st.floats(-1e9, 1e9) | st.integers(0, 10**6))
def test_number_item_equals_highdicom(value):
    expected = sr.NumContentItem(codes.VOLUME, value, codes.PERCENT, relationship_type="CONTAINS")
    assert encode_number_item(codes.VOLUME, value, codes.PERCENT) == encode_with_pydicom(expected)


@pytest.mark.parametrize("value", ["1", "1" * 16, "1" * 17, "urn:oid:1.2.3.4.5.6.7"])
def test_code_item_equals_highdicom(value):
    code = Code(value, "99TEST", "Ödem")
    expected = sr.CodeContentItem(codes.FINDING, code, "CONTAINS")
    assert encode_code_item(codes.FINDING, code) == encode_with_pydicom(expected)


@pytest.mark.parametrize("frame_index", [None, 0, 11])
def test_image_item_equals_highdicom(frame_index):
    header = Dataset()
    header.SOPClassUID, header.SOPInstanceUID = uid.EnhancedCTImageStorage, "1.2.3"
    image = SourceImage(header, frame_index)
    expected = sr.ImageContentItem(
        codes.SOURCE, *image.uids, image.frame_numbers, relationship_type="SELECTED FROM"
    )
    encoded = encode_image_item(codes.SOURCE, image, Relationship.SELECTED_FROM)
    assert encoded == encode_with_pydicom(expected)


@pytest.mark.parametrize("shape", [(1, 1), (33, 47), (960, 1440)])
def test_incompressible_capture_of_any_size_round_trips(tmp_path, shape):
    pixels = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    sources = [SourceImage(make_radiograph())]
    [capture] = build_capture_series([pixels], sources, datetime.now(UTC))
    expected = encode_file(capture)
    compress_object(capture)
    (path := tmp_path / "capture.dcm").write_bytes(encode_file(capture))
    assert np.array_equal(dcmread(path).pixel_array, pixels)
    assert encode_file(read_uncompressed_object(path)) == expected


@QUICK
@given(st.lists(st.integers(0, 255), min_size=1))
def test_contrast_of_histogram_equals_that_of_pixels(pixels):
    expected = np.ptp(np.percentile(pixels, (5, 95)))
    assert _measure_contrast(np.bincount(pixels, minlength=256)) == pytest.approx(expected)
