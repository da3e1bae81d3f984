"""Times the pages, API routes, commands and Python calls on installations of several sizes.

python -m benchmarks.console [--directory DIRECTORY] [--postgresql] [--bulk] [RESULT_COUNT ...]
"""

import argparse
import re
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import update

from benchmarks.operations import Target, iterate_operations
from benchmarks.synthetic_installation import fill_installation
from core.config.loading import load_settings
from db.history import get_max_result_id
from db.jobs import IS_OPEN, JobState
from db.tables import JobRow
from dicom_node.network.mock_pacs import MockPacs
from services.context import AppContext
from tests.support import servers
from tests.support.command import Installation

MAX_SAMPLE_COUNT = 30
SECONDS_PER_OPERATION = 0.5
"""An operation is repeated until it has taken this long, or has `MAX_SAMPLE_COUNT` samples."""


def parse_arguments() -> argparse.Namespace:
    """Parse the command line."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.console", description=__doc__)
    parser.add_argument("result_counts", nargs="*", type=int, default=[1000, 1_000_000])
    storage = parser.add_mutually_exclusive_group()
    storage.add_argument(
        "--directory", type=Path, help="keep the installations here, and reuse existing ones"
    )
    storage.add_argument("--postgresql", action="store_true", help="instead of SQLite")
    parser.add_argument(
        "--bulk", action="store_true", help="include the operations that read every result"
    )
    parser.add_argument("--only", default="", help="a regular expression that selects rows")
    return parser.parse_args()


@contextmanager
def open_target(directory: Path, result_count: int, *, use_postgresql: bool) -> Iterator[Target]:
    """Fill `directory` with `result_count` results, and run `lungward web`."""
    with ExitStack() as stack:
        settings = {"model": "chest-xray"}
        if use_postgresql:
            server = stack.enter_context(servers.run_postgres())
            settings["database_url"] = server.url(server.new_database())
        directory.mkdir(parents=True, exist_ok=True)
        installation = Installation(directory, MockPacs().peer, **settings)
        context = AppContext.open(load_settings(directory / "lungward.toml"))
        stack.callback(context.database.engine.dispose)
        with context.database.read() as session:
            stored_count = get_max_result_id(session)
        if stored_count < result_count:
            print(f"Storing {result_count:,} results in {directory}", file=sys.stderr)
            fill_installation(context, result_count, stored_count)
        elif stored_count != result_count:
            sys.exit(f"{directory} has more than {result_count:,} results; delete it")
        # No worker runs, so an earlier run's STOW-RS jobs would be reported as a stalled queue.
        with context.database.write() as transaction:
            transaction.session.execute(update(JobRow).where(IS_OPEN).values(state=JobState.DONE))
        stack.enter_context(installation.run_role("web"))
        yield Target(installation, context, result_count)


def measure_operation(operation: Callable[[], object]) -> list[float]:
    """Return the seconds that each call of `operation` took."""
    samples: list[float] = []
    while len(samples) < MAX_SAMPLE_COUNT and sum(samples) < SECONDS_PER_OPERATION:
        start_time = time.perf_counter()
        operation()
        samples.append(time.perf_counter() - start_time)
    return samples


def main() -> None:
    """Print a Markdown table with a row for each operation and a column for each size."""
    arguments = parse_arguments()
    cells: dict[str, list[str]] = defaultdict(list)
    for result_count in arguments.result_counts:
        with ExitStack() as stack:
            parent = arguments.directory or stack.enter_context(tempfile.TemporaryDirectory())
            directory = Path(parent, str(result_count)).absolute()
            target = stack.enter_context(
                open_target(directory, result_count, use_postgresql=arguments.postgresql)
            )
            for label, operation in iterate_operations(target, include_bulk=arguments.bulk):
                if re.search(arguments.only, label):
                    samples_ms = [1000 * seconds for seconds in measure_operation(operation)]
                    cell = f"{statistics.median(samples_ms):,.0f} ({max(samples_ms):,.0f})"
                    print(f"{result_count:,}: {label}: {cell}", file=sys.stderr)
                    cells[label].append(cell)
    heading = ["Median (maximum), ms", *(f"{count:,} results" for count in arguments.result_counts)]
    print("|", " | ".join(heading), "|")
    print("|---" * len(heading) + "|")
    for label, row in cells.items():
        print("|", " | ".join([label, *row]), "|")


if __name__ == "__main__":
    main()
