"""The listener's fast encoders and header parser give the same results as the libraries."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydicom import Dataset, dcmread, uid
from pynetdicom.dimse_messages import C_STORE_RSP
from pynetdicom.dimse_primitives import C_STORE
from pynetdicom.dsutils import create_file_meta, encode, encode_file_meta

from dicom_node.dataset.bounded_header import read_bounded_header
from dicom_node.network.store_encoding import encode_file_prefix, encode_success_response
from tests.support.radiographs import make_radiograph, save_dataset

UIDS = st.text("0123456789.a-", min_size=1, max_size=80).map(uid.UID)


@given(UIDS, UIDS, st.sampled_from(uid.AllTransferSyntaxes))
def test_file_prefix_equals_that_of_pynetdicom(class_uid, instance_uid, syntax):
    file_meta = create_file_meta(
        sop_class_uid=class_uid, sop_instance_uid=instance_uid, transfer_syntax=syntax
    )
    expected = bytes(128) + b"DICM" + encode_file_meta(file_meta)
    assert encode_file_prefix(class_uid, instance_uid, syntax) == expected


@given(UIDS, UIDS, st.integers(0, 0xFFFF))
def test_success_response_equals_that_of_pynetdicom(class_uid, instance_uid, message_id):
    primitive = C_STORE()
    primitive.AffectedSOPClassUID = class_uid
    primitive.AffectedSOPInstanceUID = instance_uid
    primitive.MessageIDBeingRespondedTo = message_id
    primitive.Status = 0
    message = C_STORE_RSP()
    message.primitive_to_message(primitive)
    expected = encode(message.command_set, True, True)
    assert encode_success_response(class_uid, instance_uid, message_id) == expected


@pytest.mark.parametrize("syntax", [uid.ImplicitVRLittleEndian, uid.ExplicitVRLittleEndian])
@pytest.mark.parametrize("item_count", [0, 20, 400])
@pytest.mark.parametrize("is_undefined_length", [False, True])
def test_short_and_long_headers_equal_those_of_dcmread(
    tmp_path, syntax, item_count, is_undefined_length
):
    item = Dataset()
    item.ReferencedSOPInstanceUID = "1." * 30 + "1"
    image = make_radiograph(
        SpecificCharacterSet="ISO_IR 192",
        PatientName="Müller^Zoë",
        ReferencedImageSequence=[item] * item_count,
    )
    image["ReferencedImageSequence"].is_undefined_length = is_undefined_length
    image.file_meta.TransferSyntaxUID = syntax
    path = save_dataset(image, tmp_path)
    assert [*read_bounded_header(path, 1 << 30)] == [*dcmread(path, stop_before_pixels=True)]
