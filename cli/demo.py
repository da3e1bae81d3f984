"""`lungward demo`."""

from pathlib import Path
from typing import Annotated

from typer import Option


def demo(
    out: Annotated[Path, Option(help="The output directory.")] = Path("demo-output"),
) -> None:
    """Send sample studies from a mock PACS to a temporary service, and show the results."""
    from cli.demo_run import run_demo

    run_demo(out)
