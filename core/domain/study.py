"""A patient, a study, and the outcome of the study's analysis."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import StrEnum
from typing import Any

from core.domain.findings import (
    FindingRecord,
    format_model_label,
    get_primary_finding,
    serialise_findings,
)

RESEARCH_USE_NOTICE = "Research use, not a diagnosis. Lungward is not a cleared medical device."


@dataclass(frozen=True)
class Patient:
    """A patient's identifiers and demographics. Equality ignores `name` and `sex`."""

    id: str = ""
    issuer: str = ""
    birth_date: date | None = None
    name: str = field(default="", compare=False, repr=False)
    sex: str = field(default="", compare=False, repr=False)
    """Patient's Sex as "M" or "F"; empty for any other value."""

    @property
    def name_parts(self) -> list[str]:
        """Family, given, middle, prefix and suffix, in the first script that has them."""
        return self.name.strip("=").partition("=")[0].split("^")

    def has_same_id(self, other: Patient) -> bool:
        """Return whether the IDs are equal. An empty issuer matches any issuer."""
        return self.id == other.id and len({self.issuer, other.issuer} - {""}) < 2

    def update_from(self, newer: Patient) -> Patient:
        """Return this patient with the name and sex that `newer` states, if it has the same ID."""
        if not self.has_same_id(newer):
            return self
        return replace(self, name=newer.name or self.name, sex=newer.sex or self.sex)

    def has_compatible_birth_date(self, other: Patient) -> bool:
        """Return whether the birth dates are equal, or either is unknown."""
        return len({self.birth_date, other.birth_date} - {None}) < 2


@dataclass(frozen=True)
class Study:
    """The identifying attributes of a study. All are empty for a PNG or JPEG."""

    uid: str = ""
    patient: Patient = Patient()
    accession: str = ""
    acquired_at: datetime | None = None
    """The scanner's local time, whose time zone is seldom stated."""
    scanner: str = field(default="", compare=False, repr=False)


class Status(StrEnum):
    """How the analysis of a study ended. Only `ANALYSED` has findings."""

    ANALYSED = "analysed"
    NOT_ANALYSED = "not_analysed"
    FAILED = "failed"


@dataclass(frozen=True)
class Outcome:
    """The part of a result that is printed as JSON and kept in the database."""

    status: Status
    study: Study
    reason: str | None = None
    model: Mapping[str, str] | None = None
    findings: Mapping[str, FindingRecord] = field(default_factory=dict)

    @property
    def primary_finding(self) -> FindingRecord | None:
        """The finding with the lowest triage rank, or None if the study was not analysed."""
        return get_primary_finding(self.findings.values()) if self.findings else None

    @property
    def model_label(self) -> str | None:
        """The model as `name:version`, or None if the study was not analysed."""
        return format_model_label(self.model["name"], self.model["version"]) if self.model else None

    def as_json(self) -> dict[str, Any]:
        """Return the documented JSON object of a result."""
        return {
            "status": self.status.value,
            "reason": self.reason,
            "study_uid": self.study.uid or None,
            "patient_id": self.study.patient.id or None,
            "model": self.model,
            "findings": serialise_findings(self.findings.values()),
            "notice": RESEARCH_USE_NOTICE,
        }
