"""Encodes the content items of a Structured Report (PS3.3 C.17.3 and C.18)."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from pydicom.sr.coding import Code
from pydicom.valuerep import DSfloat

from dicom_node.objects import codes
from dicom_node.objects.common_modules import SourceImage
from dicom_node.objects.raw_elements import EncodedItem, encode_code, encode_item


class Relationship(StrEnum):
    """The Relationship Type between a content item's parent and the item."""

    CONTAINS = "CONTAINS"
    HAS_CONCEPT_MODIFIER = "HAS CONCEPT MOD"
    HAS_OBSERVATION_CONTEXT = "HAS OBS CONTEXT"
    INFERRED_FROM = "INFERRED FROM"
    SELECTED_FROM = "SELECTED FROM"


def encode_container_item(
    name: Code, children: Sequence[EncodedItem], template_id: str | None = None
) -> EncodedItem:
    """Return a CONTAINER item. `template_id` is the number of its template in PS3.16."""
    return _encode_content_item(
        "CONTAINER",
        name,
        Relationship.CONTAINS,
        children,
        ContinuityOfContent="SEPARATE",  # otherwise viewers join the items
        ContentTemplateSequence=template_id
        and encode_item(MappingResource="DCMR", TemplateIdentifier=template_id),
    )


def encode_text_item(
    name: Code,
    text: str,
    relationship: Relationship = Relationship.CONTAINS,
    children: Sequence[EncodedItem] = (),
) -> EncodedItem:
    """Return a TEXT item."""
    return _encode_content_item("TEXT", name, relationship, children, TextValue=text)


def encode_code_item(
    name: Code,
    code: Code,
    relationship: Relationship = Relationship.CONTAINS,
    children: Sequence[EncodedItem] = (),
) -> EncodedItem:
    """Return a CODE item."""
    return _encode_content_item(
        "CODE", name, relationship, children, ConceptCodeSequence=encode_code(code)
    )


def encode_uid_item(name: Code, uid: str) -> EncodedItem:
    """Return a UIDREF item of the observation context."""
    return _encode_content_item("UIDREF", name, Relationship.HAS_OBSERVATION_CONTEXT, (), UID=uid)


def encode_number_item(
    name: Code, value: float, unit: Code, children: Sequence[EncodedItem] = ()
) -> EncodedItem:
    """Return a NUM item. Numeric Value has 16 characters at most, so a float is also kept whole."""
    measured_value = encode_item(
        MeasurementUnitsCodeSequence=encode_code(unit),
        FloatingPointValue=value if isinstance(value, float) else None,
        NumericValue=DSfloat(value, auto_format=True),
    )
    return _encode_content_item(
        "NUM", name, Relationship.CONTAINS, children, MeasuredValueSequence=measured_value
    )


def encode_image_item(
    name: Code, image: SourceImage, relationship: Relationship, segment_number: int | None = None
) -> EncodedItem:
    """Return an IMAGE item that references `image`, or one segment if that is a Segmentation."""
    class_uid, instance_uid = image.uids
    reference = encode_item(
        ReferencedSOPClassUID=class_uid,
        ReferencedSOPInstanceUID=instance_uid,
        ReferencedFrameNumber=image.frame_numbers,
        ReferencedSegmentNumber=segment_number,
    )
    return _encode_content_item("IMAGE", name, relationship, (), ReferencedSOPSequence=reference)


def encode_polyline_item(points: Sequence[tuple[float, float]], image: SourceImage) -> EncodedItem:
    """Return an Image Region SCOORD item. `points` are columns and rows of `image`."""
    return _encode_content_item(
        "SCOORD",
        codes.IMAGE_REGION,
        Relationship.CONTAINS,
        [encode_image_item(codes.SOURCE, image, Relationship.SELECTED_FROM)],
        GraphicType="POLYLINE",
        GraphicData=[coordinate for point in points for coordinate in point],
    )


def _encode_content_item(
    value_type: str,
    name: Code,
    relationship: Relationship,
    children: Sequence[EncodedItem],
    **values: Any,
) -> EncodedItem:
    return encode_item(
        RelationshipType=relationship,
        ValueType=value_type,
        ConceptNameCodeSequence=encode_code(name),
        ContentSequence=list(children) or None,
        **values,
    )
