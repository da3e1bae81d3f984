"""The JSON API. The docstrings of its routes appear in the OpenAPI schema."""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse

from core.config.validation import StrictModel
from db import events, history, verdicts
from db.search import DEFAULT_FINDING
from db.shadow_results import iterate_shadow_records
from services import result_export
from services.health import get_health
from services.result_export import ExportRecord
from web import queries, uploads
from web.access import (
    ALL_ROLES,
    AUDIT_ROLES,
    RADIOLOGISTS,
    UPLOAD_ROLES,
    Caller,
    RowId,
    require_token,
)

router = APIRouter(prefix="/api")
AnyCaller = Annotated[Caller, require_token(ALL_ROLES)]
AuditCaller = Annotated[Caller, require_token(AUDIT_ROLES)]
Radiologist = Annotated[Caller, require_token(RADIOLOGISTS)]

_FILES_SCHEMA = {"type": "array", "items": {"type": "string", "format": "binary"}}
_FORM_SCHEMA = {
    "multipart/form-data": {"schema": {"type": "object", "properties": {"files": _FILES_SCHEMA}}}
}


class Verdict(StrictModel):
    """A radiologist's own label for one finding of a result."""

    finding: str = DEFAULT_FINDING
    is_present: bool


@router.get("/openapi.json", include_in_schema=False)
def get_openapi_schema(caller: AnyCaller) -> dict[str, Any]:
    """Return the OpenAPI schema of the API."""
    return dict(caller.request.app.openapi())


@router.get("/results")
def search_results(
    caller: AnyCaller, parameters: Annotated[queries.ResultPageParameters, Query()]
) -> list[ExportRecord]:
    """Return a page of 25 matching results, from the most recently acquired."""
    with caller.database.read() as session:
        return [
            *map(result_export.serialise_entry, queries.search_results(caller, session, parameters))
        ]


@router.get("/results/export")
def export_results(
    caller: AnyCaller, parameters: Annotated[queries.ResultExportParameters, Query()]
) -> StreamingResponse:
    """Download all matching results, as CSV or JSON Lines."""
    return queries.stream_results_export(caller, parameters)


@router.get("/results/{number}")
def get_result(caller: AnyCaller, result_id: RowId) -> ExportRecord:
    """Return one result with its verdicts, and with `shadow_results` unless for a radiologist."""
    with caller.database.read() as session:
        entry = history.get_entry(session, result_id)
        caller.record_event("result.viewed", entry.result.study_id, result=result_id)
        record = result_export.serialise_entry(entry)
        if caller.role in AUDIT_ROLES:  # a shadow call would bias a reader's verdict
            record["shadow_results"] = [*iterate_shadow_records(session, result_id=result_id)]
        return record


@router.get("/results/{number}/events")
def get_result_events(caller: AuditCaller, result_id: RowId) -> list[ExportRecord]:
    """Return the audit events of the result's study, and of the exports that included it."""
    with caller.database.read() as session:
        result = history.get_result(session, result_id)
        caller.record_event("result.viewed", result.study_id, result=result_id)
        return [*map(events.serialise_event, events.get_result_events(session, result))]


@router.put("/results/{number}/verdict", status_code=204)
def put_verdict(caller: Radiologist, result_id: RowId, verdict: Verdict) -> None:
    """Record the caller's verdict on one finding of a result. Other readers' verdicts remain."""
    with caller.database.write() as transaction:
        verdicts.record_verdict(
            transaction, result_id, verdict.finding, verdict.is_present, caller.name
        )


@router.delete("/results/{number}/verdict", status_code=204)
def retract_verdict(caller: Radiologist, result_id: RowId, finding: str = DEFAULT_FINDING) -> None:
    """Retract the caller's verdict on one finding of a result."""
    with caller.database.write() as transaction:
        verdicts.record_verdict(transaction, result_id, finding, None, caller.name)


@router.get("/shadow-results")
def export_shadow_results(
    caller: AuditCaller, parameters: Annotated[queries.ShadowExportParameters, Query()]
) -> StreamingResponse:
    """Download the outcomes of the models that ran in shadow, as JSON Lines."""
    return queries.stream_shadow_export(caller, parameters)


@router.get("/events")
def search_events(
    caller: AuditCaller, parameters: Annotated[queries.EventPageParameters, Query()]
) -> list[ExportRecord]:
    """Return a page of 25 matching audit events, from the newest."""
    with caller.database.read() as session:
        return [*map(events.serialise_event, queries.search_events(caller, session, parameters))]


@router.get("/events/export")
def export_events(
    caller: AuditCaller, parameters: Annotated[queries.EventExportParameters, Query()]
) -> StreamingResponse:
    """Download all matching audit events, as CSV or JSON Lines."""
    return queries.stream_events_export(caller, parameters)


@router.get("/status")
def get_status(caller: AuditCaller) -> ExportRecord:
    """Return the same object as `lungward status --json`."""
    return asdict(get_health(caller.context.settings, caller.database))


@router.post("/analyze", openapi_extra={"requestBody": {"required": True, "content": _FORM_SCHEMA}})
async def analyse_upload(caller: Annotated[Caller, require_token(UPLOAD_ROLES)]) -> ExportRecord:
    """Analyse the files of one study. They are not stored, and nothing is sent to a PACS."""
    analysis, _ = await uploads.run_serially(uploads.analyse_upload, caller)
    return analysis.outcome.as_json() | {"notes": analysis.all_notes}
