"""The analysis job: analyses a study's instances, stores the result and schedules its delivery."""

from dataclasses import replace
from datetime import timedelta

from analysis.cache import AnalysisCache
from analysis.exclusions import Exclusion, ExclusionCode
from analysis.pipeline import Analysis, analyse_files
from core import __version__
from core.config.options import Priority
from core.domain.findings import Call
from core.domain.study import Outcome, Status
from core.errors import PermanentError, TransientError
from core.logging import log
from db import deliveries, jobs, model_roles, receipts, withdrawals
from db.database import Transaction
from db.patients import count_conflicting_results
from db.result_digests import RESULT_CREATED_EVENT, compute_result_digest
from db.study_results import do_results_exist
from db.tables import InstanceRow, JobRow, ResultRow, StudyRow
from models.classifier_set import ClassifierSet
from services import early_results, patient_corrections, result_storage
from services.context import AppContext
from services.destinations.registry import schedule_result
from services.model_registry import get_live_classifiers
from services.precomputation import Precomputer
from services.priors import load_prior
from services.routing import Route, compute_snapshot_route, get_study_route
from services.staging import StagingArea, open_staging_area
from services.study_inputs import (
    StudyInputs,
    assign_image_indexes,
    collect_inputs,
    is_file_lost,
    lacks_used_images,
    read_stored_header,
)
from services.study_snapshot import StudySnapshot
from services.supersession import describe_lost_findings, should_supersede

MISSING_IMAGES_CAVEAT = (
    "Earlier images of this study were no longer held, and are not part of this result."
)
FILE_LOST = Exclusion(
    ExclusionCode.UNREADABLE, "the stored file of an image is lost or damaged; send the study again"
)
DEMOGRAPHIC_CONFLICT = (
    "Other studies under this patient ID were not compared: by name, sex or birth date they may "
    "be another person's."
)


class AnalyseStudyTask:
    """Handles analysis jobs. The model registry and routing rules may override `classifiers`."""

    def __init__(self, context: AppContext, classifiers: ClassifierSet) -> None:
        self.context = context
        self.classifiers = classifiers
        self.precomputer = Precomputer(context, classifiers)

    def run(self, job: JobRow) -> None:
        """Analyse the study of `job`; store and schedule a result if it differs from the latest.

        If the study changes meanwhile, nothing is stored, as a later job covers the change.
        Within the quiet period, the same applies unless there is evidence that it is complete.
        """
        precomputed = self.precomputer.pop_study(job.study_id)
        assign_image_indexes(self.context, job.study_id)
        with self.context.database.read() as session:
            snapshot = StudySnapshot.load(session, job.study_id)
            live_classifiers = get_live_classifiers(self.context, session, self.classifiers)
        if any(receipt.image_index is None for receipt in snapshot.receipts):
            return
        inputs = collect_inputs(self.context, snapshot, precomputed.verified_files)
        if inputs.is_empty:
            self.context.database.record_event(
                "result.withheld", job.study_id, reason="wrong_patient"
            )
            return
        route = compute_snapshot_route(self.context, snapshot, precomputed.cache.read_header)
        classifiers = live_classifiers.with_overrides(route.model, route.ct_model)
        analysis = self._analyse_inputs(snapshot, inputs, classifiers, precomputed.cache)
        if not early_results.is_input_complete(analysis) and self._defer_early_job(job):
            return
        event_detail = _describe_inputs(analysis, inputs)

        with open_staging_area(self.context) as staging:
            result = snapshot.latest
            prior = None
            if not result or self._needs_new_result(snapshot, inputs, analysis):
                prior = load_prior(self.context, analysis, classifiers)
                result, event_detail["respelt"] = result_storage.build_result(
                    self.context, staging, analysis, snapshot.predecessor, prior
                )
            # Checked last, so that the sender has had the most time to open another association.
            if not self._is_transfer_complete(job, snapshot) and self._defer_early_job(job):
                return
            with self.context.database.write() as transaction:
                session = transaction.session
                patient = analysis.study.patient
                if patient_corrections.is_disowned(session, job.study_id, patient):
                    return
                if not _is_current(transaction, snapshot):
                    patient_corrections.queue_analysis(transaction, job.study_id)
                    return
                if prior and patient_corrections.references_other_patient(
                    session, patient, prior.comparison
                ):
                    raise TransientError("its prior was corrected during the analysis")
                if prior and not do_results_exist(
                    session, [entry.result for entry in prior.comparison.timeline]
                ):
                    raise TransientError("its prior was erased during the analysis")
                if result is snapshot.latest:
                    event_detail |= {"result": result.id, "outcome": analysis.outcome.as_json()}
                    transaction.record_event(
                        receipts.RESULT_UNCHANGED_EVENT, job.study_id, **event_detail
                    )
                elif self._delay_notice(transaction, job, snapshot, result):
                    return
                else:
                    _store_result(transaction, staging, result, snapshot, **event_detail)
                    self._add_background_jobs(transaction, result)
                self._finish_study(transaction, snapshot, inputs)
                self._schedule_deliveries(transaction, job, result, route)
        log.info(
            "study done",
            study=job.study_id,
            result=result.id,
            status=result.status,
            reason=result.reason,
        )

    def handle_permanent_failure(self, job: JobRow, reason: str) -> bool:
        """Store a `failed` result with `reason`, and schedule its notice.

        Nothing is stored for a disowned study, or if the latest result is `failed` or `present`.
        Returns False if the study has changed or has a newer job, so `job` need not be parked.
        The same applies within the quiet period, after which the analysis is repeated.
        """
        if self._defer_early_job(job):
            return False
        with self.context.database.read() as session:
            snapshot = StudySnapshot.load(session, job.study_id)
            if patient_corrections.is_disowned(session, job.study_id, snapshot.study.patient):
                return True
        latest = snapshot.latest
        if latest and (latest.status, latest.study) == (Status.FAILED, snapshot.study):
            return True
        if _has_flagged_result(snapshot):
            return True
        result = result_storage.build_result_row(
            self.context, Outcome(Status.FAILED, snapshot.study, reason)
        )
        # The headers may cause the fault, so the second attempt omits them.
        instances = snapshot.instances if job.faults <= jobs.MAX_FAULT_COUNT else []
        headers = [read_stored_header(self.context, instance) for instance in instances[::-1]]
        notice = result_storage.build_notice_objects(
            self.context, result, headers, snapshot.predecessor
        )
        route = self._get_route(job.study_id) if notice else None
        with open_staging_area(self.context) as staging:
            result.objects = result_storage.stage_objects(self.context, staging, notice)
            with self.context.database.write() as transaction:
                has_successor = jobs.has_successor(transaction.session, job)
                if has_successor or not _is_current(transaction, snapshot):
                    return False
                _store_result(transaction, staging, result, snapshot)
                if route:
                    self._schedule_deliveries(transaction, job, result, route)
        return True

    def _is_transfer_complete(self, job: JobRow, snapshot: StudySnapshot) -> bool:
        """Return whether the quiet period is over, or the sender is not continuing the study."""
        database = self.context.database
        if not jobs.is_in_quiet_period(job, database.clock()):
            return True
        return early_results.confirm_transfer_complete(database, job, snapshot.receipts[-1].sender)

    def _defer_early_job(self, job: JobRow) -> bool:
        """If `job` is in its quiet period, queue it again for the period's end and return True."""
        if is_early := jobs.is_in_quiet_period(job, self.context.database.clock()):
            with self.context.database.write() as transaction:
                early_results.defer_to_end_of_quiet_period(transaction, job)
        return is_early

    def _analyse_inputs(
        self,
        snapshot: StudySnapshot,
        inputs: StudyInputs,
        classifiers: ClassifierSet,
        cache: AnalysisCache,
    ) -> Analysis:
        """Analyse the readable files, and add what only the database knows about the study."""
        analysis = analyse_files(list(inputs.readable), classifiers, cache)
        if not analysis.model and not snapshot.has_valid_result:
            for row in inputs.lost.values():
                # Raises an error that names the file and the cause.
                self.context.spool.get_verified_path(row.sha256)
            if not inputs.readable:
                raise PermanentError("the study's images are no longer held; send it again")
        study = analysis.study if inputs.readable else snapshot.study
        study = replace(study, patient=study.patient.update_from(snapshot.study.patient))
        with self.context.database.read() as session:
            has_conflict = analysis.model and count_conflicting_results(session, study)
            examined_hashes = (
                receipts.get_examined_hashes(session, snapshot.study_id) if inputs.lost else set()
            )
        # A lost file that was never examined may have been the image that matters.
        unexamined_paths = [
            path for path, row in inputs.lost.items() if row.sha256 not in examined_hashes
        ]
        caveats = []
        if inputs.expired or len(inputs.lost) > len(unexamined_paths):
            caveats.append(MISSING_IMAGES_CAVEAT)
            if snapshot.latest and snapshot.has_valid_result:
                caveats += describe_lost_findings(analysis, snapshot.latest)
        if has_conflict:
            caveats.append(DEMOGRAPHIC_CONFLICT)
        exclusions = analysis.exclusions | dict.fromkeys(unexamined_paths, FILE_LOST)
        return replace(analysis, study=study, caveats=tuple(caveats), exclusions=exclusions)

    def _needs_new_result(
        self, snapshot: StudySnapshot, inputs: StudyInputs, analysis: Analysis
    ) -> bool:
        if not (snapshot.latest and snapshot.has_valid_result):
            return True
        if not inputs.readable:
            return False
        return should_supersede(
            analysis,
            snapshot.latest,
            lacks_used_images=lacks_used_images(self.context, snapshot, inputs),
            has_lost_objects=any(
                is_file_lost(self.context.object_store, sha256)
                for sha256 in snapshot.undelivered_hashes
            ),
        )

    def _delay_notice(
        self, transaction: Transaction, job: JobRow, snapshot: StudySnapshot, result: ResultRow
    ) -> bool:
        """Queue the analysis again for later if `result` is a notice that is not due yet.

        A scout or a lateral often arrives well before the images that can be analysed. A notice
        that corrects the patient of an earlier result is never delayed.
        """
        study = transaction.session.get_one(StudyRow, job.study_id)
        is_notice = result.status == Status.NOT_ANALYSED and result.objects
        is_correction = snapshot.latest and snapshot.latest.study.patient != result.study.patient
        if not is_notice or is_correction or study.is_prior_only or not study.images_since:
            return False
        delay = timedelta(seconds=self.context.settings.listener.notice_delay_seconds)
        due_at = study.images_since + delay
        if not study.images_since <= transaction.now < due_at:
            return False
        if not jobs.get_waiting_analysis(transaction.session, job.study_id):
            next_job = jobs.add_job(transaction, jobs.Queue.ANALYSE, job.study_id, job.priority)
            next_job.last_error = "nothing to analyse so far; waiting for further images"
            jobs.set_due_time(next_job, due_at)
        transaction.record_event("notice.delayed", job.study_id, reason=result.reason, until=due_at)
        return True

    def _finish_study(
        self, transaction: Transaction, snapshot: StudySnapshot, inputs: StudyInputs
    ) -> None:
        """Do the bookkeeping that follows any completed analysis, with or without a new result."""
        # Checked again under the write lock, as a file may have been received again meanwhile.
        hashes = [row.sha256 for row in inputs.lost.values()]
        if lost := [sha256 for sha256 in hashes if is_file_lost(self.context.spool, sha256)]:
            receipts.mark_files_lost(transaction, snapshot.study_id, lost)
        if snapshot.latest and snapshot.latest.has_updated_demographics:
            patient_corrections.withdraw_invalid_comparisons(
                transaction, snapshot.latest.study.patient
            )
        parked_jobs = jobs.find_study_jobs(
            transaction.session, snapshot.study_id, jobs.JobState.PARKED, queue=jobs.Queue.ANALYSE
        )
        for parked_job in parked_jobs:
            jobs.transition_job(parked_job, "resolve")

    def _add_background_jobs(self, transaction: Transaction, result: ResultRow) -> None:
        study = transaction.session.get_one(StudyRow, result.study_id)
        if study.is_prior_only or not result.modality:
            return
        is_needed = {
            jobs.Queue.FETCH: self.context.settings.priors_from and result.patient_id,
            jobs.Queue.SHADOW: result.modality
            in model_roles.get_models_by_role(transaction.session, model_roles.ModelRole.SHADOW),
        }
        for queue in filter(is_needed.get, is_needed):
            jobs.add_job(transaction, queue, study.id, Priority.LOW.rank, result.id)

    def _get_route(self, study_id: int) -> Route:
        with self.context.database.read() as session:
            return get_study_route(self.context, session, study_id)

    def _schedule_deliveries(
        self, transaction: Transaction, job: JobRow, result: ResultRow, route: Route
    ) -> None:
        """Schedule `result` for `route`, and for every destination of an earlier result."""
        session = transaction.session
        is_prior_only = session.get_one(StudyRow, job.study_id).is_prior_only
        if is_prior_only or withdrawals.get_withdrawal(session, result.id):
            return
        earlier_destinations = deliveries.get_study_destinations(session, job.study_id)
        names = route.destinations | set(
            filter(self.context.settings.get_destination, earlier_destinations)
        )
        if result.objects and not names:
            transaction.record_event("result.unrouted", job.study_id, result=result.id)
        schedule_result(transaction, self.context.settings, result.id, names, job.priority)


def _has_flagged_result(snapshot: StudySnapshot) -> bool:
    """Return whether the study has a `present` result, which a failure must not take back."""
    latest = snapshot.latest
    if not (latest and snapshot.has_valid_result):
        return False
    is_flagged = any(finding.call is Call.PRESENT for finding in latest.finding_records.values())
    return is_flagged and latest.study.patient.has_same_id(snapshot.study.patient)


def _is_current(transaction: Transaction, snapshot: StudySnapshot) -> bool:
    return StudySnapshot.load(transaction.session, snapshot.study_id).version == snapshot.version


def _describe_inputs(analysis: Analysis, inputs: StudyInputs) -> dict[str, object]:
    """Return the `used` and `left_out` entries of the analysis's audit event."""
    instances = inputs.readable | inputs.lost
    return {
        "used": [_get_reference(instances[path]) for path in analysis.used_headers],
        "left_out": [
            _get_reference(instances[path]) | {"reason": reason.message}
            for path, reason in analysis.exclusions.items()
        ],
    }


def _get_reference(instance: InstanceRow) -> dict[str, str]:
    return {"uid": instance.sop_instance_uid, "sha256": instance.sha256}


def _store_result(
    transaction: Transaction,
    staging: StagingArea,
    result: ResultRow,
    snapshot: StudySnapshot,
    **event_detail: object,
) -> None:
    result.study_id = snapshot.study_id
    result.predecessor_id = snapshot.latest.id if snapshot.latest else None
    transaction.session.add(result)
    transaction.session.flush()
    transaction.session.refresh(result)  # the digest must cover the values as stored
    transaction.record_event(
        RESULT_CREATED_EVENT,
        snapshot.study_id,
        result=result.id,
        digest=compute_result_digest(result),
        predecessor=result.predecessor_id,
        outcome=result.outcome.as_json(),
        objects={row.sop_instance_uid: row.sha256 for row in result.objects},
        software=__version__,
        **event_detail,
    )
    if DEMOGRAPHIC_CONFLICT in (result.remarks or {}).get("notes", ()):
        transaction.record_event("patient.conflict", snapshot.study_id, result=result.id)
    patient_corrections.apply_corrections(transaction, result)
    staging.publish_files()
