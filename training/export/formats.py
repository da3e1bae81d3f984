"""Writes the serving graph, with its calibration, in another runtime's format."""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import keras
import tensorflow as tf

from core.config.options import ExportFormat
from core.errors import SettingsError, require_extra
from models.backbones.layers import Tensor
from models.bundle import WEIGHTS_FILENAME, Bundle
from models.export import check_backend
from models.manifest import Calibration, Manifest
from models.network import Network
from training.export.description import (
    INPUT_NAME,
    SEGMENTATION_OUTPUT,
    SUITABILITY_OUTPUT,
    describe_bundle,
    describe_finding_outputs,
)

ONNX_OPSET = 17

ServingFunction = Callable[[Tensor], dict[str, Tensor]]


def export_bundle(bundle: Bundle, export_format: ExportFormat, output_path: Path) -> Path:
    """Write `bundle` to `output_path`, and return the path of its JSON description.

    Raises SettingsError if either path exists.
    """
    description_path = Path(f"{output_path}.json")
    if existing_paths := [path for path in (output_path, description_path) if path.exists()]:
        raise SettingsError(f"{existing_paths[0]}: exists already; choose another path")
    check_backend()
    write = _get_writer(export_format)
    network = Network.from_weights(bundle.manifest, bundle.directory / WEIGHTS_FILENAME)
    output_path.parent.mkdir(parents=True, exist_ok=True)
    write(
        graph := network.build_serving_graph(),
        _build_serving_function(graph, bundle.manifest),
        output_path,
    )
    description_path.write_text(
        json.dumps(describe_bundle(bundle), indent=2) + "\n", encoding="utf-8"
    )
    return description_path


def _build_serving_function(graph: keras.Model, manifest: Manifest) -> ServingFunction:
    def serve(images: Tensor) -> dict[str, Tensor]:
        logits, heat_maps, *outlines = graph(images, training=False)
        outputs: dict[str, Tensor] = {}
        for column, (name, finding) in enumerate(manifest.findings.items()):
            log_odds = _compute_log_odds(finding.calibration, logits[:, column])
            # An unvalidated finding has one output name, so zip drops its heat map.
            values = tf.sigmoid(log_odds), heat_maps[..., column]
            outputs |= zip(describe_finding_outputs(name, finding), values, strict=False)
        if manifest.unsuitable:
            outputs[SUITABILITY_OUTPUT] = tf.sigmoid(logits[:, -1])
        if manifest.head.outlines:
            outputs[SEGMENTATION_OUTPUT] = tf.sigmoid(outlines[0])
        return outputs

    return serve


def _compute_log_odds(calibration: Calibration, logits: Tensor) -> Tensor:
    """`Calibration.compute_log_odds`, as operations of the exported graph."""
    excess = tf.nn.relu(logits - calibration.breakpoint)
    return calibration.slope * (logits - calibration.saturation * excess) + calibration.intercept


def _get_writer(
    export_format: ExportFormat,
) -> Callable[[keras.Model, ServingFunction, Path], None]:
    if export_format is ExportFormat.ONNX:
        with require_extra("export"):
            import tf2onnx  # noqa: F401 - fail before the network is built
    return {"onnx": _write_onnx, "litert": _write_litert, "savedmodel": _write_saved_model}[
        export_format
    ]


def _build_input_signature(graph: keras.Model, batch_size: int | None) -> list[Any]:
    return [tf.TensorSpec((batch_size, *graph.input.shape[1:]), name=INPUT_NAME)]


def _write_saved_model(
    graph: keras.Model, serve: ServingFunction, output_path: Path, batch: int | None = None
) -> None:
    module = tf.Module()
    module.weights = [variable.value for variable in graph.variables]
    function = tf.function(serve, _build_input_signature(graph, batch), autograph=False)
    tf.saved_model.save(module, str(output_path), signatures={"serving_default": function})


def _write_litert(graph: keras.Model, serve: ServingFunction, output_path: Path) -> None:
    with tempfile.TemporaryDirectory() as saved_model_directory:
        _write_saved_model(graph, serve, Path(saved_model_directory), batch=1)
        output_path.write_bytes(
            tf.lite.TFLiteConverter.from_saved_model(saved_model_directory).convert()
        )


def _write_onnx(graph: keras.Model, serve: ServingFunction, output_path: Path) -> None:
    import tf2onnx

    function, signature = tf.function(serve, autograph=False), _build_input_signature(graph, None)
    model, _ = tf2onnx.convert.from_function(function, signature, opset=ONNX_OPSET)
    output_path.write_bytes(model.SerializeToString())
