"""Inference engines for a bundle's graph: OpenVINO on a CPU, Keras on a GPU."""

from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np

from core.config.options import Precision
from core.domain.findings import Float32Array
from models.bundle import WEIGHTS_FILENAME, Bundle

CT_BATCH_SIZE = 16


class ModelOutputs(NamedTuple):
    logits: Float32Array
    """Shape (image, output)."""
    heat_maps: Float32Array
    """Shape (image, row, column, output)."""
    mask_logits: Float32Array | None = None
    """Segmentation logits, if the model has any: (image, row, column, lung or opacity)."""


class Engine(Protocol):
    """Maps a batch of preprocessed images to the model's outputs."""

    name: str
    precision: str
    batch_size: int
    """Preferred number of images per call."""

    def __call__(self, images: Float32Array) -> ModelOutputs: ...


class OpenVinoEngine:
    """Runs the exported graph on the CPU."""

    name = "openvino-cpu"
    batch_size = 1

    def __init__(self, graph: Path | Any, precision: Precision = Precision.F32) -> None:
        """Compile `graph`, which is a file or an `openvino.Model`."""
        import openvino

        self.precision = precision.value
        # By default OpenVINO uses bf16 on some CPUs, so results would vary by machine.
        options = {"PERFORMANCE_HINT": "LATENCY", "INFERENCE_PRECISION_HINT": "f32"}
        options["ENABLE_CPU_PINNING"] = "NO"  # otherwise all workers pin the same cores
        self._request = openvino.Core().compile_model(graph, "CPU", options).create_infer_request()

    def __call__(self, images: Float32Array) -> ModelOutputs:
        # The graph is compiled for one image: a fixed shape is the fastest on a CPU.
        results = [self._request.infer(image[np.newaxis]).to_tuple() for image in images]
        return ModelOutputs(*map(np.concatenate, zip(*results, strict=True)))


class KerasEngine:
    """Runs the weights in float32, compiled by XLA, on a GPU if the backend finds one."""

    precision = "f32"

    def __init__(self, bundle: Bundle) -> None:
        import keras

        from models import accelerator
        from models.network import Network

        self.name = f"{keras.backend.backend()}-{'gpu' if accelerator.has_gpu() else 'cpu'}"
        self.batch_size = CT_BATCH_SIZE if bundle.manifest.is_ct else 1
        accelerator.disable_tf32()
        network = Network.from_weights(bundle.manifest, bundle.directory / WEIGHTS_FILENAME)
        self._run_graph = accelerator.compile_model(network.build_serving_graph())

    def __call__(self, images: Float32Array) -> ModelOutputs:
        starts = range(0, len(images), self.batch_size)
        results = [self._infer_batch(images[start : start + self.batch_size]) for start in starts]
        return ModelOutputs(*map(np.concatenate, zip(*results, strict=True)))

    def _infer_batch(self, images: Float32Array) -> list[Float32Array]:
        # XLA compiles each batch size separately, and only 1 and batch_size are checked at start.
        padding_count = 0 if len(images) == 1 else self.batch_size - len(images)
        padded = np.pad(images, [(0, padding_count), (0, 0), (0, 0), (0, 0)])
        return [output[: len(images)] for output in self._run_graph(padded)]
