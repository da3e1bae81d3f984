"""Select the slices of a CT instance that may belong to a chest series, and decode them."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from pydicom import Dataset

from analysis.exclusions import ExcludedInstanceError
from analysis.header_rules import NON_CHEST_BODY_PARTS, check_species_and_body_part, extract_words
from core.domain.findings import GrayscaleImage
from core.errors import UnsupportedImageError
from dicom_node.dataset.attributes import get_lenient_float, get_string, get_values, read_dicom
from dicom_node.dataset.frames import get_frame_attributes, get_frame_indices
from dicom_node.dataset.geometry import Plane
from dicom_node.dataset.numeric import get_float, get_floats, get_integer
from dicom_node.dataset.pixels import render_lung_window

DECODER_THREAD_COUNT = 4
MAX_FRAME_COUNT = 4000
MIN_FIELD_OF_VIEW_MM = 250
MAX_THICKNESS_MM = 10
EXPIRATION_PATTERN = re.compile(r"EXP|EXS?PI.*")
INSPIRATION_PATTERN = re.compile(r"INS|INSP.*")
PARTS_WITHOUT_LUNGS = NON_CHEST_BODY_PARTS - {"ABDOMEN", "ABDOMENPELVIS", "NECK", "PELVIS"}
"""A scan of the whole trunk often names only one of the parts removed here, so those may pass."""
POST_PROCESSING_WORDS = frozenset(
    {
        "MIP",
        "MIPS",
        "PBV",
        "MINIP",
        "MAXIMUM",
        "MINIMUM",
        "VRT",
        "PERFUSION",
        "SUBTRACTION",
        "IODINE",
    }
)
NON_HOUNSFIELD_UNITS = frozenset({"ED", "EDW", "HU_MOD", "MGML", "PCT", "Z_EFF"})
"""PS3.3 C.11.1.1.2. Some scanners call plain Hounsfield units unspecified, so those pass."""


@dataclass(frozen=True, eq=False)
class Slice:
    """One CT image: a single-frame instance, or one frame of a multi-frame instance."""

    path: Path
    header: Dataset
    frame_index: int | None
    """The zero-based frame index, or None for a single-frame instance."""
    attributes: Dataset
    """The attributes that apply to this frame."""
    plane: Plane

    @property
    def name(self) -> str:
        """The frame or instance number as a viewer displays it, such as "Image 12"."""
        if self.frame_index is not None:
            return f"Frame {self.frame_index + 1}"
        return (
            f"Image {index:.0f}"
            if (index := get_lenient_float(self.header, "InstanceNumber"))
            else "Slice"
        )


def extract_slices(path: Path, header: Dataset) -> list[Slice]:
    """Return the usable axial slices of the CT instance with `header`, stored at `path`.

    Raises `UnsupportedImageError` if there are none.
    """
    frame_count = get_integer(header, "NumberOfFrames") or 1
    if frame_count > MAX_FRAME_COUNT:
        raise UnsupportedImageError(f"a CT image of more than {MAX_FRAME_COUNT} frames")
    if frame_count != len(frames := get_frame_indices(header)):
        raise UnsupportedImageError("a multi-frame CT image that does not describe each frame")
    slices = []
    errors = []
    for frame in frames:
        attributes = get_frame_attributes(header, frame)
        try:
            slices.append(Slice(path, header, frame, attributes, _validate_slice(attributes)))
        except UnsupportedImageError as error:
            errors.append(error)
    if not slices:
        raise ExcludedInstanceError(errors[0])
    return slices


def _validate_slice(attributes: Dataset) -> Plane:
    """Return the slice's plane, or raise `UnsupportedImageError` if the slice is unsuitable."""
    check_species_and_body_part(attributes, PARTS_WITHOUT_LUNGS)
    type_words = extract_words(attributes, "FrameType") or extract_words(attributes, "ImageType")
    if "LOCALIZER" in type_words:
        raise UnsupportedImageError("a localizer, not a CT slice")
    description_words = extract_words(attributes, "SeriesDescription")
    if (type_words | description_words) & POST_PROCESSING_WORDS or _is_slab(attributes):
        raise UnsupportedImageError("a projection, slab or map, not a plain CT slice")
    if any(map(EXPIRATION_PATTERN.fullmatch, description_words)) and not any(
        map(INSPIRATION_PATTERN.fullmatch, description_words)
    ):
        raise UnsupportedImageError(
            "an expiratory CT series, in which healthy lung looks opacified"
        )
    has_scale = get_floats(attributes, "RescaleIntercept") or get_values(
        attributes, "ModalityLUTSequence"
    )
    if not has_scale or get_string(attributes, "RescaleType").upper() in NON_HOUNSFIELD_UNITS:
        raise UnsupportedImageError("a CT image that is not in Hounsfield units")
    plane = Plane.from_attributes(attributes)
    if not plane.is_axial:
        raise UnsupportedImageError("not an axial CT slice")
    if plane.extent.max() < MIN_FIELD_OF_VIEW_MM:
        raise UnsupportedImageError(
            f"a field of view under {MIN_FIELD_OF_VIEW_MM} mm, not a whole chest"
        )
    return plane


def _is_slab(attributes: Dataset) -> bool:
    return (get_float(attributes, "SliceThickness") or 0) > MAX_THICKNESS_MM


def read_slices(slices: Sequence[Slice]) -> Iterator[GrayscaleImage]:
    """Yield the image of each of `slices`, upright and in the lung window."""
    paths = {ct_slice.path for ct_slice in slices if ct_slice.frame_index is not None}
    multi_frame = {path: read_dicom(path, include_pixels=True) for path in paths}

    def read_slice(ct_slice: Slice) -> GrayscaleImage:
        dataset = multi_frame.get(ct_slice.path) or read_dicom(ct_slice.path, include_pixels=True)
        return ct_slice.plane.orient_upright(
            render_lung_window(dataset, ct_slice.frame_index, ct_slice.attributes)
        )

    with ThreadPoolExecutor(DECODER_THREAD_COUNT) as pool:
        yield from pool.map(read_slice, slices)
