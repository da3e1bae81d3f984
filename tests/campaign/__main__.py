"""Runs the fault campaign, and prints the measurements of docs/reliability.md."""

import argparse
import io
import shutil
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

from core.config.settings import ListenerSettings
from tests.campaign.run import run_campaign

MAX_MEMORY_GROWTH_FACTOR = 1.15

parser = argparse.ArgumentParser("python -m tests.campaign", description=__doc__)
parser.add_argument("form", choices=["embedded", "production"])
parser.add_argument("--studies", type=int, default=1000)
parser.add_argument("--seed", type=int, default=1)
arguments = parser.parse_args()

directory = Path(tempfile.mkdtemp(prefix="campaign-"))
print(f"Working in {directory}, which is kept if the campaign fails", flush=True)
with redirect_stdout(io.StringIO()):  # Discard the servers' logs.
    outcome = run_campaign(
        directory,
        is_embedded=arguments.form == "embedded",
        study_count=arguments.studies,
        seed=arguments.seed,
        mean_fault_interval_seconds=3,
        listener_settings=ListenerSettings(),
    )
print(
    f"{outcome.acknowledged_count} studies acknowledged; {outcome.report_count} reports in the PACS"
)
for name, count in sorted(outcome.fault_counts.items()):
    print(f"{name}: {count}")
for name, peaks in outcome.peak_memory_mb.items():
    print(f"Peak MB of {name}, by quarter: {peaks}")
    if peaks[-1] > MAX_MEMORY_GROWTH_FACTOR * max(peaks[:2]):
        outcome.problems.append(f"the memory of {name} grows")
print(outcome.audit_output, f"Problems: {len(outcome.problems)}", *outcome.problems, sep="\n")
if outcome.problems:
    raise SystemExit(1)
shutil.rmtree(directory)
