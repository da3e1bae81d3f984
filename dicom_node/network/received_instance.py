"""An instance that was received by C-STORE or STOW-RS. Its pixels are not decoded."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pydicom import Dataset

from core.blob_store import PendingFile
from core.domain.study import Study
from core.errors import TransientError, UnsupportedImageError
from dicom_node.dataset.attributes import get_string, parse_study
from dicom_node.dataset.bounded_header import read_bounded_header
from dicom_node.objects.common_modules import REFERENCED_UIDS, has_uid


@dataclass(frozen=True)
class InstanceHeader:
    """The header of a received file. Its UIDs may differ from those in the request.

    Attributes:
        dataset: The attributes, as returned by `read_bounded_header`.
        study: The study and patient that they name.
    """

    dataset: Dataset
    study: Study
    sop_class_uid: str
    sop_instance_uid: str

    @classmethod
    def read(cls, path: Path, max_bytes: int) -> Self:
        """Parse the Part 10 file at `path`, as far as `read_bounded_header` does.

        Raises:
            UnsupportedImageError: If it is unreadable, inflates beyond `max_bytes` or lacks a UID.
            OSError: If it cannot be opened or inflated to disk.
        """
        dataset = read_bounded_header(path, max_bytes)
        for keyword in REFERENCED_UIDS:
            if not has_uid(dataset, keyword):
                raise UnsupportedImageError(f"the instance has no usable {keyword}")
        return cls(
            dataset,
            parse_study(dataset),
            get_string(dataset, "SOPClassUID"),
            get_string(dataset, "SOPInstanceUID"),
        )


@dataclass(frozen=True)
class ReceivedInstance:
    """A completely received instance that is not yet stored in the spool.

    Attributes:
        file: The temporary Part 10 file.
        sender: The calling AE title, or the name of the STOW-RS sender.
        address: The sender's network address.
        move_originator_ae_title: The AE title that requested it by C-MOVE, or an empty string.
    """

    file: PendingFile
    header: InstanceHeader
    sender: str
    address: str
    move_originator_ae_title: str

    @classmethod
    def read(
        cls, file: PendingFile, sender: str, address: str, move_originator_ae_title: str = ""
    ) -> Self:
        """Finish `file`, and parse its header.

        Raises:
            UnsupportedImageError: If the instance is unreadable, too large or lacks a UID.
            TransientError: If it could not be written to disk.
        """
        try:
            header = InstanceHeader.read(file.finish(), file.max_bytes)
        except OSError as error:
            raise TransientError(f"cannot read the instance: {error.strerror}") from error
        return cls(file, header, sender, address, move_originator_ae_title)
