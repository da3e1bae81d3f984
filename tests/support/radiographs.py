"""DICOM objects for tests, built on the public samples in the package pydicom-data."""

from copy import deepcopy
from functools import cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
from pydicom import dcmread
from pydicom.uid import generate_uid

from dicom_node.dataset.pixels import render_for_display

SAMPLE_DIRECTORY = Path(str(files("data_store"))) / "data"
CHEST_PATH = SAMPLE_DIRECTORY / "RG1_UNCR.dcm"
LEG_PATH = SAMPLE_DIRECTORY / "RG3_UNCR.dcm"
HEAD_CT_PATH = SAMPLE_DIRECTORY / "693_UNCR.dcm"


@cache
def _read_chest():
    header = dcmread(CHEST_PATH)
    pixels = cv2.resize(render_for_display(header)[0], (368, 390), interpolation=cv2.INTER_AREA)
    del header.PixelData, header.WindowCenter, header.WindowWidth
    return header, pixels


def get_chest_pixels():
    """Return a copy of the sample chest radiograph as a small 8-bit grayscale array."""
    return _read_chest()[1].copy()


def make_radiograph(pixels=None, bits=8, photometric="MONOCHROME2", **attributes):
    """Return a frontal chest radiograph in a new study. An attribute set to None is omitted."""
    dataset = deepcopy(_read_chest()[0])
    dataset.set_pixel_data(get_chest_pixels() if pixels is None else pixels, photometric, bits)
    dataset.StudyInstanceUID = generate_uid()
    dataset.SeriesInstanceUID = generate_uid()
    for keyword, value in attributes.items():
        if value is not None:
            setattr(dataset, keyword, value)
        elif keyword in dataset:
            delattr(dataset, keyword)
    return dataset


def make_additional_radiograph(dataset, **attributes):
    """Return a slightly different radiograph with the Study Instance UID of `dataset`."""
    pixels = np.ascontiguousarray(get_chest_pixels()[8:, 8:])
    return make_radiograph(pixels, StudyInstanceUID=dataset.StudyInstanceUID, **attributes)


def encode_dataset(dataset):
    """Return `dataset` as the bytes of a DICOM file."""
    buffer = BytesIO()
    dataset.save_as(buffer)
    return buffer.getvalue()


def save_dataset(dataset, directory, enforce_file_format=False):
    """Save `dataset` as `N.dcm`, where N is the entry count of `directory`, and return the path.

    Set `enforce_file_format` for a dataset received over the network, which has no preamble.
    """
    path = directory / f"{len(list(directory.iterdir()))}.dcm"
    dataset.save_as(path, enforce_file_format=enforce_file_format)
    return path


def get_text_values(report):
    """Return every Text Value of a Structured Report, in document order."""
    return [element.value for element in report.iterall() if element.keyword == "TextValue"]
