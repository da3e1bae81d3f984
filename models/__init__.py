"""Inference on arrays: preprocessing, bundles, engines, Grad-CAM and calls."""

import os

from core.process_setup import disable_library_telemetry

disable_library_telemetry()
# Allocate GPU memory on demand, because several workers may share one GPU.
os.environ.setdefault("TF_FORCE_GPU_ALLOW_GROWTH", "true")
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
