"""The job that retrieves a patient's earlier studies from a PACS after a result is stored."""

from dataclasses import dataclass
from datetime import datetime

from analysis.header_rules import mentions_other_body_part
from core.domain.patient_identity import has_demographic_conflict
from core.errors import PermanentError, TransientError
from db import jobs
from db.patients import find_prior_results
from db.studies import find_received_study_uids
from db.tables import JobRow, ResultRow
from dicom_node.network.query_retrieve import (
    RADIOGRAPH_MODALITIES,
    StudyMatch,
    StudyQuery,
    find_studies,
)
from dicom_node.network.scu import DicomClient
from services.context import AppContext
from services.retrieval import pull_study

MAX_PRIOR_STUDY_COUNT = 2
"""More than one, as the newest study may have no frontal chest image."""
MAX_ATTEMPT_COUNT = 10


@dataclass(frozen=True)
class FetchPriorsTask:
    """Handles the jobs of the `fetch` queue."""

    context: AppContext

    def run(self, job: JobRow) -> None:
        """Retrieve the newest missing prior candidates of the job's result from `priors_from`.

        A `TransientError` becomes a `PermanentError` after `MAX_ATTEMPT_COUNT` attempts.
        """
        settings = self.context.settings
        if not (peer := settings.get_peer(settings.priors_from or "")):
            return
        client = DicomClient.for_peer(peer, settings)
        try:
            for match in self._find_studies_to_fetch(client, job):
                pull_study(self.context.database, client, match.study, user=None)
        except TransientError as error:
            # Drop the subclass: an unreachable peer would make this job wait with the deliveries.
            error_class = TransientError if job.attempts < MAX_ATTEMPT_COUNT else PermanentError
            raise error_class(str(error)) from error

    def handle_permanent_failure(self, job: JobRow, reason: str) -> bool:
        """Audit the failure and return False: a parked job would keep the images from expiring."""
        job.last_error = reason
        with self.context.database.write() as transaction:
            jobs.record_job_event(transaction, "priors.not_fetched", job)
        return False

    def _find_studies_to_fetch(self, client: DicomClient, job: JobRow) -> list[StudyMatch]:
        with self.context.database.read() as session:
            result = session.get_one(ResultRow, job.result_id)
            prior_results = find_prior_results(session, result.current_study, result.modality)
        latest_prior_at = prior_results[-1].acquired_at if prior_results else None
        matches = [
            match
            for match in find_studies(client, StudyQuery(patient_id=result.patient_id))
            if _is_prior_candidate(match, result, latest_prior_at)
        ]
        matches.sort(key=lambda match: str(match.study.acquired_at))
        newest_matches = matches[-MAX_PRIOR_STUDY_COUNT:]
        study_uids = [match.study.uid for match in newest_matches]
        with self.context.database.read() as session:
            received_uids = find_received_study_uids(session, study_uids)
        return [match for match in newest_matches if match.study.uid not in received_uids]


def _is_prior_candidate(
    match: StudyMatch, result: ResultRow, latest_prior_at: datetime | None
) -> bool:
    patient = match.study.patient
    acquired_at = match.study.acquired_at
    modalities = {"CT"} if result.modality == "ct" else RADIOGRAPH_MODALITIES
    return (
        match.study.uid != result.study_uid
        and bool(acquired_at and result.acquired_at and acquired_at < result.acquired_at)
        and not (latest_prior_at and acquired_at and acquired_at <= latest_prior_at)
        and patient.has_same_id(result.study.patient)
        and not has_demographic_conflict(patient, result.current_study.patient)
        and (not match.modalities or bool(match.modalities & modalities))
        and not mentions_other_body_part(match.description)
    )
