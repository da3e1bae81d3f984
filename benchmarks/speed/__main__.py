"""Print the table of docs/performance.md.

Usage: python -m benchmarks.speed [--production] [--device gpu] [PART ...]
"""

import argparse
import os
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

from benchmarks.speed import commands, latency, throughput, write_lock
from benchmarks.speed.nodes import BenchmarkEnvironment
from benchmarks.speed.peers import TimingPacs

PARTS = {
    "xray": latency.measure_xray_latency,
    "ct": latency.measure_ct_latency,
    "load": throughput.measure_xray_throughput,
    "intake": throughput.measure_ingestion_throughput,
    "workers": throughput.measure_worker_scaling,
    "bytes": latency.measure_result_size,
    "lock": write_lock.measure_write_lock_capacity,
    "long_ct": latency.measure_long_ct_scaling,
    "urgent": latency.measure_urgent_latency,
    "start": latency.measure_startup_time,
    "small_commands": commands.measure_small_commands,
    "directory": commands.measure_directory_analysis,
    "network": commands.measure_inference_latency,
}

parser = argparse.ArgumentParser(description="Prints the table of docs/performance.md.")
parser.add_argument("parts", nargs="*", choices=PARTS, help="Default: all parts.")
parser.add_argument("--production", action="store_true", help="On PostgreSQL and Redis.")
parser.add_argument("--device", choices=["cpu", "gpu"], default="cpu")
arguments = parser.parse_args()

for name in [name for name in os.environ if name.upper().startswith("LUNGWARD_")]:
    del os.environ[name]
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has cached bytecode.
os.environ["LUNGWARD_DEVICE"] = arguments.device
if arguments.device == "cpu":
    os.environ["CUDA_VISIBLE_DEVICES"] = ""

table_output = sys.stdout
print("| Measure | Ours | Compared with | Ratio |\n|---|---|---|---|")
# Servers print their logs on exit; keep those out of the table.
with TimingPacs() as pacs, redirect_stdout(sys.stderr):
    for part in arguments.parts or PARTS:
        with tempfile.TemporaryDirectory() as temporary_directory:
            for row in PARTS[part](
                BenchmarkEnvironment(Path(temporary_directory), pacs, arguments.production)
            ):
                print("|", " | ".join(row), "|", file=table_output, flush=True)
