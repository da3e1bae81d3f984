"""The requests, commands and calls that `benchmarks.console` times."""

import random
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property, partial
from itertools import count, cycle
from uuid import uuid4

import httpx2
from sqlalchemy import select

import lungward
from benchmarks.synthetic_installation import HISTORY_DAYS, get_frequent_patient_ids
from benchmarks.synthetic_results import (
    FREQUENT_PATIENT_ID,
    STUDIES_PER_PATIENT,
    build_patient_name,
)
from core.config.options import Role
from core.domain.study import Status
from db import history, patients
from db.tables import ResultRow
from services.authentication import accounts
from services.context import AppContext
from tests.support.command import LUNGWARD, Installation
from tests.support.console import PASSWORD, STOW_HEADERS, ConsoleHarness, encode_multipart
from tests.support.radiographs import CHEST_PATH, encode_dataset, make_radiograph

type Operation = tuple[str, Callable[[], object]]
"""A row label, and the function to time."""

# In these templates, each {placeholder} is replaced by a key of `Target.draw_parameters`.
PATHS_BY_ROLE = {
    Role.RADIOLOGIST: [
        "/",
        "/?days=30&show=not_judged_by_me",
        "/?days=30&show=readers_disagree",
        "/results",
        "/results?patient={patient}&status=analysed",
        "/results?patient={frequent_patient}",
        "/results?name={family_name}",
        "/results?accession={accession}",
        "/results?finding=any&call=present",
        "/results?since={month_start}&until={month_end}&page=2",
        "/results?created_since={month_start}&created_until={month_end}",
        "/results?since={month_start}&until={month_end}&model=chest-xray&call=absent",
        "/results?finding=covid19&call=present",
        "/results/{result}",
        "/results/{frequent_result}",
        "/results/{frequent_result}/views/0/plain",
        "/results/{result}/patient",
        "/results/{frequent_result}/patient",
        "/results/export?patient={frequent_patient}&format=csv",
        "/models",
        "/account",
    ],
    Role.AUDITOR: [
        "/models/1",
        "/report",
        "/audit",
        "/audit?kind=result.viewed&user=reader1",
        "/audit?patient={patient}",
        "/audit?patient={frequent_patient}",
        "/audit/export?since={day}&until={day}",
        "/api/results?since={month_start}&until={month_end}&model=chest-xray",
        "/api/results/{result}",
        "/api/results/{result}/events",
        "/api/results/export?since={day}&until={day}&pseudonymise=true",
        "/api/events?since={month_start}",
        "/api/events/export?patient={patient}",
        "/api/shadow-results",
        "/api/status",
        "/api/openapi.json",
        "/health",
        "/metrics",
    ],
    Role.ADMINISTRATOR: ["/queue", "/upload"],
}
# In the fields, {index} counts the submissions, and {flag} alternates between True and False.
FORMS = [
    (
        Role.RADIOLOGIST,
        "/results/{frequent_result}/verdict",
        {"finding": "pneumonia", "is_present": "{flag}"},
    ),
    (Role.RADIOLOGIST, "/results/{unanalysed_result}/dismissal", {"is_dismissed": "{flag}"}),
    (Role.RADIOLOGIST, "/account/tokens", {"label": "token {index}"}),
    (Role.ADMINISTRATOR, "/upload", {}),
    (Role.ADMINISTRATOR, "/queue/retry", {"name": "PACS"}),
    (Role.ADMINISTRATOR, "/queue/try", {"name": "PACS"}),
    (Role.ADMINISTRATOR, "/models/duty", {"model": "chest-xray:2", "duty": "live"}),
]
STOW_PATH = "/api/dicom-web/studies"
COMMANDS = [
    "--help",
    "status",
    "history --patient {patient}",
    "history --patient {frequent_patient}",
    "history --since {day} --until {day} --csv",
    "audit show {result}",
    "audit events --patient {patient}",
    "jobs list",
    "jobs list --state done",
    "alerts list",
    "models list",
    "users list",
    "tokens list",
    "patients erase {frequent_patient}",
]
BULK_COMMANDS = [
    "history --json",
    "history --csv",
    "audit events",
    "verdicts export {output}",
    "audit verify",
    "report --since {month_start} --until {month_end} --out {output}",
    "backup {output}",
]


@dataclass
class Target:
    """A filled installation whose `lungward web` is running."""

    installation: Installation
    context: AppContext
    result_count: int

    @cached_property
    def frequent_result_id(self) -> int:
        """The newest analysed result of the frequent patient."""
        with self.context.database.read() as session:
            entries = history.load_entries(
                session, get_frequent_patient_ids(self.result_count)[-10:]
            )
        return max(entry.result.id for entry in entries if entry.result.model)

    @cached_property
    def unanalysed_result_id(self) -> int:
        """The oldest result that has a reason instead of findings."""
        query = select(ResultRow.id).where(ResultRow.status != Status.ANALYSED)
        with self.context.database.read() as session:
            return session.scalars(query.order_by(ResultRow.id).limit(1)).one()

    def draw_parameters(self, rng: random.Random) -> dict[str, object]:
        """Return random values for the placeholders of a path or command."""
        day = datetime.now(UTC).date() - timedelta(rng.randrange(30, HISTORY_DAYS))
        patient_index = rng.randrange(self.result_count // STUDIES_PER_PATIENT)
        result_id = rng.randint(1, self.result_count)
        return {
            "day": day,
            "month_start": day,
            "month_end": day + timedelta(30),
            "patient": f"P{patient_index}",
            "family_name": build_patient_name(patient_index).partition("^")[0],
            "result": result_id,
            "accession": f"A{result_id}",
            "frequent_patient": FREQUENT_PATIENT_ID,
            "frequent_result": self.frequent_result_id,
            "unanalysed_result": self.unanalysed_result_id,
        }

    def add_user(self, role: Role) -> str:
        """Add a user with `role` and `PASSWORD`, and return the new name."""
        name = f"user-{uuid4().hex[:8]}"
        accounts.add_user(self.context.database, name, role, PASSWORD, "benchmark")
        return name

    def open_clients(self, role: Role) -> tuple[httpx2.Client, httpx2.Client]:
        """Add a user with `role`, and return a client for the console and one for the API."""
        name = self.add_user(role)
        console = ConsoleHarness(self.context, self.installation.web_port, roles=())
        return console.open_login_client(name), console.open_token_client(name)


def iterate_operations(target: Target, *, include_bulk: bool) -> Iterator[Operation]:
    """Yield all operations. The time of `BULK_COMMANDS` is proportional to the result count."""
    yield from _iterate_reads(target)
    yield from _iterate_api_writes(target)
    yield from _iterate_forms(target)
    for template in [*COMMANDS, *(BULK_COMMANDS if include_bulk else ())]:
        yield f"`lungward {template}`", partial(_run_command, target, template, random.Random(1))
    yield from _iterate_python_calls(target)


def _iterate_reads(target: Target) -> Iterator[Operation]:
    clients = {role: target.open_clients(role) for role in PATHS_BY_ROLE}
    target.draw_parameters(random.Random())  # so that no sample includes the first query
    for role, templates in PATHS_BY_ROLE.items():
        browser, api_client = clients[role]
        for template in templates:
            client = api_client if template.startswith("/api") else browser
            yield f"`GET {template}`", partial(_get, target, client, template, random.Random(1))


def _iterate_forms(target: Target) -> Iterator[Operation]:
    """Yield the console's forms. Those that act on a job or an alert have none to act on here."""
    console = ConsoleHarness(target.context, target.installation.web_port, roles=())
    yield "`POST /login`", partial(console.open_login_client, target.add_user(Role.AUDITOR))
    for role, template, fields in FORMS:
        client = target.open_clients(role)[0]
        path = template.format(**target.draw_parameters(random.Random(1)))
        yield f"`POST {template}`", partial(_submit_form, client, path, fields, count())


def _submit_form(
    client: httpx2.Client, path: str, fields: dict[str, str], indices: Iterator[int]
) -> None:
    index = next(indices)
    data = {name: value.format(index=index, flag=index % 2 == 0) for name, value in fields.items()}
    files = {"files": CHEST_PATH.read_bytes()} if path == "/upload" else None
    response = client.post(path, data=data | {"csrf": client.csrf}, files=files)
    if not response.is_redirect:
        response.raise_for_status()


def _iterate_api_writes(target: Target) -> Iterator[Operation]:
    radiologist = target.open_clients(Role.RADIOLOGIST)[1]
    administrator = target.open_clients(Role.ADMINISTRATOR)[1]
    labels = cycle([True, False])
    verdict_path = f"/api/results/{target.frequent_result_id}/verdict"

    def put_verdict() -> None:
        radiologist.put(verdict_path, json={"is_present": next(labels)}).raise_for_status()

    def post_radiograph() -> None:
        files = {"files": CHEST_PATH.read_bytes()}
        administrator.post("/api/analyze", files=files).raise_for_status()

    def store_radiograph() -> None:
        body = encode_multipart(encode_dataset(make_radiograph()))
        administrator.post(STOW_PATH, content=body, headers=STOW_HEADERS).raise_for_status()

    yield "`PUT /api/results/{frequent_result}/verdict`", put_verdict
    yield "`POST /api/analyze`, the first", post_radiograph
    yield "`POST /api/analyze`", post_radiograph
    yield f"`POST {STOW_PATH}`", store_radiograph


def _get(target: Target, client: httpx2.Client, template: str, rng: random.Random) -> None:
    client.get(template.format(**target.draw_parameters(rng))).raise_for_status()


def _run_command(target: Target, template: str, rng: random.Random) -> None:
    directory = target.installation.directory
    with tempfile.TemporaryDirectory(dir=directory) as output_directory:
        parameters = target.draw_parameters(rng) | {"output": f"{output_directory}/output"}
        process = subprocess.run(
            [LUNGWARD, *(word.format(**parameters) for word in template.split())],
            cwd=directory,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            check=False,
        )
    # Without --yes, `patients erase` lists the data and exits with 1.
    if process.returncode and "nothing was erased" not in process.stderr:
        raise RuntimeError(f"`lungward {template}` failed: {process.stderr}")


def _iterate_python_calls(target: Target) -> Iterator[Operation]:
    config = target.installation.directory / "lungward.toml"
    rng = random.Random(1)

    def read_history(patient_key: str) -> None:
        lungward.read_history(config, patient=str(target.draw_parameters(rng)[patient_key]))

    def find_priors() -> None:
        with target.context.database.read() as session:
            result = history.get_result(session, target.frequent_result_id)
            patients.find_prior_results(session, result.study, result.modality)
            patients.count_conflicting_results(session, result.study)

    for key in ("patient", "frequent_patient"):
        yield f"`lungward.read_history(patient={{{key}}})`", partial(read_history, key)
    yield "The follow-up queries of a new study of {frequent_patient}", find_priors
    yield "`lungward.analyze(radiograph)`, the first", partial(lungward.analyze, CHEST_PATH)
    yield "`lungward.analyze(radiograph)`", partial(lungward.analyze, CHEST_PATH)
