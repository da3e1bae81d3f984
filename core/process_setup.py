"""Process-wide setup: garbage collector and allocator tuning, and disabling library telemetry."""

import ctypes
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# glibc's malloc.h
M_TRIM_THRESHOLD = -1
M_MMAP_THRESHOLD = -3


@contextmanager
def freeze_loaded_objects() -> Iterator[None]:
    """Pause garbage collection in the block, then exclude all live objects from later collections.

    Use it around loading modules and models, which live as long as the process.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def reuse_large_buffers() -> None:
    """Make glibc keep freed image buffers, so that the next image causes no page faults."""
    mallopt = ctypes.CDLL(None).mallopt
    mallopt(M_MMAP_THRESHOLD, 32 << 20)
    mallopt(M_TRIM_THRESHOLD, 64 << 20)


def disable_library_telemetry() -> None:
    """Disable telemetry.

    Call it before importing OpenVINO, TensorFlow, Flower or huggingface_hub.
    """
    # Importing OpenVINO sends a usage event, unless this import fails and it falls back to a stub.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ["FLWR_TELEMETRY_ENABLED"] = "0"
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
