"""`lungward train`, `cross-validate`, `compare` and `tune`.

Typer derives command and option names from the function and parameter names.
"""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from cli import metric_tables, terminal
from core.errors import require_extra

if TYPE_CHECKING:
    from training.recipe_file import RecipeFile

RecipeArgument = Annotated[
    str, Argument(metavar="RECIPE", help="A recipe file, or a shipped recipe's name.")
]
DataOption = Annotated[
    list[Path],
    Option(help="A CSV manifest, or a directory with one subdirectory per class. May be repeated."),
]
OutputDirectoryOption = Annotated[
    Path, Option("--out", help="The output directory for the bundles and reports.")
]
BundleDirectoryOption = Annotated[
    Path, Option("--out", help="The output directory for the new bundle.")
]
EpochsOption = Annotated[
    int | None, Option(min=1, help="The number of epochs of every stage. Overrides the recipe.")
]
OverridesOption = Annotated[
    list[str] | None,
    Option("--set", metavar="KEY=VALUE", help="Overrides a recipe key. May be repeated."),
]
VersionOption = Annotated[
    str | None, Option(help="The new bundle's version.", show_default="the date and time")
]
ReportSplitOption = Annotated[
    Literal["test", "val"],
    Option("--report-on", help="The split to evaluate on. Use val during model selection."),
]


def train(
    recipe_name: RecipeArgument,
    data: DataOption,
    output_directory: BundleDirectoryOption,
    epochs: EpochsOption = None,
    assignments: OverridesOption = None,
    version: VersionOption = None,
    report_split: ReportSplitOption = "test",
) -> None:
    """Train a model bundle and report on it. After an interruption, the same command resumes."""
    from models.bundle import Bundle
    from training.data.dataset import Dataset

    file = create_recipe_file(recipe_name, epochs, assignments)
    recipe = file.with_overrides({"version": version} if version else {}).load()
    with terminal.create_progress_bars() as progress:
        dataset = Dataset.read(data, recipe, progress)
        with require_extra("train"):
            from training import runs
        summary = runs.train_and_report(recipe, dataset, output_directory, report_split, progress)
    metric_tables.print_findings(Bundle.open(output_directory.resolve()).manifest)
    terminal.stdout_console.print(f"Wrote {output_directory}")
    metric_tables.print_summary(summary, runs.get_report_directory(output_directory))


def cross_validate(
    recipe_name: RecipeArgument,
    data: DataOption,
    output_directory: OutputDirectoryOption,
    fold_count: Annotated[int, Option("--folds", min=2, help="The number of folds.")] = 5,
    epochs: EpochsOption = None,
    assignments: OverridesOption = None,
) -> None:
    """Train a recipe once for each fold of the patients, and report on all folds together."""
    from training.data.dataset import Dataset

    recipe = create_recipe_file(recipe_name, epochs, assignments).load()
    with terminal.create_progress_bars() as progress:
        dataset = Dataset.read(data, recipe, progress)
        with require_extra("train"):
            from training import runs
        summary = runs.cross_validate(recipe, dataset, fold_count, output_directory, progress)
    metric_tables.print_summary(summary, output_directory)


def compare(
    recipe_name: RecipeArgument,
    data: DataOption,
    output_directory: OutputDirectoryOption,
    backbones: Annotated[
        list[str], Option("--backbone", help="A backbone to compare. May be repeated.")
    ],
    epochs: EpochsOption = None,
    assignments: OverridesOption = None,
    report_split: ReportSplitOption = "val",
) -> None:
    """Train one recipe with several backbones, and compare their metrics."""
    from training.data.dataset import Dataset

    file = create_recipe_file(recipe_name, epochs, assignments)
    recipes = {
        backbone: file.with_overrides({"backbone": backbone}).load() for backbone in backbones
    }
    with terminal.create_progress_bars() as progress:
        dataset = Dataset.read(data, recipes[backbones[0]], progress)
        with require_extra("train"):
            from training import pipeline, runs
        for recipe in recipes.values():  # fail on missing weights before any training starts
            pipeline.find_pretrained_weights(recipe)
        summaries = {
            backbone: runs.train_and_report(
                recipes[backbone], dataset, output_directory / backbone, report_split, progress
            )
            for backbone in progress.track(recipes, description="Backbones")
        }
    metric_tables.print_comparison(summaries)
    terminal.stdout_console.print(
        f"Wrote a bundle and a report for each backbone to {output_directory}"
    )


def tune(
    recipe_name: RecipeArgument,
    data: DataOption,
    output_directory: OutputDirectoryOption,
    epochs: EpochsOption = None,
    assignments: OverridesOption = None,
) -> None:
    """Search the values that a recipe lists under `search`, with Hyperband."""
    from training.data.dataset import Dataset
    from training.recipe_file import format_toml_value

    file = create_recipe_file(recipe_name, epochs, assignments)
    recipe = file.load()
    with terminal.create_progress_bars() as progress:
        dataset = Dataset.read(data, recipe, progress)
        with require_extra("train"):
            from training import tuning
        trials = tuning.tune_recipe(file, dataset, output_directory, progress)
    rows = [
        [
            f"{abs(trial.cost):.4f}",
            str(trial.epochs),
            *map(format_toml_value, trial.overrides.values()),
        ]
        for trial in trials
    ]
    header = [f"Validation {recipe.fit.monitor}", "Epochs", *recipe.search]
    metric_tables.print_table(header, rows, leaky=recipe.data.is_leaky)
    best_overrides = file.with_overrides(trials[0].overrides).overrides
    options = (
        f"--set {shlex.quote(f'{key}={format_toml_value(value)}')}"
        for key, value in best_overrides.items()
    )
    command = f"lungward train {shlex.quote(recipe_name)}"
    terminal.stdout_console.print(f"To train the best trial: {command}", *options, "...")


def create_recipe_file(name: str, epochs: int | None, assignments: list[str] | None) -> RecipeFile:
    """Return the recipe `name` with the overrides of `--set` (`assignments`) and `--epochs`."""
    from training.recipe_file import ALL_STAGE_EPOCHS_KEY, RecipeFile, parse_overrides

    epoch_override = {ALL_STAGE_EPOCHS_KEY: epochs} if epochs else {}
    return RecipeFile(name, parse_overrides(assignments or ()) | epoch_override)
