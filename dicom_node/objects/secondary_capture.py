"""Builds Secondary Capture objects in RGB, which every viewer can display."""

from collections.abc import Sequence
from datetime import datetime

import numpy as np
from highdicom.sc import SCImage
from highdicom.sr import CodedConcept
from numpy.typing import NDArray
from pydicom import Dataset, uid

from dicom_node.dataset.attributes import get_string
from dicom_node.objects import codes
from dicom_node.objects.common_modules import (
    MANUFACTURER,
    SourceImage,
    apply_common_modules,
    build_reference,
)

CAPTURE_SERIES_NUMBER = 9903


def build_capture_series(
    images: Sequence[NDArray[np.uint8]],
    sources: Sequence[SourceImage],
    created: datetime,
    prior: SourceImage | None = None,
) -> list[Dataset]:
    """Return one Secondary Capture per image, in a new series of the first source's study.

    Args:
        images: The rendered RGB images.
        sources: The source of each image, in the same order.
        created: The creation time.
        prior: The prior image that the first image also shows, if any.
    """
    series_uid = uid.generate_uid(None)
    captures: list[Dataset] = []
    for rgb_image, source in zip(images, sources, strict=True):
        reference = build_reference(source.header)
        capture = SCImage(
            pixel_array=rgb_image,
            photometric_interpretation="RGB",
            coordinate_system="PATIENT",
            study_instance_uid=reference.StudyInstanceUID,
            series_instance_uid=series_uid,
            series_number=CAPTURE_SERIES_NUMBER,
            sop_instance_uid=uid.generate_uid(None),
            instance_number=len(captures) + 1,
            manufacturer=MANUFACTURER,
            patient_orientation=("L", "F"),
        )
        # highdicom requires an orientation, but that of the source is not reliable.
        capture.PatientOrientation = []
        capture.ImageType = ["DERIVED", "SECONDARY"]
        capture.ConversionType = "WSD"
        capture.BodyPartExamined = "CHEST"
        capture.DerivationDescription = "Model findings with Grad-CAM overlay"
        # The overlay has no patient identifiers, but the source pixels may contain some.
        displayed_sources = [source, prior] if prior and not captures else [source]
        has_no_annotation = all(
            get_string(displayed.header, "BurnedInAnnotation") == "NO"
            for displayed in displayed_sources
        )
        capture.BurnedInAnnotation = "NO" if has_no_annotation else "YES"
        capture.SourceImageSequence = [
            _build_source_item(displayed) for displayed in displayed_sources
        ]
        apply_common_modules(capture, sources[0].header, created)
        captures.append(capture)
    return captures


def _build_source_item(source: SourceImage) -> Dataset:
    item = Dataset()
    item.ReferencedSOPClassUID, item.ReferencedSOPInstanceUID = source.uids
    if source.frame_numbers:
        item.ReferencedFrameNumber = source.frame_numbers
    item.PurposeOfReferenceCodeSequence = [CodedConcept.from_code(codes.SOURCE_FOR_PROCESSING)]
    return item
