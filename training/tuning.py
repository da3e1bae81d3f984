"""Search a recipe's `[search]` table with Keras Tuner's Hyperband, on the validation split."""

import contextlib
import io
import json
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import keras_tuner
from keras_tuner.errors import FatalError
from rich.progress import Progress

from core.errors import SettingsError
from training import pipeline
from training.data.dataset import Dataset
from training.data.duplicates import ImagesBySample
from training.fitting.schedule import compute_monitor_score
from training.fitting.stage_trainer import DivergedError
from training.recipe import Recipe
from training.recipe_file import ALL_STAGE_EPOCHS_KEY, RecipeFile

UNSEARCHABLE_KEYS = ("data", "classes", "findings", "unsuitable", "preprocessing", "fit.monitor")
REDUCTION_FACTOR = 3
"""Each Hyperband round divides the number of trials, and multiplies their epochs, by this."""

Overrides = dict[str, object]


@dataclass(frozen=True)
class Trial:
    """The result of training with one combination of searched values."""

    overrides: Overrides
    epochs: int
    cost: float
    """The best epoch's `fit.monitor`, negated unless it is the loss. Infinite after divergence."""


def tune_recipe(
    recipe_file: RecipeFile, dataset: Dataset, output_directory: Path, progress: Progress
) -> list[Trial]:
    """Run the search and return the trials that did not diverge, best first.

    A trial gets at most the epochs of the recipe's longest stage. Results are cached in
    `output_directory`, so repeating the call resumes the search. Raise DivergedError if every
    trial diverges.
    """
    recipe = recipe_file.load()
    max_epochs = max(stage.epochs for stage in recipe.fit.stages)
    _check_search_space(recipe_file, max_epochs)
    images = dataset.assign_splits(recipe)

    def run_trial(overrides: Overrides, epochs: int) -> Trial:
        progress.console.print(f"Trial with {epochs} epochs: {overrides}")
        trial_recipe = recipe_file.with_overrides(overrides | {ALL_STAGE_EPOCHS_KEY: epochs}).load()
        cost = _compute_cost(trial_recipe, images, output_directory, progress)
        return Trial(overrides, epochs, cost)

    fingerprint = pipeline.compute_run_fingerprint(recipe, images)
    trials = _run_hyperband(
        recipe, max_epochs, run_trial, output_directory / f"search-{fingerprint}"
    )
    # In a small search space, Keras Tuner stops during its first and shortest round. Continue
    # the successive halving here until the best trials have run for `max_epochs`.
    while (round_epochs := max(trial.epochs for trial in trials)) < max_epochs:
        candidates = _rank_trials([trial for trial in trials if trial.epochs == round_epochs])
        promoted = candidates[: max(2, math.ceil(len(candidates) / REDUCTION_FACTOR))]
        next_epochs = min(REDUCTION_FACTOR * round_epochs, max_epochs)
        trials += [run_trial(trial.overrides, next_epochs) for trial in promoted]
    return _rank_trials(trials)


def _run_hyperband(
    recipe: Recipe,
    max_epochs: int,
    run_trial: Callable[[Overrides, int], Trial],
    state_directory: Path,
) -> list[Trial]:
    # A Keras Tuner choice accepts only scalars of one type, so the values are encoded as JSON.
    search_space = keras_tuner.HyperParameters()
    for key, values in recipe.search.items():
        search_space.Choice(key, list(dict.fromkeys(map(json.dumps, values))))

    def decode_trial(trial: Any) -> tuple[Overrides, int]:
        values = trial.hyperparameters.values
        return {key: json.loads(values[key]) for key in recipe.search}, values["tuner/epochs"]

    class RecipeTuner(keras_tuner.Hyperband):  # type: ignore[misc]
        def run_trial(self, trial: Any, **_: Any) -> float:
            try:
                return run_trial(*decode_trial(trial)).cost
            except Exception as error:  # Keras Tuner suppresses all exceptions but FatalError
                raise FatalError from error

    with contextlib.redirect_stdout(io.StringIO()), _unwrap_fatal_errors():
        tuner = RecipeTuner(
            max_epochs=max_epochs,
            factor=REDUCTION_FACTOR,
            hyperparameters=search_space,
            seed=recipe.fit.seed + 1,  # Keras Tuner treats 0 as "no seed"
            directory=state_directory.parent,
            project_name=state_directory.name,
        )
        tuner.search(verbose=0)
    return [Trial(*decode_trial(trial), trial.score) for trial in tuner.oracle.trials.values()]


def _compute_cost(
    recipe: Recipe, images: ImagesBySample, output_directory: Path, progress: Progress
) -> float:
    """Train `recipe` and return its `Trial.cost`, which is cached in a file for resumption."""
    cache_path = output_directory / f"{pipeline.compute_run_fingerprint(recipe, images)}.cost"
    if cache_path.exists() and (cached_cost := cache_path.read_text()):
        return float(cached_cost)
    monitor = recipe.fit.monitor
    loop = pipeline.prepare_loop(recipe, images, output_directory, progress)
    try:
        metric, negated_loss = max(compute_monitor_score(epoch, monitor) for epoch in loop.run())
        cost = -negated_loss if monitor == "loss" else -metric
    except DivergedError as error:
        progress.console.print(str(error))
        cost = math.inf
    cache_path.write_text(str(cost))
    loop.checkpoint.delete()
    return cost


def _rank_trials(trials: list[Trial]) -> list[Trial]:
    if not (finite_trials := [trial for trial in trials if math.isfinite(trial.cost)]):
        raise DivergedError("every trial diverged: search lower learning rates")
    return sorted(finite_trials, key=lambda trial: (trial.cost, -trial.epochs))


@contextlib.contextmanager
def _unwrap_fatal_errors() -> Iterator[None]:
    try:
        yield
    except FatalError as wrapper:
        raise wrapper.__cause__ or wrapper from None


def _check_search_space(recipe_file: RecipeFile, max_epochs: int) -> None:
    """Validate every searched value first, so that an invalid one does not fail hours later."""
    if not (search_space := recipe_file.load().search):
        raise SettingsError(f"{recipe_file.name_or_path}: the recipe has no [search] table")
    if max_epochs < REDUCTION_FACTOR:
        raise SettingsError(f"a search requires a stage of at least {REDUCTION_FACTOR} epochs")
    for key, values in search_space.items():
        if key.startswith(UNSEARCHABLE_KEYS):
            raise SettingsError(f"search: {key} cannot vary, as trials would not be comparable")
        for value in values:
            recipe_file.with_overrides({key: value}).load()
