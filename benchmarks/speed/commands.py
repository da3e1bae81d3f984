"""Benchmarks of inference alone, and of commands from start to exit."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

import numpy as np

from analysis.image_io import read_image
from benchmarks.speed.nodes import REFERENCE_COMMAND, BenchmarkEnvironment
from benchmarks.speed.timing import (
    TableRow,
    build_speedup_row,
    format_distribution,
    make_timer,
    measure_interleaved,
)
from core.config.settings import Settings
from models.bundle import Bundle
from models.engine_selection import select_engine
from models.preprocess import preprocess_image
from tests.support.command import LUNGWARD
from tests.support.radiographs import CHEST_PATH
from tests.support.requirements import REPOSITORY, require_shared_data

DIRECTORY_FILE_COUNT = 1000


def measure_inference_latency(environment: BenchmarkEnvironment) -> Iterator[TableRow]:
    """Time the inference engine on one X-ray, against Grad-CAM under `tf.function`."""
    from benchmarks.gradient_tape import build_reference_grad_cam, load_shipped_network

    network, preprocessing = load_shipped_network("chest-xray")
    image = preprocess_image(read_image(CHEST_PATH).image, preprocessing)[np.newaxis]
    engine = select_engine(Bundle.open("chest-xray"), Settings().device).engine
    samples = measure_interleaved(
        100,
        *(
            make_timer(partial(function, image))
            for function in (engine, build_reference_grad_cam(network))
        ),
    )
    yield build_speedup_row(
        "Probability and heat map for one image, against `tf.function`", *samples
    )


def measure_directory_analysis(environment: BenchmarkEnvironment) -> Iterator[TableRow]:
    """Time `lungward analyze` on a directory of JPEG files, against a `tf.function` loop."""
    image_directory = environment.create_directory()
    for path in sorted((require_shared_data("cxr-covid") / "images").iterdir())[
        :DIRECTORY_FILE_COUNT
    ]:
        path.copy_into(image_directory)
    commands = (
        [LUNGWARD, "analyze", image_directory, "--json"],
        [*REFERENCE_COMMAND, "predict", image_directory],
    )
    run = partial(subprocess.run, cwd=REPOSITORY, check=True, capture_output=True)
    samples = measure_interleaved(
        2, *(make_timer(partial(run, command)) for command in commands), warm_up_count=0
    )
    yield build_speedup_row(
        f"`analyze` of {DIRECTORY_FILE_COUNT:,} JPEG files, against a `tf.function` loop",
        *samples,
    )


def measure_small_commands(environment: BenchmarkEnvironment) -> Iterator[TableRow]:
    """Time `--help`, `history` and `status`, and the import of their libraries alone."""
    imports = [sys.executable, "-c", "import pydantic_settings, sqlalchemy.orm, structlog, typer"]
    commands = {
        f"`lungward {argument}`": [LUNGWARD, argument]
        for argument in ("--help", "history", "status")
    }
    commands["Importing their libraries alone"] = imports
    with environment.create_installation() as installation:
        run = partial(subprocess.run, cwd=installation.directory, check=True, capture_output=True)
        samples = measure_interleaved(
            15, *(make_timer(partial(run, command)) for command in commands.values())
        )
    for label, seconds in zip(commands, samples, strict=True):
        yield label, format_distribution(seconds), "", ""
