"""Why a file of a study is not part of its analysis."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from core.errors import UnreadableFileError, UnsupportedImageError


class ExcludedInstanceError(UnsupportedImageError):
    """The instance is not an input for the models, so excluding it takes nothing from a result."""


class ExclusionCode(StrEnum):
    """The category of an exclusion, on which the notes and exit statuses depend."""

    NOT_APPLICABLE = "not_applicable"
    """For example a lateral view, a report, or an earlier copy of an image."""
    UNSUPPORTED = "unsupported"
    """The instance may show the chest, but cannot be classified."""
    UNREADABLE = "unreadable"
    """The file is missing or damaged."""


@dataclass(frozen=True)
class Exclusion:
    """The reason for excluding a file. `message` is shown to users, and holds no patient data."""

    code: ExclusionCode
    message: str

    @classmethod
    def from_error(cls, error: UnsupportedImageError) -> Self:
        """Return the exclusion that `error` stands for."""
        match error:
            case ExcludedInstanceError():
                return cls(ExclusionCode.NOT_APPLICABLE, str(error))
            case UnreadableFileError():
                return cls(ExclusionCode.UNREADABLE, str(error))
        return cls(ExclusionCode.UNSUPPORTED, str(error))
