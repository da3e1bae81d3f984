"""The tables of received studies, their instances and their patients."""

from datetime import date, datetime

from sqlalchemy import DateTime, ForeignKey, Index, Text, UniqueConstraint, func
from sqlalchemy.orm import Mapped, mapped_column, relationship, validates

from core.domain.study import Patient, Study
from db.name_words import extract_name_words
from db.tables.base import Base


class StudyColumns:
    """The study and patient columns that `studies` and `results` share."""

    study_uid: Mapped[str]
    patient_id: Mapped[str]
    issuer: Mapped[str]
    birth_date: Mapped[date | None]
    patient_name: Mapped[str]
    patient_sex: Mapped[str | None]
    accession: Mapped[str]
    acquired_at: Mapped[datetime | None] = mapped_column(DateTime)
    scanner: Mapped[str]

    @property
    def study(self) -> Study:
        """The columns as a `Study`."""
        patient = Patient(
            self.patient_id, self.issuer, self.birth_date, self.patient_name, self.patient_sex or ""
        )
        return Study(self.study_uid, patient, self.accession, self.acquired_at, self.scanner)

    @study.setter
    def study(self, study: Study) -> None:
        self.study_uid = study.uid
        self.patient_id = study.patient.id
        self.issuer = study.patient.issuer
        self.birth_date = study.patient.birth_date
        self.patient_name = study.patient.name
        self.patient_sex = study.patient.sex or None
        self.accession = study.accession
        self.acquired_at = study.acquired_at
        self.scanner = study.scanner


class StudyRow(StudyColumns, Base):
    """A study, with the attributes of its most recently received instance."""

    __tablename__ = "studies"
    __table_args__ = (UniqueConstraint("study_uid"), Index(None, "patient_id"))

    id: Mapped[int] = mapped_column(primary_key=True)
    has_ct: Mapped[bool] = mapped_column(default=False)
    images_since: Mapped[datetime | None] = mapped_column(index=True)
    """The time of the last receipt, from which retention counts. None if no file is retained."""
    receipts: Mapped[int] = mapped_column(default=0)
    """The number of receipts whose files are in the spool."""
    pull_started_at: Mapped[datetime | None]
    """Set while a C-MOVE of the study is running."""
    pulled_at: Mapped[datetime | None]
    is_prior_only: Mapped[bool] = mapped_column(default=False)
    """The study was retrieved only as a prior, so its results are not delivered."""
    association_id: Mapped[str | None]
    """The last association that pushed a new instance. Its row may have been deleted."""

    name_words: Mapped[list[NameWordRow]] = relationship(cascade="all, delete-orphan")

    @validates("patient_name")
    def _update_name_words(self, _key: str, name: str) -> str:
        if name != self.patient_name:
            rows = {row.word: row for row in self.name_words}
            self.name_words = [
                rows.get(word) or NameWordRow(word=word) for word in extract_name_words(name)
            ]
        return name


Index("ix_studies_lower_patient_id", func.lower(StudyRow.patient_id))


class NameWordRow(Base):
    """One normalised word of a study's current patient name, for the search."""

    __tablename__ = "study_name_words"
    __table_args__ = (Index(None, "word", "study_id"),)

    study_id: Mapped[int] = mapped_column(ForeignKey("studies.id"), primary_key=True)
    word: Mapped[str] = mapped_column(
        Text().with_variant(Text(collation="C"), "postgresql"), primary_key=True
    )
    """Sorted by code point, so that the words with one prefix are one range of the index."""


class InstanceRow(Base):
    """One receipt. An instance that is resent with changes, or by another peer, gets a new row."""

    __tablename__ = "instances"
    __table_args__ = (Index(None, "study_id", "sop_instance_uid"), Index(None, "sop_instance_uid"))

    id: Mapped[int] = mapped_column(primary_key=True)
    study_id: Mapped[int] = mapped_column(ForeignKey("studies.id"))
    sop_class_uid: Mapped[str]
    sop_instance_uid: Mapped[str]
    sha256: Mapped[str] = mapped_column(index=True)
    sender: Mapped[str]
    received_at: Mapped[datetime]
    is_kept: Mapped[bool] = mapped_column(default=True)
    image_index: Mapped[int | None]
    """Distinguishes different images that share `sop_instance_uid`, counting from 0. Copies of one
    image have the same index. None until an analysis job has compared the pixels."""
    patient_id: Mapped[str | None] = mapped_column(index=True)
    issuer: Mapped[str | None]
    """`patient_id` and `issuer` are those in the file, and a later correction does not change them.
    None for a receipt from before revision 0005, until an erasure has read its file."""


class MergeRow(Base):
    """A link between two identifiers of one patient."""

    __tablename__ = "merges"
    __table_args__ = (UniqueConstraint("old_id", "old_issuer"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    old_issuer: Mapped[str]
    old_id: Mapped[str]
    new_issuer: Mapped[str]
    new_id: Mapped[str] = mapped_column(index=True)

    @property
    def pair(self) -> set[tuple[str, str]]:
        """Both identifiers, as `(issuer, patient_id)`."""
        return {(self.old_issuer, self.old_id), (self.new_issuer, self.new_id)}
