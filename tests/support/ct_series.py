"""CT test data: the public series with valid UIDs, and slice headers without pixels."""

from copy import deepcopy
from functools import cache

import numpy as np
from pydicom import Dataset, dcmread, uid
from pydicom.dataset import FileMetaDataset

from tests.support.requirements import require_shared_data


@cache
def _read_decoded_slices(name):
    slices = [
        dcmread(path) for path in (require_shared_data("dicom") / f"ct-chest-{name}").iterdir()
    ]
    for dataset in slices:
        dataset.set_pixel_data(dataset.pixel_array, "MONOCHROME2", dataset.BitsStored)
    return sorted(slices, key=lambda dataset: -dataset.ImagePositionPatient[2])


def make_ct_series(name, slice_step=1, **attributes):
    """Return the slices of the public series `name`, head first, uncompressed and with new UIDs.

    One slice in `slice_step` is kept. `attributes` are set on each slice.
    """
    uid_keywords = ("StudyInstanceUID", "SeriesInstanceUID", "FrameOfReferenceUID")
    attributes = {keyword: uid.generate_uid() for keyword in uid_keywords} | attributes
    slices = deepcopy(_read_decoded_slices(name)[::slice_step])
    for dataset in slices:
        dataset.update(attributes)
        dataset.SOPInstanceUID = dataset.file_meta.MediaStorageSOPInstanceUID = uid.generate_uid()
    return slices


def make_slice_header(z_position, **attributes):
    """Return an axial slice with no pixel data. An attribute set to None is omitted."""
    defaults = {
        "SOPClassUID": uid.CTImageStorage,
        "SOPInstanceUID": uid.generate_uid(),
        "SeriesInstanceUID": "1.2.3",
        "Modality": "CT",
        "ImageType": ["ORIGINAL", "PRIMARY", "AXIAL"],
        "ImagePositionPatient": [-180, -180, round(z_position, 4)],
        "ImageOrientationPatient": [1, 0, 0, 0, 1, 0],
        "PixelSpacing": [0.7, 0.7],
        "Rows": 512,
        "Columns": 512,
        "RescaleIntercept": -1024,
    }
    dataset = Dataset()
    dataset.update(
        {key: value for key, value in (defaults | attributes).items() if value is not None}
    )
    dataset.file_meta = FileMetaDataset()
    dataset.file_meta.TransferSyntaxUID = uid.ImplicitVRLittleEndian
    return dataset


def make_enhanced_ct(slices):
    """Combine `slices` into one Enhanced CT object whose rescale intercept varies by frame."""

    def build_functional_group(source, *keywords):
        item = Dataset()
        item.update({keyword: source.get(keyword) for keyword in keywords})
        return [item]

    enhanced = deepcopy(slices[0])
    shared_groups = Dataset()
    frames = []
    pixels = []
    shared_groups.PlaneOrientationSequence = build_functional_group(
        enhanced, "ImageOrientationPatient"
    )
    shared_groups.PixelMeasuresSequence = build_functional_group(
        enhanced, "PixelSpacing", "SliceThickness"
    )
    for index, dataset in enumerate(slices):
        offset = 300 * (index % 3)
        rescale = {"RescaleSlope": 1, "RescaleIntercept": dataset.RescaleIntercept - offset}
        frames.append(Dataset())
        frames[-1].PlanePositionSequence = build_functional_group(dataset, "ImagePositionPatient")
        frames[-1].PixelValueTransformationSequence = build_functional_group(rescale, *rescale)
        pixels.append(dataset.pixel_array + offset)
    del enhanced.ImagePositionPatient, enhanced.ImageOrientationPatient, enhanced.PixelSpacing
    del enhanced.RescaleIntercept, enhanced.RescaleSlope
    enhanced.SOPClassUID = enhanced.file_meta.MediaStorageSOPClassUID = uid.EnhancedCTImageStorage
    enhanced.SharedFunctionalGroupsSequence = [shared_groups]
    enhanced.PerFrameFunctionalGroupsSequence = frames
    enhanced.set_pixel_data(np.array(pixels), "MONOCHROME2", 16)
    return enhanced
