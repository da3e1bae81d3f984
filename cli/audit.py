"""`lungward audit verify`, `audit show`, `audit events` and `reproduce`."""

import json
import sys
from datetime import datetime
from typing import Annotated

from typer import Argument, Context, Exit, Option, Typer

from cli import backup, terminal
from cli.command_context import load_command_settings, open_app_context
from cli.history import get_date
from cli.pull import DATE_FORMATS
from cli.status import JsonOption
from core.os_user import get_os_user_name

app = Typer(no_args_is_help=True, help="Work with the audit trail.")
app.command()(backup.accept_restore)

ResultIdArgument = Annotated[
    int, Argument(min=1, max=2**62, help="The result ID from `lungward history`.")
]


@app.command()
def verify(context: Context) -> None:
    """Check the events, and the rows and files that they sign. Exits with 1 if any is invalid."""
    from db.database import Database
    from db.restores import has_lost_events, list_restores
    from services.audit_verification import verify_audit_trail
    from services.backup.lost_changes import format_lost_events
    from services.context import AppContext

    settings = load_command_settings(context)
    app_context = AppContext(settings, Database(settings))
    with terminal.stderr_console.status("Verifying"):
        event_count, problems = verify_audit_trail(app_context)
    with app_context.database.read() as session:
        for restore in list_restores(session):
            if restore.get("lost_events"):
                note = f"Restored on {restore['at'][:10]}: {format_lost_events(restore)}."
                terminal.stdout_console.print(terminal.replace_unprintable(note))
    if problems:
        for problem in problems:
            terminal.stdout_console.print(terminal.replace_unprintable(f"{problem}."))
        message = f"verification failed; problems found: {len(problems):,}"
        if has_lost_events(app_context.database):
            message += "; if the database was restored, run `lungward audit accept-restore`"
        terminal.print_error(message)
        raise Exit(1)
    if event_count:
        terminal.stdout_console.print(f"The audit trail is whole: {event_count} events.")
    else:
        terminal.stdout_console.print(
            f"The audit trail is empty: no service has run on {settings.data_dir}."
        )


@app.command()
def show(context: Context, result: ResultIdArgument, as_json: JsonOption = False) -> None:
    """List every event of a result's study, in order."""
    from db.event_details import parse_event_detail
    from db.events import get_result_events, serialise_event
    from db.history import get_result

    database = open_app_context(context).database
    with database.read() as session:
        result_row = get_result(session, result)
        events = get_result_events(session, result_row)
    database.record_event(
        "result.viewed", result_row.study_id, result=result, user=get_os_user_name()
    )
    for event in events:
        detail = parse_event_detail(event.detail)
        if as_json:
            print(json.dumps(serialise_event(event)))
            continue
        terminal.stdout_console.print(f"{event.number}  {event.at}  {event.kind}", style="bold")
        for key, value in detail.items():
            if value is None:
                continue
            for item in value if isinstance(value, list) else [value]:
                text = item if isinstance(item, str) else json.dumps(item, ensure_ascii=False)
                terminal.stdout_console.print(terminal.replace_unprintable(f"  {key}: {text}"))


@app.command("events")
def export_events(
    context: Context,
    patient: Annotated[
        str | None, Option(help="Only events that concern or showed this patient ID.")
    ] = None,
    user: Annotated[str | None, Option(help="Only this user's events.")] = None,
    kind: Annotated[str | None, Option(help="Only this kind, such as result.viewed.")] = None,
    since: Annotated[
        datetime | None, Option(formats=DATE_FORMATS, help="On or after, in UTC.")
    ] = None,
    until: Annotated[
        datetime | None, Option(formats=DATE_FORMATS, help="On or before, in UTC.")
    ] = None,
    as_csv: Annotated[bool, Option("--csv", help="Print CSV instead of JSON Lines.")] = False,
    pseudonymise: Annotated[
        bool, Option("--pseudonymise", help="Hide the identities of patients and users.")
    ] = False,
) -> None:
    """Export the matching events, from the newest."""
    from db.events import EventSearch
    from db.timeouts import BULK_READ_TIMEOUT_SECONDS, use_call_timeout
    from services import event_export

    search = EventSearch(
        patient=patient, user=user, kind=kind, since=get_date(since), until=get_date(until)
    )
    lines = event_export.export_events(
        open_app_context(context).database,
        search,
        get_os_user_name(),
        "csv" if as_csv else "json",
        pseudonymise=pseudonymise,
    )
    with use_call_timeout(BULK_READ_TIMEOUT_SECONDS):
        sys.stdout.writelines(lines)


def reproduce(
    context: Context,
    result: ResultIdArgument,
    model: Annotated[
        str | None,
        Option(help="The bundle, for a result of the first version or one that was not analysed."),
    ] = None,
) -> None:
    """Rerun a result's recorded model on its recorded images. Exits with 1 if it differs."""
    from services import reproduction

    differences = reproduction.reproduce_result(
        open_app_context(context), result, model, get_os_user_name()
    )
    terminal.stdout_console.print(f"Result {result} {'differs:' if differences else 'agrees.'}")
    for difference in differences:
        terminal.stdout_console.print(terminal.replace_unprintable(f"  {difference}"))
    raise Exit(bool(differences))
