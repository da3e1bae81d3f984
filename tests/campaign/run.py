"""Sends studies while injecting one fault after another, then verifies the final state."""

import json
import random
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass
from itertools import pairwise

from tests.campaign.hung_destinations import HUNG_DESTINATIONS
from tests.campaign.installation import SENDER_AE_TITLES, Installation
from tests.campaign.senders import Sender
from tests.campaign.verification import (
    fetch_objects_by_study,
    find_alert_problems,
    find_result_problems,
    is_main_report,
)
from tests.support.command import measure_memory_mb
from tests.support.servers import is_port_open, wait_until

MEAN_SEND_INTERVAL_SECONDS = 2
MAX_FAULT_SECONDS = 4


@dataclass
class CampaignOutcome:
    """The measurements of a campaign. It passed if `problems` is empty."""

    acknowledged_count: int
    report_count: int
    fault_counts: Counter[str]
    problems: list[str]
    peak_memory_mb: dict[str, list[int]]
    """By command, the peak in each quarter of the run."""
    audit_output: str


def run_campaign(
    directory, *, is_embedded, study_count, seed, mean_fault_interval_seconds, listener_settings
):
    """Run a campaign of `study_count` studies in `directory`, and return its `CampaignOutcome`.

    The service uses the CT quiet period and the notice delay of `listener_settings`. `seed`
    determines the studies and the order of faults.
    """
    with ExitStack() as stack:
        installation = Installation(
            directory,
            stack,
            is_embedded=is_embedded,
            study_count=study_count,
            listener_settings=listener_settings,
        )
        wait_until(lambda: all(is_port_open(listener.port) for listener in installation.listeners))
        senders = [
            Sender(ae_title, [listener.to_peer() for listener in installation.listeners], seed)
            for ae_title in SENDER_AE_TITLES
        ]
        pool = stack.enter_context(ThreadPoolExecutor(len(senders)))
        futures = [
            pool.submit(
                sender.send_studies,
                range(index, study_count, len(senders)),
                MEAN_SEND_INTERVAL_SECONDS,
                listener_settings,
            )
            for index, sender in enumerate(senders)
        ]
        fault_counts = Counter()
        memory_samples_mb = defaultdict(list)
        rng = random.Random(seed)
        injectors = _build_fault_injectors(installation, rng)
        while not (fault_counts and all(future.done() for future in futures)):
            for name in rng.sample([*injectors], len(injectors)):
                time.sleep(rng.uniform(0, 2 * mean_fault_interval_seconds))
                for command in installation.commands:
                    memory_samples_mb[command.name].append(measure_memory_mb(command.process))
                with injectors[name]() or nullcontext():
                    time.sleep(rng.uniform(0.5, MAX_FAULT_SECONDS))
                fault_counts[name] += 1
        for future in futures:
            future.result()

        # The service must recover without a manual retry or restart.
        wait_until(lambda: _is_idle(installation), timeout_seconds=900 + study_count)
        objects_by_study_uid = fetch_objects_by_study(installation.pacs.handle)
        acknowledged = {
            uid: expected for sender in senders for uid, expected in sender.acknowledged.items()
        }
        problems = [
            f"{expected.patient_id}: {problem}"
            for uid, expected in acknowledged.items()
            for problem in find_result_problems(objects_by_study_uid[uid], expected)
        ]
        problems += [
            f"{command.name} has exited"
            for command in installation.commands
            if command.process.poll() is not None
        ]
        alerted_uids = installation.run("alerts", "list").stdout.split()
        problems += find_alert_problems(objects_by_study_uid, acknowledged, alerted_uids)
        health = json.loads(installation.run("status", "--json").stdout)
        problems += [
            message
            for message in health["faults"] + health["concerns"]
            if not any(expected in message for expected in ("alerts list", *HUNG_DESTINATIONS))
        ]
        problems += [
            f"{name} has {count} pending results for {len(acknowledged)} studies"
            for name in HUNG_DESTINATIONS
            if (count := _count_open_jobs(health["destinations"][name])) < len(acknowledged)
        ]
        if (audit := installation.run("audit", "verify")).returncode:
            problems.append(audit.stdout + audit.stderr)
    return CampaignOutcome(
        len(acknowledged),
        sum(
            is_main_report(dataset)
            for objects in objects_by_study_uid.values()
            for dataset in objects
        ),
        sum((sender.event_counts for sender in senders), fault_counts),
        problems,
        {name: _compute_quarterly_peaks(samples) for name, samples in memory_samples_mb.items()},
        audit.stdout.strip(),
    )


def _build_fault_injectors(installation, rng):
    """Return functions by fault name. Each acts immediately, or returns a context manager."""
    return {
        "listener killed": lambda: installation.kill("listener", rng),
        "analysis killed": lambda: installation.kill("analyse", rng),
        "delivery killed": lambda: installation.kill("deliver", rng),
        "supervisor killed": lambda: installation.kill_supervisor(rng),
        "broker wiped": installation.simulate_broker_data_loss,
        "PACS away": installation.pacs.simulate_outage,
        "disk nearly full": installation.simulate_low_disk_space,
        "disk full": installation.simulate_full_disk,
        **(
            {"PostgreSQL crashed": installation.postgres.simulate_outage}
            if installation.postgres
            else {}
        ),
    }


def _is_idle(installation):
    time.sleep(2)
    health = json.loads(installation.run("status", "--json").stdout)
    hung_count = sum(_count_open_jobs(health["destinations"][name]) for name in HUNG_DESTINATIONS)
    return sum(map(_count_open_jobs, health["queues"].values())) == hung_count


def _count_open_jobs(backlog):
    return backlog["waiting"] + backlog["running"]


def _compute_quarterly_peaks(samples):
    boundaries = [len(samples) * quarter // 4 for quarter in range(5)]
    return [round(max(samples[start:end])) for start, end in pairwise(boundaries)]
