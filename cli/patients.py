"""`lungward patients` and `lungward alerts`."""

from typing import Annotated

from typer import Argument, Context, Option, Typer

from cli import terminal
from cli.audit import ResultIdArgument
from cli.command_context import open_app_context
from core.domain.study import Patient
from core.os_user import get_os_user_name

patients = Typer(no_args_is_help=True, help="Merge, correct and erase patients' histories.")
alerts = Typer(no_args_is_help=True, help="Results that must be removed from a PACS.")

IssuerOption = Annotated[str, Option(help="The Issuer of Patient ID, if the headers state one.")]


@patients.command()
def merge(
    context: Context,
    old: str,
    new: str,
    issuer: IssuerOption = "",
    new_issuer: Annotated[str | None, Option(show_default="same as --issuer")] = None,
) -> None:
    """Merge the history of patient ID OLD into that of NEW."""
    from services import patient_corrections

    surviving_patient = Patient(new.strip(), (issuer if new_issuer is None else new_issuer).strip())
    with open_app_context(context).database.write() as transaction:
        patient_corrections.merge_patients(
            transaction, Patient(old.strip(), issuer.strip()), surviving_patient, get_os_user_name()
        )
    terminal.stdout_console.print(
        "Merged. Studies with different birth dates or sexes are still not compared."
    )


@patients.command()
def unmerge(context: Context, old: str, issuer: IssuerOption = "") -> None:
    """Undo a merge. Results that compared the two patients are withdrawn and recomputed."""
    from db import withdrawals
    from services import patient_corrections

    with open_app_context(context).database.write() as transaction:
        patient_corrections.unmerge_patient(
            transaction, Patient(old.strip(), issuer.strip()), get_os_user_name()
        )
        alert_count = len(withdrawals.list_open_alerts(transaction.session))
    terminal.stdout_console.print(f"Unmerged. Open alerts: {alert_count}")


@patients.command()
def disown(context: Context, result: ResultIdArgument) -> None:
    """Mark a result's study as filed under the wrong patient: withdrawn, and never a prior."""
    from db import withdrawals
    from db.history import get_result
    from services import patient_corrections

    with open_app_context(context).database.write() as transaction:
        result_row = get_result(transaction.session, result)
        patient_corrections.disown_result(transaction, result_row, get_os_user_name())
        alert_count = len(withdrawals.list_open_alerts(transaction.session))
    terminal.stdout_console.print(f"Withdrawn. Open alerts: {alert_count}")


@patients.command()
def reinstate(context: Context, result: ResultIdArgument) -> None:
    """Undo `disown`: the study may get a new result under this result's patient."""
    from db.history import get_result
    from services import patient_corrections

    with open_app_context(context).database.write() as transaction:
        result_row = get_result(transaction.session, result)
        is_queued = patient_corrections.reinstate_result(
            transaction, result_row, get_os_user_name()
        )
    next_step = "will be analysed again" if is_queued else "is no longer stored; send it again"
    terminal.stdout_console.print(f"Reinstated. The study {next_step}.")


@patients.command()
def erase(
    context: Context,
    patient_id: Annotated[str, Argument(metavar="ID")],
    issuer: IssuerOption = "",
    yes: Annotated[bool, Option("--yes", help="Erase. Without it, only list the data.")] = False,
    ignore_conflicts: Annotated[
        bool,
        Option("--ignore-conflicts", help="Erase even if several people seem to share the ID."),
    ] = False,
) -> None:
    """Remove a patient's images, results and identity. This cannot be undone."""
    from cli.erasure import run_erasure

    patient = Patient(patient_id.strip(), issuer.strip())
    run_erasure(open_app_context(context), patient, yes, ignore_conflicts)


@alerts.command("list")
def list_alerts(context: Context) -> None:
    """List the objects to remove, and from where."""
    from db.withdrawals import list_open_alerts
    from services.patient_corrections import WITHDRAWAL_EXPLANATIONS

    database = open_app_context(context).database
    with database.read() as session:
        open_alerts = list_open_alerts(session)
        database.record_event(
            "results.listed",
            user=get_os_user_name(),
            results=[alert.result_id for alert in open_alerts],
        )
        for alert in open_alerts:
            result = alert.result
            terminal.stdout_console.print(f"Alert {alert.id}, result {result.id}", style="bold")
            for line in (
                WITHDRAWAL_EXPLANATIONS[alert.reason],
                f"Patient {result.patient_id}, study {result.study_uid}",
                f"Remove from {', '.join(alert.destinations)}:",
                *(f"  {result_object.sop_instance_uid}" for result_object in result.objects),
            ):
                terminal.stdout_console.print(terminal.replace_unprintable(f"  {line}"))
    if not open_alerts:
        terminal.stdout_console.print("No alerts.")


@alerts.command()
def close(context: Context, alert: Annotated[int, Argument(min=1, max=2**62)]) -> None:
    """Record that an alert's objects have been removed."""
    from services import patient_corrections

    with open_app_context(context).database.write() as transaction:
        patient_corrections.close_alert(transaction, alert, get_os_user_name())
    terminal.stdout_console.print(f"Alert {alert} is closed.")
