"""Compare each stage's throughput in the published recipes with `keras.Model.fit` as the baseline.

python -m benchmarks.training_speed DATA_DIRECTORY
"""

import itertools
import multiprocessing
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.progress import Progress

from core.domain.findings import Float32Array
from models.preprocess import preprocess_image
from training import pipeline
from training.data.dataset import Dataset
from training.fitting.freezing import freeze_layers
from training.fitting.loop import TrainingLoop
from training.fitting.stage_trainer import OPTIMIZERS
from training.recipe import Stage
from training.recipe_file import RecipeFile

RECIPES_AND_DATASETS = [
    (RecipeFile("transfer-densenet121"), "cxr-covid"),
    (RecipeFile("cxr-dnn", {"backbone": "efficientnet-b0"}), "cxr-covid"),
    (RecipeFile("small-cnn"), "cxr-covid"),
    (RecipeFile("inception-cv"), "cxr-covid"),
    (RecipeFile("paediatric-densenet121"), "cxr-paediatric"),
]
IMAGES_PER_REPETITION = 128
REPETITION_COUNT = 3

Workload = Callable[[], object]
WorkloadFactory = Callable[[TrainingLoop, Stage, int], Workload]
_workloads: list[Workload] = []
"""In a worker process, its one workload."""


def create_lungward_workload(loop: TrainingLoop, stage: Stage, step_count: int) -> Workload:
    """Return a function that runs `step_count` steps of Lungward's training loop."""
    trainer = loop.create_trainer(stage)
    return lambda: [loop.run_step(stage, trainer) for _ in range(step_count)]


def create_keras_workload(loop: TrainingLoop, stage: Stage, step_count: int) -> Workload:
    """Return a function that runs `step_count` steps of `keras.Model.fit`.

    It uses Lungward's augmented batches, which are faster than Keras's augmentation layers.
    """

    def generate_batches() -> Iterator[tuple[Float32Array, Float32Array, Float32Array]]:
        for batch in map(loop.training_batches.get_training_batch, itertools.count()):
            inputs = [preprocess_image(image, loop.recipe.preprocessing) for image in batch.images]
            yield np.stack(inputs), batch.targets, batch.weights

    freeze_layers(loop.network, stage)
    model = loop.network.model
    optimizer = OPTIMIZERS[loop.recipe.fit.optimizer](stage.learning_rate)
    model.compile(optimizer, loop.objective.compute_loss)
    return lambda: model.fit(
        generate_batches(), steps_per_epoch=step_count, shuffle=False, verbose=0
    )


def initialise_worker(
    create_workload: WorkloadFactory, recipe_file: RecipeFile, data_path: Path, stage: Stage
) -> None:
    """Create this process's workload, and run it once as a warm-up."""
    recipe = recipe_file.load()
    progress = Progress(console=Console(quiet=True), disable=True)
    images = Dataset.read([data_path], recipe, progress).assign_splits(recipe)
    with tempfile.TemporaryDirectory() as directory:
        loop = pipeline.prepare_loop(recipe, images, Path(directory), progress)
    _workloads.append(create_workload(loop, stage, IMAGES_PER_REPETITION // recipe.fit.batch_size))
    _workloads[0]()


def time_workload() -> float:
    """Run this process's workload once, and return its throughput in images per second."""
    start_time = time.perf_counter()
    _workloads[0]()
    return IMAGES_PER_REPETITION / (time.perf_counter() - start_time)


def measure_throughputs(recipe_file: RecipeFile, data_path: Path, stage: Stage) -> list[float]:
    """Return the median images per second of Lungward and of Keras, from interleaved runs.

    They run in separate processes, because the baseline uses TensorFlow's default allocator.
    """
    create_worker = partial(ProcessPoolExecutor, 1, multiprocessing.get_context("spawn"))
    with create_worker() as lungward_worker, create_worker() as keras_worker:
        factories = {lungward_worker: create_lungward_workload, keras_worker: create_keras_workload}
        futures = []
        for worker, factory in factories.items():
            os.environ["TF_CPU_ALLOCATOR_USE_BFC"] = str(worker is lungward_worker).lower()
            futures.append(worker.submit(initialise_worker, factory, recipe_file, data_path, stage))
        for future in futures:
            future.result()
        repetitions = [
            [worker.submit(time_workload).result() for worker in factories]
            for _ in range(REPETITION_COUNT)
        ]
    return [statistics.median(throughputs) for throughputs in zip(*repetitions, strict=True)]


def main(data_directory: str) -> None:
    print("Recipe | stage | Lungward | Keras | ratio")
    for recipe_file, dataset_name in RECIPES_AND_DATASETS:
        data_path = Path(data_directory, dataset_name)
        for stage_number, stage in enumerate(recipe_file.load().fit.stages, start=1):
            lungward_rate, keras_rate = measure_throughputs(recipe_file, data_path, stage)
            print(
                f"{recipe_file.name_or_path} | {stage_number} | {lungward_rate:.0f} | "
                f"{keras_rate:.0f} | {lungward_rate / keras_rate:.1f}"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
