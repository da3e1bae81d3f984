"""Train, calibrate and evaluate model bundles from a recipe and labelled images."""

import os

from core.process_setup import disable_library_telemetry

disable_library_telemetry()
# Without the pooling (BFC) allocator, TensorFlow requests new pages from the kernel for every
# large tensor, which can halve its throughput.
os.environ.setdefault("TF_CPU_ALLOCATOR_USE_BFC", "true")
os.environ.setdefault("GRPC_VERBOSITY", "NONE")
