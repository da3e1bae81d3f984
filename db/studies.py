"""Queries on the `studies` table."""

from collections.abc import Collection, Sequence
from datetime import datetime

from sqlalchemy import Text, bindparam, exists, select
from sqlalchemy.orm import Session

from db import jobs
from db.tables import JobRow, StudyRow

# Built once, as building a query costs more than running it.
_STUDY_BY_UID = select(StudyRow).filter_by(study_uid=bindparam("uid", type_=Text))


def get_study_by_uid(session: Session, study_uid: str) -> StudyRow | None:
    """Return the study with this Study Instance UID, or None."""
    return session.scalar(_STUDY_BY_UID, {"uid": study_uid})


def find_received_study_uids(session: Session, study_uids: Collection[str]) -> set[str]:
    """Return the subset of `study_uids` that is stored, except for priors not fully fetched."""
    query = select(StudyRow.study_uid).where(
        StudyRow.study_uid.in_(study_uids),
        ~StudyRow.is_prior_only | StudyRow.pulled_at.is_not(None),
    )
    return set(session.scalars(query))


def find_expired_studies(session: Session, cutoff: datetime, limit: int) -> Sequence[StudyRow]:
    """Return up to `limit` studies with no receipt after `cutoff` and no unfinished job."""
    has_unfinished_job = exists().where(JobRow.study_id == StudyRow.id, jobs.IS_UNFINISHED)
    query = select(StudyRow).where(StudyRow.images_since <= cutoff, ~has_unfinished_job)
    return session.scalars(query.limit(limit)).all()
