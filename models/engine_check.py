"""Runs an engine on a bundle's reference inputs, to check its outputs or to measure its speed."""

import statistics
import time
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.domain.findings import Float32Array
from core.errors import BundleError
from models.engines import Engine, ModelOutputs
from models.reference import ExpectedOutputs, compute_deviations

TIMED_BATCH_COUNT = 5


class Agreement(NamedTuple):
    """An engine's largest deviation from the reference outputs, and the limit for it."""

    deviation: float
    tolerance: float


def check_engine(engine: Engine, inputs: Float32Array, expected: ExpectedOutputs) -> Agreement:
    """Compare `engine` with `expected` for the two `inputs`, at each batch size and batch index.

    This also compiles and warms up each batch size. Raises BundleError if an output deviates by
    more than `expected.tolerance`.
    """
    max_deviation = 0.0
    for batch_size in sorted({1, engine.batch_size}):
        for indices in _build_batch_indices(batch_size):
            expected_rows = ModelOutputs(
                *(array[indices] for array in expected.outputs if array is not None)
            )
            for name, rows in compute_deviations(engine(inputs[indices]), expected_rows).items():
                if rows.max() > expected.tolerance:
                    raise BundleError(
                        f"{engine.name} disagrees with the reference outputs: {name} deviate by "
                        f"{rows.max():.2g} (tolerance {expected.tolerance:.2g}) "
                        f"at index {rows.argmax()} of a batch of {batch_size}"
                    )
                max_deviation = max(max_deviation, float(rows.max()))
    return Agreement(max_deviation, expected.tolerance)


def measure_seconds_per_image(engine: Engine, inputs: Float32Array) -> float:
    """Return the median inference time per image, in full batches of `inputs`."""
    batch = inputs[np.arange(engine.batch_size) % len(inputs)]
    durations = []
    for _ in range(TIMED_BATCH_COUNT):
        started_at = time.perf_counter()
        engine(batch)
        durations.append(time.perf_counter() - started_at)
    return statistics.median(durations) / engine.batch_size


def _build_batch_indices(batch_size: int) -> list[NDArray[np.intp]]:
    """Return batches of input indices, 0 or 1: one for each bit of the row number, and an inverse.

    Every row gets both inputs, and any two rows get different inputs in some batch, so an engine
    that swaps, mixes or repeats rows is detected.
    """
    rows = np.arange(batch_size)
    batches = [rows >> bit & 1 for bit in range(max((batch_size - 1).bit_length(), 1))]
    return [*batches, 1 - batches[0]]
