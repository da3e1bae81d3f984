"""Prints the result of one study for `lungward analyze`."""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path

from analysis.exclusions import ExclusionCode
from analysis.pipeline import Analysis
from cli import terminal
from core.domain import report_text
from core.domain.study import Outcome, Status, Study
from core.errors import BundleError
from core.logging import describe_error


def write_and_print_study(
    files: list[Path],
    future: Future[Analysis],
    write_result: Callable[[Analysis], list[Path]] | None,
    *,
    as_json: bool,
) -> bool:
    """Wait for the analysis of one study's `files`, pass it to `write_result`, and print it.

    Return False if the analysis failed or a file is unreadable. An image that is excluded for
    another reason is not an error. `OSError` and `BundleError` propagate.
    """
    try:
        analysis = future.result()
        written_paths = write_result(analysis) if write_result else []
    except OSError, BundleError:
        raise  # An output directory or bundle error would affect every other study too.
    except Exception as error:  # One study's failure must not stop the others.
        terminal.print_error(f"{files[0]}: {describe_error(error)}")
        if as_json:
            _print_json(Outcome(Status.FAILED, Study(), describe_error(error)), files)
        return False

    unreadable_files = [
        file
        for file, exclusion in analysis.exclusions.items()
        if exclusion.code is ExclusionCode.UNREADABLE
    ]
    for file in unreadable_files:
        terminal.print_error(f"{file}: {analysis.exclusions[file].message}")
    if as_json:
        _print_json(
            analysis.outcome,
            files,
            left_out={
                str(file): exclusion.message for file, exclusion in analysis.exclusions.items()
            },
            notes=analysis.all_notes,
            written=[*map(str, written_paths)],
        )
    elif len(unreadable_files) < len(files):
        _print_text(analysis, files, written_paths)
    return not unreadable_files


def _print_json(outcome: Outcome, files: list[Path], **extra_fields: object) -> None:
    print(
        json.dumps({**outcome.as_json(), "files": [*map(str, files)], **extra_fields}), flush=True
    )


def _print_text(analysis: Analysis, files: list[Path], written_paths: list[Path]) -> None:
    lines = [f"Not analysed: {analysis.outcome.reason}"]
    if analysis.model:
        lines = [
            *report_text.describe_findings(analysis.findings),
            *analysis.all_notes,
            report_text.NOT_ASSESSED_NOTE,
        ]
        names_by_reason = defaultdict(list)
        for file, exclusion in analysis.exclusions.items():
            names_by_reason[exclusion.message].append(file.name)
        lines += [
            f"Left out {_summarise_names(names)}: {reason}"
            for reason, names in names_by_reason.items()
        ]
    terminal.stdout_console.print(
        terminal.replace_unprintable(_summarise_names(files)), style="bold"
    )
    for line in [*lines, *(f"Wrote {path}" for path in written_paths)]:
        terminal.stdout_console.print(f"  {terminal.replace_unprintable(line)}")


def _summarise_names(names: Sequence[object]) -> str:
    return f"{names[0]} and {len(names) - 1} more" if len(names) > 1 else str(names[0])
