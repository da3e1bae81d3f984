"""Build a result's row and stage its files. Nothing refers to the files until the row is stored."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from pydicom import Dataset

from analysis.output.notices import build_notice
from analysis.output.results import Predecessor, Prior, build_results
from analysis.pipeline import Analysis
from core.config.options import OutputKind
from core.domain import report_text
from core.domain.study import Outcome
from db.result_rows import build_finding_values, build_result_values
from db.tables import ObjectRow, ResultFindingRow, ResultRow
from dicom_node.objects.common_modules import find_coerced_attributes
from dicom_node.objects.encoding import compress_object, encode_file
from services import result_views
from services.context import AppContext
from services.staging import StagingArea

STAGING_THREAD_COUNT = 4
"""The codecs, SHA-256 and fsync all release the GIL."""


def build_result(
    context: AppContext,
    staging: StagingArea,
    analysis: Analysis,
    predecessor: Predecessor | None,
    prior: Prior | None,
) -> tuple[ResultRow, list[str]]:
    """Build the result of `analysis`, and write its objects and views to `staging`.

    Returns the row, which is not yet in a session, and the keywords of the source attributes whose
    values had to be coerced in the report.
    """
    result = build_result_row(context, analysis.outcome)
    result.modality = analysis.modality
    source_header: Dataset | None
    if analysis.model:
        created_at = result.created_at.astimezone()
        settings = context.settings
        row_futures: dict[int, Future[ObjectRow]] = {}
        with ThreadPoolExecutor(STAGING_THREAD_COUNT) as executor:

            def submit_object(dataset: Dataset) -> None:
                row_futures[id(dataset)] = executor.submit(_stage_object, context, staging, dataset)

            outputs = build_results(
                analysis,
                settings.report,
                created_at,
                predecessor,
                prior,
                include_overlays=settings.overlay_objects,
                on_object=submit_object,
            )
            result.views = result_views.stage_views(context, staging, outputs.views)
        objects = outputs.objects
        source_header = next(iter(analysis.used_headers.values()))
        result.remarks = report_text.build_remarks(analysis.findings, analysis.all_notes)
        result.comparison = prior.comparison.model_dump(mode="json") if prior else None
        result.objects = [row_futures[id(dataset)].result() for dataset in objects]
    else:
        headers = list(analysis.headers.values())
        objects = build_notice_objects(context, result, headers, predecessor)
        source_header = next(iter(headers), None)
        result.objects = stage_objects(context, staging, objects)
    report = _find_report(objects)
    if not (source_header and report):
        return result, []
    return result, find_coerced_attributes(source_header, report)


def build_result_row(context: AppContext, outcome: Outcome) -> ResultRow:
    """Return a new row for `outcome`, with its finding rows but no objects or views."""
    return ResultRow(
        study=outcome.study,
        created_at=context.database.clock(),
        finding_rows=[ResultFindingRow(**values) for values in build_finding_values(outcome)],
        **build_result_values(outcome),
    )


def build_notice_objects(
    context: AppContext,
    result: ResultRow,
    headers: Sequence[Dataset],
    predecessor: Predecessor | None,
) -> list[Dataset]:
    """Return the objects that say why `result` has no findings; none if no notice is due."""
    created_at = result.created_at.astimezone()
    return build_notice(result.outcome, headers, context.settings.notices, created_at, predecessor)


def stage_objects(
    context: AppContext, staging: StagingArea, datasets: Sequence[Dataset]
) -> list[ObjectRow]:
    """Compress `datasets` in place, write them to `staging`, and return a new row for each."""
    return [_stage_object(context, staging, dataset) for dataset in datasets]


def _stage_object(context: AppContext, staging: StagingArea, dataset: Dataset) -> ObjectRow:
    compress_object(dataset)
    return ObjectRow(
        modality=dataset.Modality,
        series_uid=dataset.SeriesInstanceUID,
        sop_class_uid=dataset.SOPClassUID,
        sop_instance_uid=dataset.SOPInstanceUID,
        sha256=staging.add_file(context.object_store, encode_file(dataset)),
    )


def _find_report(datasets: Sequence[Dataset]) -> Dataset | None:
    for dataset in datasets:
        if OutputKind.from_modality(dataset.Modality) is OutputKind.REPORT:
            return dataset
    return None
