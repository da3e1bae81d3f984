"""`lungward doctor`."""

from typing import Annotated

from rich.text import Text
from typer import BadParameter, Context, Exit, Option

from cli import terminal
from cli.command_context import load_command_settings
from core.errors import LungwardError

MARK_STYLES = {"ok": "green", "WARN": "yellow", "FIX": "bold red"}


def doctor(
    context: Context,
    only: Annotated[list[str] | None, Option(help="Run only this check. May be repeated.")] = None,
    running: Annotated[bool, Option("--running", help="The listener must be running.")] = False,
) -> None:
    """Check disk, database, broker, model, listener and peers, and say what to fix."""
    from services.diagnostics import CheckWarning, build_checks
    from worker.celery_app import check_broker

    settings = load_command_settings(context)
    all_checks = build_checks(settings, check_broker, running=running)
    if unknown_names := set(only or ()) - {check.name for check in all_checks}:
        names = ", ".join(dict.fromkeys(check.name for check in all_checks))
        raise BadParameter(f"--only: unknown check {min(unknown_names)}; choose from {names}")
    _print_check("ok", "settings", "valid")
    passed = True
    for check in all_checks:
        if only and check.name not in only:
            continue
        try:
            _print_check("ok", check.name, check.run())
        except CheckWarning as warning:
            _print_check("WARN", check.name, str(warning), check.advice)
        except (LungwardError, OSError) as error:
            _print_check("FIX", check.name, str(error), check.advice)
            passed = False
    raise Exit(0 if passed else 1)


def _print_check(mark: str, name: str, message: str, advice: str = "") -> None:
    styled_mark = f"{mark:5}", MARK_STYLES[mark]
    for line in message.split("\n"):
        terminal.stdout_console.print(Text.assemble(styled_mark, f"{name:10}{line}"))
    if advice:
        terminal.stdout_console.print(Text(f"{'':15}{advice}"))
