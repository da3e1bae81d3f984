"""Select the files of a study to decode, based on their headers."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydicom import Dataset, uid

from analysis.cache import AnalysisCache
from analysis.ct.slices import Slice
from analysis.exclusions import ExcludedInstanceError, Exclusion, ExclusionCode
from analysis.header_rules import check_header
from analysis.image_identity import is_same_image
from core.domain.study import Patient
from core.errors import UnsupportedImageError
from dicom_node.dataset.attributes import get_string, is_ct
from dicom_node.dataset.codecs import check_decodable

MAX_RADIOGRAPH_COUNT = 32
LATER_COPY_REASON = "a later copy of the same image was used"


@dataclass
class Selection:
    """A study's candidate radiographs and CT slices, and its excluded files, newest first."""

    headers: dict[Path, Dataset | None] = field(default_factory=dict)
    radiographs: dict[Path, list[str]] = field(default_factory=dict)
    """The report notes of each candidate radiograph."""
    slices: list[Slice] = field(default_factory=list)
    exclusions: dict[Path, Exclusion] = field(default_factory=dict)

    def exclude_radiographs(self, paths: Sequence[Path], error: UnsupportedImageError) -> None:
        """Move `paths` from `radiographs` to `exclusions`, with `error` as the reason."""
        for path in paths:
            del self.radiographs[path]
            self.exclusions[path] = Exclusion.from_error(error)


def select_instances(files: Sequence[Path], cache: AnalysisCache) -> Selection:
    """Sort `files`, given oldest first, into radiographs, CT slices and exclusions."""
    selection = Selection()
    paths_by_uid: dict[str, list[Path]] = defaultdict(list)
    for path in dict.fromkeys(reversed(files)):
        try:
            header = selection.headers[path] = cache.read_header(path)
            if header and (instance_uid := get_string(header, "SOPInstanceUID")):
                if any(is_same_image(path, later) for later in paths_by_uid[instance_uid]):
                    raise ExcludedInstanceError(LATER_COPY_REASON)
                paths_by_uid[instance_uid].append(path)
            if header and is_ct(header):
                selection.slices += cache.extract_slices(path, header)
            elif header:
                notes = check_header(header)
                check_decodable(header)  # an undecodable original must not displace a capture
                selection.radiographs[path] = notes
            else:
                selection.radiographs[path] = []
        except UnsupportedImageError as error:
            selection.exclusions[path] = Exclusion.from_error(error)

    _drop_corrected_slices(selection)
    # Beside a scanner's own image, a capture is a scanned form or another program's overlay.
    captures = [
        path for path in selection.radiographs if _is_secondary_capture(selection.headers[path])
    ]
    if len(captures) < len(selection.radiographs):
        selection.exclude_radiographs(
            captures, ExcludedInstanceError("a secondary capture beside an original image")
        )
    if len(selection.radiographs) > MAX_RADIOGRAPH_COUNT:
        too_many = UnsupportedImageError(
            f"the study has more than {MAX_RADIOGRAPH_COUNT} radiographs"
        )
        selection.exclude_radiographs(list(selection.radiographs), too_many)
    return selection


def _drop_corrected_slices(selection: Selection) -> None:
    """Exclude slices that a PACS has sent again, under new UIDs, with a corrected patient ID."""
    patients: dict[bytes, Patient] = {}
    for ct_slice in selection.slices:
        patient = Patient(
            get_string(ct_slice.header, "PatientID"),
            get_string(ct_slice.header, "IssuerOfPatientID"),
        )
        if not patients.setdefault(ct_slice.plane.position.tobytes(), patient).has_same_id(patient):
            selection.exclusions[ct_slice.path] = Exclusion(
                ExclusionCode.NOT_APPLICABLE, LATER_COPY_REASON
            )
    selection.slices = [
        ct_slice for ct_slice in selection.slices if ct_slice.path not in selection.exclusions
    ]


def _is_secondary_capture(header: Dataset | None) -> bool:
    return (
        header is not None and get_string(header, "SOPClassUID") == uid.SecondaryCaptureImageStorage
    )
