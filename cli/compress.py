"""`lungward compress`."""

from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option

from cli import terminal
from cli.calibrate import SplitOption
from cli.evaluate import BundleArgument, DataOverridesOption
from cli.train import DataOption, VersionOption
from core.config.options import Precision
from core.errors import require_extra

COLUMNS = [
    "",
    "CPU graph, MB",
    "Of float32",
    "Zipped MB",
    "ms an image",
    "AUC",
    "Calls that differ",
]


def compress(
    bundle: BundleArgument,
    data: DataOption,
    out: Annotated[Path, Option(help="The directory for the new bundle.")],
    precision: Annotated[
        Precision, Option(help="Precision of the CPU graph.")
    ] = Precision.INT8_WEIGHTS,
    prune: Annotated[
        float, Option(min=0, max=0.95, help="Fraction of each large layer's weights to prune.")
    ] = 0,
    recipe: Annotated[
        str | None,
        Option(help="Recipe for fine-tuning after pruning.", show_default="the bundle's name"),
    ] = None,
    epochs: Annotated[int, Option(min=1, help="Fine-tuning epochs after pruning.")] = 1,
    split: SplitOption = None,
    version: VersionOption = None,
    changes: DataOverridesOption = None,
) -> None:
    """Make a bundle smaller, unless that changes its predictions on your validation images."""
    from models.bundle import Bundle
    from training.recipe_file import (
        RecipeFile,
        build_evaluation_data_plan,
        create_timestamp_version,
        parse_overrides,
    )

    if precision is Precision.F32 and not prune:
        raise BadParameter("with --precision f32 and no --prune there is nothing to do")
    if prune and split:
        raise BadParameter(
            "--prune uses the train and val splits, so it cannot be combined with --split"
        )
    original = Bundle.open(bundle)
    overrides = parse_overrides(changes or ())
    with require_extra("compress"):
        from training.compress.pipeline import Compression, PruningOptions

    pruning = None
    if prune:
        pruning = PruningOptions(
            prune, RecipeFile(recipe or original.manifest.name, overrides).load(), epochs
        )
    plan = pruning.recipe.data if pruning else build_evaluation_data_plan(overrides)
    with terminal.create_progress_bars() as progress:
        compression = Compression(
            original, version or create_timestamp_version(), precision, out, progress
        )
        comparison = compression.build_and_compare(data, plan, split, pruning)
    terminal.stdout_console.print(f"On {comparison.image_count} validation images:")
    terminal.print_table([COLUMNS, *comparison.format_rows()])
    compression.publish(comparison)
    terminal.stdout_console.print(f"Wrote version {compression.manifest.version} to {out}")
