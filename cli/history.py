"""`lungward history`."""

import json
import sys
from datetime import date, datetime
from typing import TYPE_CHECKING, Annotated, Literal

from typer import BadParameter, Context, Option

from cli import terminal
from cli.command_context import load_command_settings
from cli.pull import DATE_FORMATS
from core.domain.study import RESEARCH_USE_NOTICE, Status
from core.os_user import get_os_user_name
from core.process_setup import freeze_loaded_objects

if TYPE_CHECKING:
    from db.history import HistoryEntry


def history(
    context: Context,
    patient: Annotated[str | None, Option(help="Only this patient ID.")] = None,
    name: Annotated[str | None, Option(help="Words of the patient's name, in any order.")] = None,
    accession: str | None = None,
    since: Annotated[
        datetime | None, Option(formats=DATE_FORMATS, help="Taken on or after.")
    ] = None,
    until: Annotated[
        datetime | None, Option(formats=DATE_FORMATS, help="Taken on or before.")
    ] = None,
    created_since: Annotated[
        datetime | None,
        Option(formats=DATE_FORMATS, help="Result created on or after, in local time."),
    ] = None,
    created_until: Annotated[
        datetime | None,
        Option(formats=DATE_FORMATS, help="Result created on or before, in local time."),
    ] = None,
    model: Annotated[str | None, Option(help="NAME, or NAME:VERSION.")] = None,
    finding: Annotated[
        str | None,
        Option(help="A finding's name or title, or any.", show_default="with --call, pneumonia"),
    ] = None,
    call: Literal["present", "undetermined", "absent"] | None = None,
    status: Status | None = None,
    as_json: Annotated[bool, Option("--json", help="Print a JSON object for each result.")] = False,
    as_csv: Annotated[bool, Option("--csv", help="Print a CSV row for each finding.")] = False,
    pseudonymise: Annotated[
        bool, Option("--pseudonymise", help="In JSON or CSV, hide identities and dates.")
    ] = False,
) -> None:
    """List or export results, in the order in which the studies were taken."""
    if (as_json and as_csv) or (pseudonymise and not (as_json or as_csv)):
        raise BadParameter("specify exactly one of --json and --csv")
    with freeze_loaded_objects():
        from db import history as queries
        from db.database import Database
        from db.disclosure_kinds import RESULTS_LISTED_EVENT
        from db.disclosures import describe_search
        from db.search import ResultSearch
        from db.timeouts import BULK_READ_TIMEOUT_SECONDS, use_call_timeout
        from services import result_export

        settings = load_command_settings(context)

    search = ResultSearch(
        patient=patient,
        name=name,
        accession=accession,
        since=get_date(since),
        until=get_date(until),
        created_since=get_date(created_since),
        created_until=get_date(created_until),
        model=model,
        finding=finding,
        call=call,
        status=status,
    )
    database = Database(settings)
    with database.read() as session:
        search = search.resolve(session)
    if as_json or as_csv:
        records = result_export.export_results(
            database, search, get_os_user_name(), pseudonymise=pseudonymise
        )
        lines = (
            result_export.format_csv(records)
            if as_csv
            else (f"{json.dumps(record)}\n" for record in records)
        )
        with use_call_timeout(BULK_READ_TIMEOUT_SECONDS):
            sys.stdout.writelines(lines)
        return
    with use_call_timeout(BULK_READ_TIMEOUT_SECONDS), database.read() as session:
        detail = describe_search(session, search)
        database.record_event(RESULTS_LISTED_EVENT, user=get_os_user_name(), **detail)
        entries = queries.iterate_history(
            session, search, detail["last"], defer_display_columns=True
        )
        rows = [_format_row(entry) for entry in entries]
    if rows:
        terminal.print_table(
            [["Result", "Taken", "Created", "Patient", "Accession", "Findings"], *rows]
        )
        terminal.stdout_console.print(RESEARCH_USE_NOTICE, style="dim")
    else:
        terminal.stdout_console.print("No results.")


def get_date(option_value: datetime | None) -> date | None:
    """Return the date of a date option, which Typer parses as a `datetime`."""
    return option_value.date() if option_value else None


def _format_row(entry: HistoryEntry) -> list[str]:
    from core.domain.findings import sort_for_display
    from core.domain.pattern_text import format_focal_headline, list_focal_opacities
    from core.domain.report_text import summarise_changes, summarise_finding

    result = entry.result
    records = sort_for_display(entry.outcome.findings.values())
    reportable = [finding for finding in records if finding.is_reportable]
    findings = "; ".join(
        [
            *map(format_focal_headline, list_focal_opacities(records)),
            *map(summarise_finding, reportable or records),
        ]
    )
    changes_text = entry.comparison and summarise_changes(entry.comparison)
    verdicts_text = "; ".join(
        f"{name} {verdicts.summary}" for name, verdicts in entry.verdicts.items()
    )
    remarks = {
        "superseded": entry.superseded,
        "not yet delivered": entry.awaiting_delivery,
        "withdrawn": entry.withdrawn,
        f"prior is {entry.prior and entry.prior.id}: {changes_text}": entry.prior,
        f"verdicts: {verdicts_text}": entry.verdicts,
    }
    summary = findings or f"{result.status.replace('_', ' ')}: {result.reason}"
    remarks_text = ", ".join(remark for remark, applies in remarks.items() if applies)
    return [
        str(result.id),
        f"{result.acquired_at:%Y-%m-%d %H:%M}" if result.acquired_at else "",
        f"{result.created_at.astimezone():%Y-%m-%d %H:%M %Z}",
        result.patient_id,
        result.accession,
        f"{summary} ({remarks_text})" if remarks_text else summary,
    ]
