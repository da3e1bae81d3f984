"""`lungward analyze`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option

from cli import terminal
from cli.command_context import load_command_settings
from core.config.options import Device
from core.domain.study import RESEARCH_USE_NOTICE
from core.errors import PermanentError


def analyze(
    context: Context,
    paths: Annotated[list[Path], Argument(help="DICOM, PNG or JPEG files, or directories.")],
    out: Annotated[
        Path | None, Option(help="Write captures and reports to this directory.")
    ] = None,
    as_json: Annotated[
        bool, Option("--json", help="Print one JSON object for each study.")
    ] = False,
    model: Annotated[
        str | None, Option(help="A bundle directory or shipped name. Applies to its modality.")
    ] = None,
    device: Annotated[Device | None, Option(help="Overrides the `device` setting.")] = None,
) -> None:
    """Analyse files, with no PACS or database. Exits with 1 if a file could not be read."""
    from analysis.file_discovery import find_files, group_into_studies
    from analysis.study_pool import submit_studies
    from cli.analyze_output import write_and_print_study
    from models.classifier_set import ClassifierSet

    settings = load_command_settings(context, required=False)
    classifiers = ClassifierSet.from_settings(settings, device)
    if model:
        classifiers = classifiers.with_bundle(model)
    write_result = None
    if out:
        from analysis.output.file_writer import ResultWriter

        write_result = ResultWriter(out, settings).write
    with terminal.create_progress_bars() as progress:
        files = progress.track(list(find_files(paths)), description="Reading headers")
        studies, skipped_paths = group_into_studies(files, set(paths))
        for path in skipped_paths:
            terminal.stderr_console.print(
                terminal.replace_unprintable(f"{path}: skipped, not an image")
            )
        if not studies:
            raise PermanentError(f"no images in {', '.join(map(str, paths))}")
        tracked_studies = progress.track(studies, description="Analysing")
        futures = submit_studies(studies, classifiers)
        succeeded = [
            write_and_print_study(study_files, future, write_result, as_json=as_json)
            for study_files, future in zip(tracked_studies, futures, strict=True)
        ]
    if not as_json:
        terminal.stdout_console.print(RESEARCH_USE_NOTICE, style="dim")
    raise Exit(0 if all(succeeded) else 1)
