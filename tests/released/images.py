"""Synthetic radiographs. Do not change their content: the fixture stores their hashes."""

import numpy as np
from pydicom import Dataset, FileMetaDataset
from pydicom.uid import ComputedRadiographyImageStorage, ExplicitVRLittleEndian

# Arguments of build_radiograph, in the order of sending. Result IDs count from 1.
STUDIES = (
    (1, "P1", "normal"),
    (2, "P1", "opacity"),  # has result 1 as its prior, and a verdict
    (3, "P2", "normal"),  # withdrawn by the next row
    (3, "P3", "normal"),
    (4, "P4", "opacity"),  # withdrawn by `patients disown`
    (5, "P5", "lateral"),  # not analysed
)
WAITING_STUDY = (6, "P1", "opacity")


def draw_pixels(seed, label):
    """Return a 128 x 128 uint8 array for `label`: "normal", "opacity" or "other"."""
    # RandomState, unlike Generator, guarantees the same stream in every NumPy version.
    blocks = np.random.RandomState(seed).randint(20, 110, (16, 16))
    pixels = blocks.repeat(8, axis=0).repeat(8, axis=1)
    if label == "opacity":
        pixels[56:96, 16:56] += 140
    if label == "other":
        pixels[8:48, 72:112] += 140
    pixels[:, 60:68] = 250
    return pixels.astype(np.uint8)


def build_radiograph(study_number, patient_id, label):
    """Return the only instance of study `study_number`, which is also its day in March 2024."""
    dataset = Dataset()
    dataset.file_meta = FileMetaDataset()
    dataset.file_meta.TransferSyntaxUID = ExplicitVRLittleEndian
    dataset.SOPClassUID = ComputedRadiographyImageStorage
    dataset.StudyInstanceUID = f"2.25.100{study_number}"
    dataset.SeriesInstanceUID = f"2.25.200{study_number}"
    dataset.SOPInstanceUID = f"2.25.300{study_number}"
    dataset.PatientID = patient_id
    dataset.PatientName = f"Synthetic^{patient_id}"
    dataset.PatientBirthDate = "19700101"
    dataset.PatientSex = "F"
    dataset.AccessionNumber = f"A{study_number}"
    dataset.StudyDate = f"202403{study_number:02}"
    dataset.StudyTime = "120000"
    dataset.Modality = "CR"
    dataset.BodyPartExamined = "CHEST"
    dataset.ViewPosition = "LL" if label == "lateral" else "PA"
    pixels = draw_pixels(1000 + study_number, label)
    dataset.set_pixel_data(pixels, "MONOCHROME2", 8, generate_instance_uid=False)
    return dataset
