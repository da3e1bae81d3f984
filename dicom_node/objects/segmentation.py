"""Builds the binary Segmentation of a CT series' lungs and their opacity.

highdicom builds the object around one placeholder frame. A thin series has about a thousand frames,
for which nested data sets and an unpacked array take seconds and hundreds of megabytes, so the
frames and their functional groups are encoded here.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from itertools import batched
from typing import NamedTuple

import numpy as np
from highdicom import AlgorithmIdentificationSequence, seg
from highdicom.color import CIELabColor
from highdicom.sr import CodedConcept
from pydicom import Dataset, uid
from pydicom.sr.coding import Code
from pydicom.valuerep import format_number_as_ds

from core import __version__
from core.domain.findings import ModelProvenance
from core.exposed_field import Mask
from dicom_node.dataset.attributes import get_string
from dicom_node.dataset.geometry import Plane
from dicom_node.objects import codes
from dicom_node.objects.common_modules import (
    CONTENT_DESCRIPTION,
    DEVICE_UID,
    MANUFACTURER,
    UTF_8,
    SourceImage,
    apply_common_modules,
    build_sanitised_header,
    has_uid,
    to_long_string,
)
from dicom_node.objects.raw_elements import (
    encode_code,
    encode_item,
    set_encoded_sequence,
)
from dicom_node.objects.segmentation_masks import Segment

SEGMENTATION_SERIES_NUMBER = 9904
ABNORMAL_STRUCTURE = Code("49755003", "SCT", "Morphologically Abnormal Structure")
ANATOMICAL_STRUCTURE = Code("91723000", "SCT", "Anatomical Structure")
ARTIFICIAL_INTELLIGENCE = Code("123110", "DCM", "Artificial Intelligence")
OPACITY = Code("112001", "DCM", "Opacity")
SEGMENTATION = Code("113076", "DCM", "Segmentation")


class SegmentedSlice(NamedTuple):
    """A source slice with its non-empty masks, each in the shape of the source's pixels."""

    source: SourceImage
    plane: Plane
    masks: Mapping[Segment, Mask]


def build_segmentation(
    slices: Sequence[SegmentedSlice], spacing_mm: float, model: ModelProvenance, created: datetime
) -> Dataset:
    """Return a Segmentation with every `Segment`, and one frame for each mask of `slices`.

    Args:
        slices: Parallel slices of one series, from the head down. At least one has a mask.
        spacing_mm: The distance between adjacent slices.
        model: The model that made the masks.
        created: The creation time.
    """
    source = _build_source_header(slices[0], spacing_mm)
    segmentation: Dataset = seg.Segmentation(
        source_images=[source],
        pixel_array=np.ones((1, source.Rows, source.Columns), np.uint8),
        segmentation_type=seg.SegmentationTypeValues.BINARY,
        segment_descriptions=[_describe_segment(segment, model) for segment in Segment],
        series_instance_uid=uid.generate_uid(None),
        series_number=SEGMENTATION_SERIES_NUMBER,
        sop_instance_uid=uid.generate_uid(None),
        instance_number=1,
        manufacturer=MANUFACTURER,
        manufacturer_model_name=MANUFACTURER,
        software_versions=__version__,
        device_serial_number=DEVICE_UID,
        content_label="LUNGS",
        content_description=CONTENT_DESCRIPTION,
        specific_character_set=UTF_8,
    )
    apply_common_modules(segmentation, slices[0].source.header, created)
    segmentation.BodyPartExamined = "CHEST"
    _set_frames(segmentation, slices)
    _set_source_references(segmentation, [ct_slice.source for ct_slice in slices])
    return segmentation


def _build_source_header(ct_slice: SegmentedSlice, spacing_mm: float) -> Dataset:
    """Return a conformant single-frame CT header, since highdicom raises on many real ones."""
    source = ct_slice.source.header
    plane = ct_slice.plane
    header = build_sanitised_header(source)
    header.SOPClassUID = uid.CTImageStorage
    header.Modality = "CT"
    header.FrameOfReferenceUID = (
        get_string(source, "FrameOfReferenceUID")
        if has_uid(source, "FrameOfReferenceUID")
        else uid.generate_uid(None)
    )
    header.Rows, header.Columns = map(int, plane.shape)
    header.ImagePositionPatient = _format_decimals(plane.position)
    header.ImageOrientationPatient = _format_decimals(plane.directions[::-1].flat)
    header.PixelSpacing = _format_decimals(plane.spacing)
    header.SliceThickness = header.SpacingBetweenSlices = _format_decimals([spacing_mm])[0]
    if get_string(source, "LossyImageCompression") == "01":
        header.LossyImageCompression = "01"
    return header


def _describe_segment(segment: Segment, model: ModelProvenance) -> seg.SegmentDescription:
    algorithm = AlgorithmIdentificationSequence(
        to_long_string(model.name), ARTIFICIAL_INTELLIGENCE, to_long_string(model.version)
    )
    description = seg.SegmentDescription(
        segment_number=segment.value,
        segment_label=segment.label,
        segmented_property_category=ABNORMAL_STRUCTURE
        if segment.is_opacity
        else ANATOMICAL_STRUCTURE,
        segmented_property_type=OPACITY if segment.is_opacity else codes.LUNG,
        algorithm_type=seg.SegmentAlgorithmTypeValues.AUTOMATIC,
        algorithm_identification=algorithm,
        anatomic_regions=[codes.LUNG] if segment.is_opacity else None,
        display_color=CIELabColor.from_rgb(*segment.colour),
    )
    laterality = [CodedConcept.from_code(codes.SIDES[segment.side])]
    if segment.is_opacity:
        description.AnatomicRegionSequence[0].AnatomicRegionModifierSequence = laterality
    else:
        [property_type] = description.SegmentedPropertyTypeCodeSequence
        property_type.SegmentedPropertyTypeModifierCodeSequence = laterality
    return description


def _set_frames(segmentation: Dataset, slices: Sequence[SegmentedSlice]) -> None:
    """Replace the placeholder with one frame per mask, ordered by segment and then by slice."""
    derivation_code = encode_code(SEGMENTATION)
    purpose_code = encode_code(codes.SOURCE_FOR_PROCESSING)
    frames = [
        (segment, position, ct_slice)
        for segment in Segment
        for position, ct_slice in enumerate(slices, start=1)
        if segment in ct_slice.masks
    ]
    items = []
    for segment, position, ct_slice in frames:
        class_uid, instance_uid = ct_slice.source.uids
        source_item = encode_item(
            ReferencedSOPClassUID=class_uid,
            ReferencedSOPInstanceUID=instance_uid,
            ReferencedFrameNumber=ct_slice.source.frame_numbers,
            SpatialLocationsPreserved="YES",
            PurposeOfReferenceCodeSequence=purpose_code,
        )
        groups = encode_item(
            DerivationImageSequence=encode_item(
                SourceImageSequence=source_item, DerivationCodeSequence=derivation_code
            ),
            FrameContentSequence=encode_item(DimensionIndexValues=[segment, position]),
            PlanePositionSequence=encode_item(
                ImagePositionPatient=_format_decimals(ct_slice.plane.position)
            ),
            SegmentIdentificationSequence=encode_item(ReferencedSegmentNumber=segment),
        )
        items.append(groups)
    set_encoded_sequence(segmentation, "PerFrameFunctionalGroupsSequence", items)
    segmentation.NumberOfFrames = len(frames)
    has_opacity = any(segment.is_opacity for segment, _, _ in frames)
    segmentation.SegmentsOverlap = "YES" if has_opacity else "NO"
    # Eight frames always end on a byte boundary, which a single frame need not.
    masks = (ct_slice.masks[segment] for segment, _, ct_slice in frames)
    chunks = [np.packbits(batch, bitorder="little") for batch in batched(masks, 8, strict=False)]
    padding = bytes(sum(map(len, chunks)) % 2)
    segmentation.add_new("PixelData", "OB", b"".join([*(chunk.data for chunk in chunks), padding]))


def _set_source_references(segmentation: Dataset, sources: Sequence[SourceImage]) -> None:
    del segmentation.SourceImageSequence  # the functional groups name each frame's source
    references = [
        encode_item(ReferencedSOPClassUID=class_uid, ReferencedSOPInstanceUID=instance_uid)
        for class_uid, instance_uid in dict.fromkeys(source.uids for source in sources)
    ]
    series = encode_item(
        SeriesInstanceUID=get_string(sources[0].header, "SeriesInstanceUID"),
        ReferencedInstanceSequence=references,
    )
    set_encoded_sequence(segmentation, "ReferencedSeriesSequence", [series])


def _format_decimals(values: Iterable[float]) -> list[str]:
    return [format_number_as_ds(float(value)) for value in values]
