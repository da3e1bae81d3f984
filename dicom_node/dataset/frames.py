"""Flattens an Enhanced CT frame's functional groups into plain attributes (PS3.3 C.7.6.16)."""

from itertools import product

from pydicom import Dataset

from dicom_node.dataset.attributes import get_values

MACRO_KEYWORDS = {
    "CTImageFrameTypeSequence": ("FrameType",),
    "FrameAnatomySequence": ("AnatomicRegionSequence",),
    "FrameContentSequence": ("FrameAcquisitionNumber", "StackID", "TemporalPositionIndex"),
    "PixelMeasuresSequence": ("PixelSpacing", "SliceThickness"),
    "PixelValueTransformationSequence": ("RescaleIntercept", "RescaleSlope", "RescaleType"),
    "PlaneOrientationSequence": ("ImageOrientationPatient",),
    "PlanePositionSequence": ("ImagePositionPatient",),
}


def get_frame_indices(dataset: Dataset) -> list[int | None]:
    """Return the zero-based frame indices, or `[None]` if `dataset` has no functional groups."""
    return [*range(len(get_values(dataset, "PerFrameFunctionalGroupsSequence")))] or [None]


def get_frame_attributes(dataset: Dataset, frame_index: int | None) -> Dataset:
    """Return the attributes of one frame, or `dataset` itself if `frame_index` is None.

    Per-frame functional groups override shared ones, which override top-level attributes.
    """
    if frame_index is None:
        return dataset
    attributes = dataset[:]
    shared_groups = get_values(dataset, "SharedFunctionalGroupsSequence")
    for groups in [*shared_groups, dataset.PerFrameFunctionalGroupsSequence[frame_index]]:
        for macro, keywords in MACRO_KEYWORDS.items():
            for item, keyword in product(get_values(groups, macro)[:1], keywords):
                # A value that cannot be parsed is copied too, so that it is not defaulted.
                if get_values(item, keyword) or (keyword in item and item.get_item(keyword).is_raw):
                    attributes[keyword] = item.get_item(keyword)
    return attributes
