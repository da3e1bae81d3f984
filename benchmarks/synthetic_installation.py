"""Fills an installation with synthetic results and the other records that a service would write.

Each study has one instance, whose image has expired. The audit trail is signed, so `audit verify`
passes. All results share the same three small files.
"""

import hashlib
import random
import tempfile
from collections import defaultdict
from dataclasses import replace
from datetime import datetime, timedelta
from io import BytesIO
from itertools import batched, islice
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from PIL import Image
from pydicom import uid
from sqlalchemy import text

from benchmarks.synthetic_results import (
    INSERT_BATCH_SIZE,
    THRESHOLDS_BY_FINDING,
    RowsByTable,
    RowValues,
    SyntheticResult,
    build_result_rows,
    generate_results,
    insert_rows,
)
from core.domain.report_text import build_remarks
from db import tables
from db.audit import Checkpoint, NewEvent
from db.jobs import JobState, Queue
from db.model_roles import ModelRole
from db.result_digests import (
    RESULT_CREATED_EVENT,
    compute_result_digest,
    compute_shadow_digest,
    compute_study_digest,
)
from services import model_registry
from services.context import AppContext
from tests.support.bundles import make_bundle_with_call
from tests.support.stored_results import build_findings

HISTORY_DAYS = 1000
MAX_FREQUENT_PATIENT_RESULTS = 1000
READERS = [f"reader{index}" for index in range(10)]
VIEWED_FRACTION = 0.2
"""The fraction of results that a reader opens, each after listing a page of results."""
JUDGED_FRACTION = 0.1
"""The fraction of the opened results that get a verdict."""
SHADOW_FRACTION = 0.02
"""The fraction of results, the newest, that have a shadow result."""
DESTINATION = "PACS"
SOP_CLASS_BY_MODALITY = {"SR": uid.Comprehensive3DSRStorage, "OT": uid.SecondaryCaptureImageStorage}
REMARKS = build_remarks(
    [
        replace(finding, thresholds=THRESHOLDS_BY_FINDING[finding.name])
        for finding in build_findings(dict.fromkeys(THRESHOLDS_BY_FINDING, "undetermined"))
    ],
    notes=[],
)


def get_frequent_patient_ids(result_count: int) -> range:
    """Return the row IDs of the frequent patient's results: 1,000, or at most every 50th."""
    step = max(result_count // MAX_FREQUENT_PATIENT_RESULTS, 50)
    return range(step, result_count + 1, step)[-MAX_FREQUENT_PATIENT_RESULTS:]


def fill_installation(context: AppContext, result_count: int, stored_count: int) -> None:
    """Store `result_count` results in `context`, except the first `stored_count`."""
    database = context.database
    builder = _RecordBuilder(context, first_shadow_id=round(result_count * (1 - SHADOW_FRACTION)))
    frequent_ids = get_frequent_patient_ids(result_count)
    results = generate_results(result_count, HISTORY_DAYS, database.clock(), None, frequent_ids)
    for batch in batched(islice(results, stored_count, None), INSERT_BATCH_SIZE, strict=False):
        records, new_events = builder.build_rows(batch)
        with database.write() as transaction:
            if database.engine.name == "sqlite":
                transaction.session.execute(text("PRAGMA cache_size=-1000000"))
            insert_rows(transaction.session, build_result_rows(batch) | records)
            events = database.trail.append(transaction.session, new_events)
        with database.trail.checkpoint_file.open("ab") as file:
            file.writelines(Checkpoint(event.number, event.mac).encode_line() for event in events)
    if database.engine.name == "postgresql":
        _finish_postgresql_import(context)


def _finish_postgresql_import(context: AppContext) -> None:
    """Advance the sequences past the explicit IDs, and collect statistics as autovacuum would."""
    with context.database.write() as transaction:
        for table in ("studies", "results", "result_objects", "verdicts"):
            sequence = f"pg_get_serial_sequence('{table}', 'id')"
            transaction.session.execute(text(f"SELECT setval({sequence}, max(id)) FROM {table}"))
        transaction.session.execute(text("ANALYZE"))


class _RecordBuilder:
    """Builds the receipts, objects, deliveries, jobs, reviews and events of results."""

    def __init__(self, context: AppContext, first_shadow_id: int) -> None:
        self._first_shadow_id = first_shadow_id
        self._rng = random.Random(1)
        self._rows: RowsByTable = defaultdict(list)
        self._events: list[NewEvent] = []
        jpeg = BytesIO()
        Image.linear_gradient("L").resize((1024, 1024)).save(jpeg, "JPEG")
        self._view_sha256 = context.view_store.write_blob(jpeg.getvalue())
        self._object_hashes = {
            modality: context.object_store.write_blob(modality.encode())
            for modality in SOP_CLASS_BY_MODALITY
        }
        with tempfile.TemporaryDirectory() as directory:
            bundle = make_bundle_with_call("undetermined", Path(directory))
            self._model = model_registry.add_model(context, bundle, "benchmark")
        model_registry.assign_model_role(context, self._model.label, ModelRole.SHADOW, "benchmark")

    def build_rows(
        self, results: tuple[SyntheticResult, ...]
    ) -> tuple[RowsByTable, list[NewEvent]]:
        """Return the rows and events of `results`, and complete their `result_values`."""
        self._rows = defaultdict(list)
        self._events = []
        for result in results:
            objects = self._add_analysis(result, self._add_receipt(result))
            self._add_job(result, Queue.ANALYSE, None)
            if objects:
                self._add_deliveries(result, objects)
                if result.id >= self._first_shadow_id:
                    self._add_shadow_result(result)
                if self._rng.random() < VIEWED_FRACTION:
                    self._add_review(result)
        return self._rows, self._events

    def _add_receipt(self, result: SyntheticResult) -> dict[str, str]:
        instance_uid = f"2.25.{result.id}.1"
        sha256 = hashlib.sha256(instance_uid.encode()).hexdigest()
        received_at = result.created_at - timedelta(seconds=1)
        self._rows[tables.InstanceRow].append(
            {
                "study_id": result.id,
                "sop_class_uid": uid.DigitalXRayImageStorageForPresentation,
                "sop_instance_uid": instance_uid,
                "sha256": sha256,
                "sender": DESTINATION,
                "received_at": received_at,
                "is_kept": False,
                "image_index": 0,
                "patient_id": result.outcome.study.patient.id,
                "issuer": "",
            }
        )
        reference = {"uid": instance_uid, "sha256": sha256}
        detail = reference | {
            "study_uid": result.outcome.study.uid,
            "sender": DESTINATION,
            "study_digest": compute_study_digest(result.study_values),
        }
        self._add_event(received_at, "instance.received", result.id, detail)
        return reference

    def _add_analysis(self, result: SyntheticResult, reference: dict[str, str]) -> list[RowValues]:
        is_analysed = bool(result.outcome.model)
        view = {
            "plain": self._view_sha256,
            "marked": self._view_sha256,
            "legend": None,
            "frame": None,
            "uids": {
                "StudyInstanceUID": result.outcome.study.uid,
                "SeriesInstanceUID": f"2.25.{result.id}.0",
                "SOPClassUID": uid.DigitalXRayImageStorageForPresentation,
                "SOPInstanceUID": reference["uid"],
            },
        }
        result.result_values["views"] = [view] if is_analysed else None
        result.result_values["remarks"] = REMARKS if is_analysed else None
        objects: list[RowValues] = [
            {
                "id": 2 * result.id + index,
                "result_id": result.id,
                "modality": modality,
                "series_uid": f"2.25.{result.id}.2.{index}",
                "sop_class_uid": sop_class_uid,
                "sop_instance_uid": f"2.25.{result.id}.3.{index}",
                "sha256": self._object_hashes[modality],
            }
            for index, (modality, sop_class_uid) in enumerate(SOP_CLASS_BY_MODALITY.items())
            if is_analysed
        ]
        self._rows[tables.ObjectRow] += objects
        row = _build_plain_row(tables.ResultRow, result.result_values)
        row.objects = [_build_plain_row(tables.ObjectRow, values) for values in objects]
        detail = {
            "result": result.id,
            "digest": compute_result_digest(row),
            "outcome": result.outcome.as_json(),
            "objects": {values["sop_instance_uid"]: values["sha256"] for values in objects},
            "used": [reference],
        }
        self._add_event(result.created_at, RESULT_CREATED_EVENT, result.id, detail)
        return objects

    def _add_deliveries(self, result: SyntheticResult, objects: list[RowValues]) -> None:
        self._add_job(result, Queue.DELIVER, DESTINATION)
        for values in objects:
            self._rows[tables.DeliveryRow].append(
                {
                    "object_id": values["id"],
                    "destination": DESTINATION,
                    "stored_at": result.created_at,
                }
            )
            detail = {
                "result": result.id,
                "uid": values["sop_instance_uid"],
                "destination": DESTINATION,
            }
            self._add_event(result.created_at, "object.delivered", result.id, detail)

    def _add_job(self, result: SyntheticResult, queue: Queue, destination: str | None) -> None:
        self._rows[tables.JobRow].append(
            {
                "queue": queue,
                "study_id": result.id,
                "result_id": result.id if destination else None,
                "destination": destination,
                "state": JobState.DONE,
                "priority": 0,
                **dict.fromkeys(("created_at", "started_at", "due_at"), result.created_at),
            }
        )

    def _add_shadow_result(self, result: SyntheticResult) -> None:
        values = {"model_id": self._model.row_id, "result_id": result.id}
        values |= {key: result.result_values[key] for key in ("findings", "call")}
        self._rows[tables.ShadowRow].append(values)
        detail = {
            "result": result.id,
            "bundle_sha256": self._model.sha256,
            "digest": compute_shadow_digest(_build_plain_row(tables.ShadowRow, values)),
        }
        self._add_event(result.created_at, "shadow.recorded", result.id, detail)

    def _add_review(self, result: SyntheticResult) -> None:
        at = result.created_at
        user = self._rng.choice(READERS)
        listed_ids = [*range(max(result.id - 24, 1), result.id + 1)]
        self._add_event(at, "results.listed", None, {"user": user, "results": listed_ids})
        self._add_event(at, "result.viewed", result.id, {"user": user, "result": result.id})
        if self._rng.random() < JUDGED_FRACTION:
            label = {"finding": "pneumonia", "is_present": self._rng.random() < 0.2}
            row_ids = dict.fromkeys(("id", "study_id", "result_id"), result.id)
            self._rows[tables.VerdictRow].append({**row_ids, **label, "user_name": user, "at": at})
            detail = {"user": user, "result": result.id, "verdict": result.id, **label}
            self._add_event(at, "result.judged", result.id, detail)

    def _add_event(self, at: datetime, kind: str, study_id: int | None, detail: RowValues) -> None:
        self._events.append(NewEvent(at, kind, study_id, detail))


class _PlainRow(SimpleNamespace):
    """Has the attributes of an ORM row, and is much quicker to create. Other columns are None."""

    def __getattr__(self, name: str) -> None:
        return None


def _build_plain_row(table: type[tables.Base], values: RowValues) -> Any:
    return _PlainRow(__table__=table.__table__, **values)
