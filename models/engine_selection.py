"""Selects the engine for a bundle and a device, and checks it before its first use."""

import ctypes
import logging
from typing import NamedTuple

from core.config.options import Device, Precision
from core.domain.findings import format_model_label
from core.errors import BundleError, get_first_line
from models.bundle import GRAPH_FILENAME, Bundle
from models.engine_check import Agreement, check_engine
from models.engines import Engine, KerasEngine, OpenVinoEngine
from models.reference import read_or_compute_reference, read_reference

# The services' log handler prints both levels. Without a handler, Python prints only warnings.
logger = logging.getLogger(__name__)
logger.setLevel(logging.INFO)


class EngineSelection(NamedTuple):
    """An engine that is ready for use, and why it was selected."""

    engine: Engine
    agreement: Agreement | None
    """None if the engine is OpenVINO and the bundle has no reference."""
    reason: str
    is_gpu_refused: bool = False
    """True if a GPU is present but failed its check, so that the engine is the CPU's."""


def select_engine(bundle: Bundle, device: Device) -> EngineSelection:
    """Return a checked engine for `device`, and log the choice of `Device.AUTO`.

    Raises BundleError if the CPU disagrees with the bundle's reference, or if `Device.GPU` is
    unavailable or disagrees.
    """
    if device is Device.CPU:
        return _open_cpu_engine(bundle, 'device is "cpu"')
    if device is Device.GPU:
        try:
            if reason := _get_gpu_unavailable_reason():
                raise BundleError(reason)
            return _open_gpu_engine(bundle, 'device is "gpu"')
        except BundleError as error:
            raise BundleError(
                f'device is "gpu", but {error}; fix that, or set it to "cpu"'
            ) from error
    selection = _select_automatically(bundle)
    logger.log(
        logging.WARNING if selection.is_gpu_refused else logging.INFO,
        "device auto chose %s for %s: %s",
        selection.engine.name,
        format_model_label(bundle.manifest.name, bundle.manifest.version),
        selection.reason,
    )
    return selection


def _select_automatically(bundle: Bundle) -> EngineSelection:
    if bundle.manifest.precision is not Precision.F32:
        return _open_cpu_engine(bundle, "only the CPU graph of a quantised bundle was validated")
    if reason := _get_gpu_unavailable_reason():
        return _open_cpu_engine(bundle, reason)
    try:
        return _open_gpu_engine(bundle, "the GPU passed its check")
    except BundleError as error:
        selection = _open_cpu_engine(bundle, f"the GPU is refused, because {error}")
        return selection._replace(is_gpu_refused=True)


def _open_cpu_engine(bundle: Bundle, reason: str) -> EngineSelection:
    engine = OpenVinoEngine(bundle.directory / GRAPH_FILENAME, bundle.manifest.precision)
    if not (reference := read_reference(bundle)):
        return EngineSelection(engine, None, reason)
    try:
        return EngineSelection(
            engine, check_engine(engine, reference.inputs, reference.graph), reason
        )
    except BundleError as error:
        raise BundleError(f"{bundle.directory}: cannot run on this CPU: {error}") from error


def _open_gpu_engine(bundle: Bundle, reason: str) -> EngineSelection:
    reference = read_or_compute_reference(bundle)
    try:
        engine = KerasEngine(bundle)
        agreement = check_engine(engine, reference.inputs, reference.weights)
    except BundleError:
        raise
    except Exception as error:  # the backends' compiler, library and memory errors share no base
        raise BundleError(
            f"Keras failed on the reference inputs: {type(error).__name__}: {get_first_line(error)}"
        ) from error
    return EngineSelection(engine, agreement, reason)


def _get_gpu_unavailable_reason() -> str | None:
    """Return why no GPU can be used, or None.

    Queries the driver first, to avoid importing Keras.
    """
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return "no NVIDIA driver is installed"
    if driver.cuInit(0) != 0:
        return "the NVIDIA driver finds no GPU"
    try:
        from models.accelerator import has_gpu

        return None if has_gpu() else "Keras finds no GPU (is the extra 'gpu' installed?)"
    except ModuleNotFoundError:
        return "the extra 'gpu' is not installed"
    except (ImportError, RuntimeError) as error:
        return f"the Keras backend does not start: {get_first_line(error)}"
