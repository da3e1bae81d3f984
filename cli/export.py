"""`lungward export`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from cli import terminal
from cli.evaluate import BundleArgument
from core.config.options import ExportFormat
from core.errors import require_extra


def export(
    bundle: BundleArgument,
    export_format: Annotated[ExportFormat, Option("--format")],
    out: Annotated[Path, Option(help="The new file, or for savedmodel the new directory.")],
) -> None:
    """Write a bundle for another runtime, with a description of its input and outputs."""
    from models.bundle import Bundle

    source_bundle = Bundle.open(bundle)
    with require_extra("export"):
        from training.export import formats
    with terminal.stderr_console.status("Exporting"):
        description_path = formats.export_bundle(source_bundle, export_format, out)
    terminal.stdout_console.print(f"Wrote {out} and {description_path}")
