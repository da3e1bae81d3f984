"""Erasure removes one patient and nothing else, and leaves a trail that verifies."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from copy import deepcopy

import pytest
from sqlalchemy import exc, text

from core.domain.study import Patient
from core.errors import PermanentError, TransientError
from db import jobs, tables
from db.erasure import compaction
from db.jobs import Queue
from db.search import ResultSearch
from db.verdicts import record_verdict
from services import patient_corrections
from services.audit_verification import verify_audit_trail
from services.erasure import patient as patient_erasure
from services.erasure.completion import complete_erasures
from services.reproduction import get_result_input_paths
from services.result_export import export_results
from services.staging import get_staging_directory
from tests.support.console import run_web_server
from tests.support.erasure import delete_patient_rows, erase_and_verify, find_traces
from tests.support.phantom_service import use_phantom_classifiers
from tests.support.phantoms import make_phantom_ct
from tests.support.radiographs import encode_dataset, make_additional_radiograph
from tests.support.tampering import execute_without_triggers
from tests.support.two_patients import (
    ADA,
    BEN,
    analyse_datasets,
    count_images,
    get_patient_ids,
    make_study,
)
from worker.job_runner import JobRunner
from worker.tasks.purge_expired import purge_expired

ADA_TRACES = ["MRN-ADA-71", "Quillfeather", "Adelheid"]
BEN_TRACES = ["MRN-BEN-82", "Zimmerquist", "Benedikt"]


def copy_with(dataset, **attributes):
    copy = deepcopy(dataset)
    for keyword, value in attributes.items():
        setattr(copy, keyword, value)
    return copy


def test_erasure_leaves_no_trace(make_service, database_url):
    service = make_service(database_url=database_url)
    context = service.context
    old_identity = {"PatientID": "OLD-ADA-03", "PatientName": "Marchbanks^Adelheid"}
    first = make_study(old_identity, AccessionNumber="ACC-ADA-1")
    analyse_datasets(service, make_study(BEN), first)
    with service.database.write() as transaction:
        patient_corrections.merge_patients(
            transaction, Patient("OLD-ADA-03"), Patient("MRN-ADA-71"), "clerk"
        )
    analyse_datasets(service, make_study(ADA, day=2))
    with service.database.write() as transaction:
        session = transaction.session
        record_verdict(transaction, 3, "pneumonia", True, "reader")
        model = tables.ModelRow(name="shadow", version="1", modality="xray", sha256="0" * 64)
        session.add(model)
        session.flush()
        session.add(tables.ShadowRow(model_id=model.id, result_id=3, findings={}))
        transaction.record_event("shadow.recorded", 3, result=3, bundle_sha256=model.sha256)
        transaction.record_event(
            "model.added", user="clerk", model="shadow:1", bundle_sha256=model.sha256
        )
    for search in (
        {"patient": " mrn-ada-71"},
        {"name": "quillf adel"},
        {"name": "Quillfeather Adelaide"},
        {"accession": "acc-ada-1"},
        {"patient": "Marchbanks"},
        {"name": "zimmerq"},
    ):
        list(export_results(service.database, ResultSearch(**search), "reader", pseudonymise=False))
    service.send(make_study(ADA, day=3))
    service.clock.advance(20)
    service.run_next_job(Queue.ANALYSE)  # its delivery waits
    service.send(make_study(ADA, day=4))  # its analysis waits
    context.spool.write_blob(encode_dataset(make_study(ADA)))
    (staging_area := get_staging_directory(context) / "left-by-a-kill").mkdir()
    (staging_area / "object.dcm").write_bytes(encode_dataset(make_study(ADA)))
    (staging_area / "view.jpg").touch()
    with service.database.write() as transaction:
        transaction.session.execute(text("ANALYZE" if database_url else "SELECT 1"))
    traces = [*ADA_TRACES, "OLD-ADA-03", "Marchbanks", "ACC-ADA-1", "quillf", first.SOPInstanceUID]
    traces += [first.StudyInstanceUID, service.get_rows(tables.InstanceRow)[1].sha256]
    assert find_traces(context, *traces) == traces
    old_events = service.get_rows(tables.EventRow)

    erase_and_verify(context, "MRN-ADA-71")

    assert find_traces(context, *traces, *BEN_TRACES) == BEN_TRACES
    assert (get_patient_ids(service), count_images(service)) == (["MRN-BEN-82"], 1)
    assert len(list(context.object_store.directory.rglob("*.dcm"))) == 2
    assert not list(staging_area.iterdir())
    assert service.run_due_jobs() == []
    for table in (tables.VerdictRow, tables.ShadowRow, tables.MergeRow, tables.PendingErasureRow):
        assert service.get_rows(table) == []
    [erasure] = service.get_events("patient.erased")
    assert (erasure["user"], erasure["studies"], erasure["results"]) == (
        "officer",
        [2, 3, 4, 5],
        [2, 3, 4],
    )
    assert len(service.get_events("erasure.completed")) == 1
    assert service.get_events("results.exported")[-1]["search"] == {"name": "zimmerq"}
    for old, new in zip(old_events, service.get_rows(tables.EventRow), strict=False):
        assert (old.at, old.kind, old.user_name, old.mac) == (
            new.at,
            new.kind,
            new.user_name,
            new.mac,
        )
        assert old.study_id != 1 or old.detail == new.detail
    for statement in ("DELETE FROM audit_events", "UPDATE results SET reason = 'x'"):
        with (
            pytest.raises(exc.DBAPIError, match="append-only"),
            service.database.engine.begin() as connection,
        ):
            connection.execute(text(statement))
    analyse_datasets(service, first)
    assert [(row.id, row.study_id) for row in service.get_rows(tables.ResultRow)] == [
        (1, 1),
        (5, 6),
    ]
    assert not verify_audit_trail(context).problems


def test_erasure_removes_every_file_of_a_ct(make_service, monkeypatch):
    use_phantom_classifiers(monkeypatch, pneumonia=0.99)
    service = make_service(overlay_objects=True)
    context = service.context
    slices = [copy_with(dataset, **ADA) for dataset in make_phantom_ct((75, 20, 30))]
    service.send(*slices)
    assert {"SEG", "SR"} <= {dataset.Modality for dataset in service.run_due_jobs()}
    traces = [*ADA_TRACES, slices[0].SOPInstanceUID, slices[0].FrameOfReferenceUID]
    assert find_traces(context, *traces) == traces

    erase_and_verify(context, "MRN-ADA-71")

    assert find_traces(context, *traces) == []
    for directory in (context.spool.directory, context.object_store.directory):
        assert [path for path in directory.rglob("*") if path.is_file()] == []


def test_same_id_under_another_issuer_is_kept(service):
    namesake = BEN | {"PatientID": ADA["PatientID"]}
    analyse_datasets(
        service,
        make_study(ADA, IssuerOfPatientID="NORTH"),
        make_study(namesake, IssuerOfPatientID="SOUTH"),
        make_study(namesake),
    )
    erase_and_verify(service.context, "MRN-ADA-71", "NORTH")
    assert [row.issuer for row in service.get_rows(tables.ResultRow)] == ["SOUTH", ""]
    assert (find_traces(service.context, "Quillfeather"), count_images(service)) == ([], 2)


@pytest.fixture(params=["same study", "new study"])
def corrected_service(request, service):
    """Ben's image was filed under Ada, and was the prior of her own study until its correction."""
    misfiled = make_study(ADA)
    corrected = copy_with(misfiled, **BEN)
    if request.param == "new study":
        corrected.StudyInstanceUID = "2.25.99"
    analyse_datasets(service, misfiled, make_study(ADA, day=2), corrected)
    assert get_patient_ids(service) == ["MRN-ADA-71", "MRN-ADA-71", "MRN-BEN-82", "MRN-ADA-71"]
    return service


def test_erasing_the_wrongly_named_patient_keeps_the_corrected_study(corrected_service):
    service = corrected_service
    erase_and_verify(service.context, "MRN-ADA-71")
    assert find_traces(service.context, *ADA_TRACES, *BEN_TRACES) == BEN_TRACES
    [entry] = service.get_history()
    assert (entry.result.id, entry.result.predecessor_id, entry.is_current) == (3, None, True)
    paths = get_result_input_paths(service.context, entry.result, parts=["used", "left_out"])
    assert len(paths) == count_images(service) == 1
    erase_and_verify(service.context, "MRN-BEN-82")
    assert service.get_rows(tables.StudyRow) == []


def test_erasing_the_true_patient_removes_misfiled_copies_and_priors(corrected_service):
    service = corrected_service
    context = service.context
    with service.database.read() as session:
        compared = session.get(tables.ResultRow, 2)
        assert compared.comparison
        paths = [context.object_store.get_path(row.sha256) for row in compared.objects]
    erase_and_verify(context, "MRN-BEN-82")
    assert find_traces(context, *ADA_TRACES, *BEN_TRACES) == ADA_TRACES
    results = service.get_rows(tables.ResultRow)
    assert [(row.id, row.comparison) for row in results] == [(2, None), (4, None)]
    assert ([path.exists() for path in paths], count_images(service)) == ([False, False], 1)
    with (
        run_web_server(context) as console,
        closing(console.open_login_client("administrator")) as client,
    ):
        for path in ("/results/2", "/results/4", "/audit", "/queue"):
            assert client.get(path).status_code == 200, path
        assert client.get("/results/3").status_code == 404


def test_study_with_images_of_two_patients_keeps_the_others(service):
    first = make_study(BEN)
    analyse_datasets(service, first, make_additional_radiograph(first, **ADA))
    erase_and_verify(service.context, "MRN-ADA-71")
    assert find_traces(service.context, *ADA_TRACES, *BEN_TRACES) == BEN_TRACES
    assert [row.patient_id for row in service.get_rows(tables.StudyRow)] == ["MRN-BEN-82"]
    assert (set(get_patient_ids(service)), count_images(service)) == ({"MRN-BEN-82"}, 1)


def test_identity_that_only_an_old_receipt_holds_is_erased(service, monkeypatch):
    monkeypatch.setattr(patient_erasure, "JOB_TIMEOUT_SECONDS", 0)
    misfiled = make_study(ADA)
    service.send(misfiled, copy_with(misfiled, **BEN))
    with service.database.write() as transaction:  # as before revision 0005
        transaction.session.execute(text("UPDATE instances SET patient_id = NULL, issuer = NULL"))
    with pytest.raises(TransientError, match=r"nothing was erased: job 1 .* may correct a patient"):
        delete_patient_rows(service.context, "MRN-ADA-71")
    service.run_due_jobs()
    erase_and_verify(service.context, "MRN-ADA-71")
    assert find_traces(service.context, *ADA_TRACES, *BEN_TRACES) == BEN_TRACES


def test_shared_and_placeholder_ids_are_refused(service):
    service.send(make_study(ADA), make_study(BEN | {"PatientID": ADA["PatientID"]}))
    with pytest.raises(PermanentError, match="placeholder"):
        delete_patient_rows(service.context, "unknown")
    with pytest.raises(PermanentError, match="several people"):
        delete_patient_rows(service.context, "MRN-ADA-71")
    assert count_images(service) == 2
    erase_and_verify(service.context, "MRN-ADA-71", ignore_conflicts=True)
    assert count_images(service) == 0


def test_running_job_delays_erasure_until_its_lease_expires(service, monkeypatch):
    monkeypatch.setattr(patient_erasure, "JOB_TIMEOUT_SECONDS", 0)
    service.send(make_study(ADA))
    service.clock.advance(20)
    runner = JobRunner(service.database, Queue.ANALYSE, service.handlers[Queue.ANALYSE])
    job = runner.claim_next_job()
    with pytest.raises(TransientError, match="job 1 is running"):
        delete_patient_rows(service.context, "MRN-ADA-71")
    service.clock.advance(jobs.LEASE_DURATION.total_seconds())
    erase_and_verify(service.context, "MRN-ADA-71")
    service.send(make_study(BEN))
    runner.run_claimed_job(job)  # the stalled worker continues
    assert [(row.id, row.state) for row in service.get_rows(tables.JobRow)] == [(2, "waiting")]
    assert find_traces(service.context, *ADA_TRACES) == []


def test_interrupted_erasure_is_completed_later(make_service, database_url, monkeypatch):
    monkeypatch.setattr(compaction, "READER_TIMEOUT_SECONDS", 0)
    monkeypatch.setattr(compaction, "LOCK_TIMEOUT_MILLISECONDS", 50)
    service = make_service(database_url=database_url)
    service.send(make_study(ADA))
    with service.database.read() as session:
        begin = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if database_url else "BEGIN"
        session.execute(text(begin))
        session.execute(text("SELECT count(*) FROM users")).all()
        delete_patient_rows(service.context, "MRN-ADA-71")
        assert (count_images(service), verify_audit_trail(service.context).problems) == (1, [])
        with pytest.raises(TransientError, match="kept a transaction open"):
            complete_erasures(service.context)
    assert service.get_events("erasure.completed") == []
    monkeypatch.undo()
    purge_expired(service.context)
    assert len(service.get_events("erasure.completed")) == 1
    assert find_traces(service.context, *ADA_TRACES) == []


def test_other_patients_are_processed_during_an_erasure(make_service, database_url):
    service = make_service(database_url=database_url)
    service.send(make_study(ADA))
    erased = threading.Event()

    def send_until_erased():
        sent_count = 0
        while not (sent_count and erased.is_set()):
            service.send(make_study(BEN))
            sent_count += 1
        return sent_count

    with ThreadPoolExecutor(1) as executor:
        sender = executor.submit(send_until_erased)
        try:
            delete_patient_rows(service.context, "MRN-ADA-71")
            complete_erasures(service.context)
        finally:
            erased.set()
    assert count_images(service) == len(service.get_rows(tables.JobRow)) == sender.result()
    assert find_traces(service.context, *ADA_TRACES) == []
    assert not verify_audit_trail(service.context).problems


def test_sqlite_reuses_no_row_id(service):
    with service.database.read() as session:
        definitions = dict(session.execute(text("SELECT name, sql FROM sqlite_master")).all())
        assert session.scalar(text("PRAGMA integrity_check")) == "ok"
    for name, table in tables.Base.metadata.tables.items():
        has_integer_id = "id" in table.columns and table.columns.id.type.python_type is int
        assert not has_integer_id or "AUTOINCREMENT" in definitions[name], name


def test_instance_received_again_before_completion_is_kept(service):
    service.send(dataset := make_study(ADA))
    delete_patient_rows(service.context, "MRN-ADA-71")
    service.send(dataset)
    complete_erasures(service.context)
    assert count_images(service) == 1


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE audit_events SET user_name = 'other' WHERE number = 2",
        "UPDATE audit_events SET detail = 'not JSON' WHERE number = 3",
        "UPDATE results SET call = 'edited'",
        "DELETE FROM deliveries",
        "INSERT INTO merges VALUES (1, '', 'OTHER', '', 'MRN-ADA-71')",
    ],
)
def test_erasure_does_not_conceal_an_earlier_edit(service, statement):
    analyse_datasets(service, make_study(ADA))
    execute_without_triggers(service.database, statement)
    delete_patient_rows(service.context, "MRN-ADA-71")
    complete_erasures(service.context)
    assert find_traces(service.context, *ADA_TRACES) == []
    assert verify_audit_trail(service.context).problems


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE audit_events SET user_name = 'other' WHERE number = 2",
        "UPDATE audit_events SET detail = replace(detail, '127', '10') WHERE number = 2",
        "UPDATE audit_events SET redaction_mac = NULL WHERE number = 2",
        "UPDATE audit_events SET (detail, redaction_mac) = "
        "(SELECT detail, redaction_mac FROM audit_events WHERE number = 2) WHERE number = 1",
        "DELETE FROM audit_events WHERE number > 2",
    ],
)
def test_edited_or_imitated_redaction_is_detected(service, statement):
    service.send(make_study(BEN), make_study(ADA))
    erase_and_verify(service.context, "MRN-ADA-71")
    assert json.loads(service.get_rows(tables.EventRow)[1].detail)["redacted_by"] == 3
    execute_without_triggers(service.database, statement)
    with service.database.read() as session:
        assert service.database.trail.verify(session).problems


def test_uploads_and_undone_merges_are_redacted(service):
    analyse_datasets(service, make_study(BEN))
    with service.database.write() as transaction:
        old_patient = Patient("MRN-BEN-82")
        patient_corrections.merge_patients(transaction, old_patient, Patient("MRN-ADA-71"), "clerk")
        patient_corrections.unmerge_patient(transaction, old_patient, "clerk")
        outcome = {"patient_id": "MRN-ADA-71", "study_uid": "2.25.7777"}
        transaction.record_event("upload.analysed", user="reader", sha256=[], outcome=outcome)
        transaction.record_event("events.listed", user="reader", search={"patient": "MRN-ADA-710"})
    erase_and_verify(service.context, "MRN-ADA-71")
    assert get_patient_ids(service) == ["MRN-BEN-82"]
    assert find_traces(service.context, 'MRN-ADA-71"', "2.25.7777", "ADA-710") == ["ADA-710"]
