"""`lungward status`."""

import json
from dataclasses import asdict, replace
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

from typer import Context, Exit, Option

from cli import terminal
from cli.command_context import load_command_settings
from core.errors import SettingsError
from core.process_setup import freeze_loaded_objects

if TYPE_CHECKING:
    from db.backlog import Backlog
    from services.health import Health
    from services.reconciliation.status import ReconciliationStatus

JsonOption = Annotated[bool, Option("--json", help="Print JSON.")]


def status(context: Context, as_json: JsonOption = False) -> None:
    """Show queues, destinations and disk. Exits with 1 if something needs attention."""
    with freeze_loaded_objects():
        from db.database import Database
        from db.restores import check_no_lost_events
        from services.health import get_health

        settings = load_command_settings(context)
        database = Database(settings)
        health = get_health(settings, database)
    try:
        check_no_lost_events(database)
    except SettingsError as error:  # the service refuses to start, so /health cannot report it
        health = replace(health, faults=[*health.faults, str(error)])
    if as_json:
        print(json.dumps(asdict(health), default=datetime.isoformat))
    else:
        _print_text(health)
    raise Exit(1 if health.faults or health.concerns else 0)


def _print_text(health: Health) -> None:
    heading = ["", "Waiting", "Running", "Parked", "Oldest", "Last error"]
    rows = [_format_backlog_row("Analysis", health.queues["analyse"])]
    rows += [
        _format_backlog_row(f"Delivery to {name}", backlog)
        for name, backlog in health.destinations.items()
    ]
    terminal.print_table([heading, *rows])
    last_received_at = health.last_received_at
    counts = (f"{count} {status.replace('_', ' ')}" for status, count in health.results.items())
    terminal.stdout_console.print(f"\nResults: {', '.join(counts)}")
    last_image_text = (
        terminal.format_timestamp(last_received_at) if last_received_at else "none yet"
    )
    terminal.stdout_console.print(f"Last new image: {last_image_text}")
    terminal.stdout_console.print(f"Free disk: {health.free_bytes / 1e9:.1f} GB")
    for name, reconciliation in health.reconciliation.items():
        terminal.stdout_console.print(
            terminal.replace_unprintable(
                f"Missing studies of {name}: {_format_reconciliation(reconciliation)}"
            )
        )
    for problem in [*health.faults, *health.concerns]:
        terminal.stdout_console.print(
            terminal.replace_unprintable(f"FIX  {problem}"), style="bold red"
        )


def _format_reconciliation(status: ReconciliationStatus) -> str:
    if not status.succeeded_at:
        return f"unknown ({status.last_error or 'not compared yet'})"
    return f"{status.missing_studies}, as of {terminal.format_timestamp(status.succeeded_at)}"


def _format_backlog_row(title: str, backlog: Backlog) -> list[str]:
    counts = map(str, (backlog.waiting, backlog.running, backlog.parked))
    oldest = _format_duration(backlog.oldest_seconds) if backlog.waiting + backlog.running else ""
    return [title, *counts, oldest, backlog.last_error or ""]


def _format_duration(seconds: float) -> str:
    seconds_by_unit = {"days": 86400, "h": 3600, "min": 60}
    name, unit_seconds = next(
        (unit for unit in seconds_by_unit.items() if seconds >= 2 * unit[1]), ("s", 1)
    )
    return f"{seconds // unit_seconds:.0f} {name}"
