"""The worklist, the search, and a patient's timeline."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from db import history, withdrawals, worklist
from db.finding_catalogue import FindingCatalogue
from db.history import HistoryEntry
from db.search import ANY_FINDING, DEFAULT_FINDING
from web import queries
from web.access import ALL_ROLES, Caller, RowId, require_login
from web.console.verdicts import DISMISSAL_ROLES
from web.guards import show_errors_with
from web.rendering import render_page

router = APIRouter()
AnyCaller = Annotated[Caller, require_login(ALL_ROLES)]
MAX_TIMELINE_ENTRIES = 100


class WorklistParameters(worklist.WorklistFilter, queries.PageParameters):
    """The worklist's filters and a page."""


class SearchFormParameters(queries.ResultPageParameters):
    """The fields of the search form, which also has the option of its export."""

    pseudonymise: bool = False


@router.get("/")
def show_worklist(
    caller: AnyCaller, parameters: Annotated[WorklistParameters, Query()]
) -> Response:
    """Show the recent results that need a reader, in triage order."""
    with caller.database.read() as session:
        catalogue = FindingCatalogue.load(session)
        finding = parameters.finding and catalogue.resolve_finding(parameters.finding)
        parameters = parameters.model_copy(update={"finding": finding})
        now = caller.database.clock()
        entries = worklist.get_worklist(
            session, parameters, now, caller.name, queries.PAGE_SIZE, parameters.offset
        )
        caller.record_event("results.listed", results=[entry.result.id for entry in entries])
        study_ids = [entry.result.study_id for entry in entries]
        return render_page(
            caller,
            "worklist",
            entries=entries,
            arrival_times=worklist.get_arrival_times(session, study_ids),
            parameters=parameters,
            is_filtered=parameters != WorklistParameters(page=parameters.page),
            titles=catalogue.titles,
            views=[*worklist.WorklistView],
            can_dismiss=caller.role in DISMISSAL_ROLES,
            alert_count=len(withdrawals.list_open_alerts(session)),
        )


def _render_search_page(
    caller: Caller, entries: list[HistoryEntry] | None = None, page: int = 1
) -> Response:
    """Render the search form as it was submitted, even if it is invalid, and any `entries`."""
    fields = dict.fromkeys(SearchFormParameters.model_fields, "") | dict(
        caller.request.query_params
    )
    with caller.database.read() as session:
        catalogue = FindingCatalogue.load(session)
    default_finding = DEFAULT_FINDING if fields["call"] else ANY_FINDING
    fields["finding"] = catalogue.resolve_finding(fields["finding"].strip() or default_finding)
    return render_page(
        caller,
        "search",
        parameters=fields | {"page": page},
        titles={ANY_FINDING: "Any finding"} | catalogue.titles,
        model_labels=[*catalogue.titles_by_model],
        entries=entries,
    )


@router.get("/results", dependencies=[show_errors_with(_render_search_page)])
def show_search(
    caller: AnyCaller, parameters: Annotated[SearchFormParameters, Query()]
) -> Response:
    """Show one page of the matching results."""
    with caller.database.read() as session:
        entries = queries.search_results(caller, session, parameters)
        return _render_search_page(caller, entries=entries, page=parameters.page)


@router.get("/results/export", dependencies=[show_errors_with(_render_search_page)])
def export_results(
    caller: AnyCaller, parameters: Annotated[queries.ResultExportParameters, Query()]
) -> Response:
    """Download all matching results, in the order of the search page."""
    return queries.stream_results_export(caller, parameters, newest_first=True)


@router.get("/results/{number}/patient")
def show_patient_timeline(caller: AnyCaller, result_id: RowId) -> Response:
    """Show the results of a result's patient. The result ID keeps patient IDs out of URLs."""
    with caller.database.read() as session:
        result = history.get_result(session, result_id)
        entries = history.get_patient_entries(session, result, MAX_TIMELINE_ENTRIES)
        caller.record_event(
            "patient.viewed", result.study_id, results=[entry.result.id for entry in entries]
        )
        return render_page(
            caller, "patient", result=result, entries=entries, max_entries=MAX_TIMELINE_ENTRIES
        )
