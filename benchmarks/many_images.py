"""Measures time and memory on a directory of many small radiographs, each a study of its own.

python -m benchmarks.many_images [IMAGE_COUNT ...]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pydicom.uid import generate_uid

from tests.support.command import LUNGWARD
from tests.support.radiographs import make_radiograph

IMAGE_DIRECTORY = "images"
GROUPING_CODE = f"""
from pathlib import Path
from analysis.file_discovery import find_files, group_into_studies
group_into_studies(find_files([Path("{IMAGE_DIRECTORY}")]), set())
"""
ANALYSIS_CODE = f"""
import lungward
assert all(result.findings for result in lungward.analyze("{IMAGE_DIRECTORY}"))
"""
COMMANDS: dict[str, list[str | Path]] = {
    "Finding and grouping the files": [sys.executable, "-c", GROUPING_CODE],
    "`lungward analyze --json`": [LUNGWARD, "analyze", IMAGE_DIRECTORY, "--json"],
    "`lungward.analyze`": [sys.executable, "-c", ANALYSIS_CODE],
}


def write_radiographs(directory: Path, count: int) -> None:
    """Write `count` DICOM files with the same pixels and distinct UIDs to the new `directory`."""
    directory.mkdir()
    dataset = make_radiograph()
    for index in range(count):
        dataset.StudyInstanceUID = generate_uid()
        dataset.SOPInstanceUID = dataset.file_meta.MediaStorageSOPInstanceUID = generate_uid()
        dataset.save_as(directory / f"{index}.dcm")


def measure_command(command: list[str | Path], directory: str) -> tuple[float, float, float]:
    """Run `command` in `directory`, and return its seconds, CPU seconds and peak memory in MB."""
    start_time = time.perf_counter()
    with subprocess.Popen(command, cwd=directory, stdout=subprocess.DEVNULL) as process:
        _, wait_status, usage = os.wait4(process.pid, 0)
    if exit_code := os.waitstatus_to_exitcode(wait_status):
        raise subprocess.CalledProcessError(exit_code, command)
    return time.perf_counter() - start_time, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main(*image_counts: str) -> None:
    """Print a Markdown table. Every figure includes the start of the process."""
    print("| Operation | Images | Seconds | Per image, ms | CPU per image, ms | Peak memory, MB |")
    print("|---|---|---|---|---|---|")
    for count in map(int, image_counts or ("1000", "10000")):
        with tempfile.TemporaryDirectory() as directory:
            write_radiographs(Path(directory, IMAGE_DIRECTORY), count)
            for label, command in COMMANDS.items():
                seconds, cpu_seconds, memory_mb = measure_command(command, directory)
                print(
                    f"| {label} | {count:,} | {seconds:.1f} | {1000 * seconds / count:.1f} "
                    f"| {1000 * cpu_seconds / count:.1f} | {memory_mb:.0f} |",
                    flush=True,
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
