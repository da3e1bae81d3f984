"""An acknowledged instance is indexed exactly once, with its true sender and time, or erased."""

import errno
import hashlib
import json
import os
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import delete

from core import blob_store
from core.config.settings import Settings
from core.domain.study import Patient, Study
from core.errors import TransientError
from db.audit import format_event_time
from db.tables import AssociationRow, AssociationState, EventRow, InstanceRow, JobRow, StudyRow
from dicom_node.network import scu
from services.audit_verification import verify_audit_trail
from services.batch_indexer import index_incoming_instances
from services.context import AppContext
from services.erasure.completion import complete_erasures
from services.erasure.patient import erase_patient, plan_erasure
from services.health import get_health
from services.incoming import IncomingDirectory, Receipt
from services.indexing import IndexWriter
from services.retrieval import pull_study
from tests.support.indexing import ManualListener, assert_indexed_once, get_rows
from tests.support.radiographs import encode_dataset, make_additional_radiograph, make_radiograph
from worker.tasks.purge_expired import purge_expired


@pytest.fixture
def context(database):
    return AppContext(database.settings, database)


@pytest.fixture
def unlinkable_hashes(monkeypatch):
    """The SHA-256 values for which a link into the spool fails, as in an unwritable shard."""
    hashes = set()
    link_file = blob_store.link_file

    def link_unless_listed(source, destination):
        if destination.stem in hashes:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        link_file(source, destination)

    monkeypatch.setattr(blob_store, "link_file", link_unless_listed)
    return hashes


def compute_sha256(dataset):
    return hashlib.sha256(encode_dataset(dataset)).hexdigest()


def raise_transient_error(*_):
    raise TransientError("no response")


@given(
    st.builds(
        Receipt,
        st.datetimes(timezones=st.just(UTC)),
        st.text(),
        st.integers(0),
        *[st.text()] * 4,
    )
)
def test_receipt_survives_its_filename(receipt):
    assert Receipt.parse_filename(receipt.filename) == receipt
    assert "/" not in receipt.filename
    assert Receipt.parse_filename(receipt.filename + ",") is None


def test_acknowledgement_needs_no_database(context, monkeypatch):
    image = make_radiograph()
    received_at = context.database.clock()
    with monkeypatch.context() as patch:
        patch.setattr(context.database, "engine", None)
        ManualListener(context).store(image)
    context.database.clock.advance(3600)
    assert "instances not indexed" in get_health(context.settings, context.database).concerns[0]
    purge_expired(
        replace(context, settings=context.settings.model_copy(update={"keep_images_days": 0}))
    )
    assert_indexed_once(context, [image])
    [event] = get_rows(context, EventRow, kind="instance.received")
    detail = json.loads(event.detail)
    assert event.at == format_event_time(received_at)
    assert (detail["sender"], detail["address"]) == ("PACS", "::1")
    assert len(get_rows(context, JobRow)) == 1


def test_repeats_and_corrections_in_one_batch_keep_their_order(context):
    listener = ManualListener(context)
    image = make_radiograph(PatientName="Old^Name")
    listener.store(image)
    listener.store(image)
    image.PatientName = "New^Name"
    listener.store(image)
    listener.index_batch()
    kinds = [row.kind for row in get_rows(context, EventRow) if row.study_id]
    assert kinds[:4] == [
        "instance.received",
        "instance.repeated",
        "patient.renamed",
        "instance.received",
    ]
    [study] = get_rows(context, StudyRow)
    assert (study.patient_name, study.receipts) == ("New^Name", 2)
    assert verify_audit_trail(context).problems == []


def test_recovered_copy_does_not_undo_a_correction(context):
    image = make_radiograph(PatientID="WRONG")
    dead_listener = ManualListener(context)
    dead_listener.store(image)
    context.database.clock.advance(0.01)
    listener = ManualListener(context)
    image.PatientID = "RIGHT"
    listener.store(image)
    listener.index_batch()
    dead_listener.index_batch()
    assert_indexed_once(context, [image, image])
    assert get_rows(context, StudyRow)[0].patient_id == "RIGHT"


def test_batch_is_not_repeated_after_an_ambiguous_commit(context, monkeypatch):
    write = context.database.write

    @contextmanager
    def write_and_time_out():
        with write() as transaction:
            yield transaction
        raise TransientError("no response")

    listener = ManualListener(context)
    image = make_radiograph()
    listener.store(image)
    with monkeypatch.context() as patch:
        patch.setattr(context.database, "write", write_and_time_out)
        with pytest.raises(TransientError):
            listener.index_batch()
    listener.index_batch()
    assert_indexed_once(context, [image])


def test_truncated_file_is_discarded_and_the_others_are_indexed(context):
    listener = ManualListener(context)
    image = make_radiograph()
    listener.store(image)
    listener.store(make_additional_radiograph(image))
    incoming = IncomingDirectory(context.settings)
    truncated_path = incoming.get_path(incoming.list_receipts()[-1])
    truncated_path.write_bytes(truncated_path.read_bytes()[:-100])
    index_incoming_instances(context)
    assert truncated_path.exists()  # another machine may still be writing it
    context.database.clock.advance(61)
    index_incoming_instances(context)
    assert_indexed_once(context, [image])
    assert len(get_rows(context, EventRow, kind="instance.discarded")) == 1


def test_failing_instance_does_not_block_its_batch(context, monkeypatch):
    images = [make_radiograph() for _ in range(3)]
    write_entries = IndexWriter.write_entries

    def fail_on_first_image(writer, entries):
        write_entries(writer, entries)
        if images[0].StudyInstanceUID in writer.studies:
            raise ValueError

    listener = ManualListener(context)
    for image in images:
        listener.store(image)
    with monkeypatch.context() as patch:
        patch.setattr(IndexWriter, "write_entries", fail_on_first_image)
        listener.index_batch()
    assert len(get_rows(context, InstanceRow)) == 2
    index_incoming_instances(context)
    assert_indexed_once(context, [*images[1:], images[0]])


def test_link_error_defers_only_its_file(context, unlinkable_hashes):
    images = [make_radiograph() for _ in range(2)]
    unlinkable_hashes.add(compute_sha256(images[0]))
    listener = ManualListener(context)
    for image in images:
        listener.store(image)
    listener.index_batch()
    index_incoming_instances(context)
    assert len(get_rows(context, InstanceRow)) == 1
    unlinkable_hashes.clear()
    index_incoming_instances(context)
    assert_indexed_once(context, images[::-1])


@pytest.mark.parametrize("is_deferred_before_end", [False, True])
def test_association_with_a_deferred_entry_is_not_complete(
    context, unlinkable_hashes, is_deferred_before_end
):
    listener = ManualListener(context)
    listener.store(image := make_radiograph())
    listener.store(deferred_image := make_additional_radiograph(image))
    unlinkable_hashes.add(compute_sha256(deferred_image))
    if is_deferred_before_end:
        listener.index_batch()
    listener.service._is_batching = False
    listener.service.handle_association_end(listener, is_complete=True)
    assert [row.state for row in get_rows(context, AssociationRow)] == [AssociationState.ABORTED]


def test_retention_continues_after_an_indexing_error(context, monkeypatch):
    listener = ManualListener(context)
    listener.store(make_radiograph())
    listener.index_batch()
    with context.database.write() as transaction:
        transaction.session.execute(delete(JobRow))  # an unfinished job would keep the image
    monkeypatch.setattr(
        "worker.tasks.purge_expired.index_incoming_instances", raise_transient_error
    )
    context.database.clock.advance((context.settings.keep_images_days + 1) * 86400)
    purge_expired(context)
    assert [row.is_kept for row in get_rows(context, InstanceRow)] == [False]


@pytest.mark.parametrize("does_indexing_fail", [False, True])
def test_instance_of_a_failed_move_stays_a_prior(context, pacs, monkeypatch, does_indexing_fail):
    listener = ManualListener(context)
    image = make_radiograph()

    def store_and_fail(*_):
        listener.store(image)
        raise_transient_error()

    monkeypatch.setattr("dicom_node.network.query_retrieve.move_study", store_and_fail)
    if does_indexing_fail:
        monkeypatch.setattr("services.retrieval.index_incoming_instances", raise_transient_error)
    client = scu.DicomClient.for_peer(pacs.peer, context.settings)
    with pytest.raises(TransientError, match="no response"):
        pull_study(context.database, client, Study(image.StudyInstanceUID), user=None)
    listener.index_batch()
    [study] = get_rows(context, StudyRow)
    assert (study.receipts, study.is_prior_only, study.pulled_at) == (1, True, None)
    assert bool(study.pull_started_at) == does_indexing_fail


def test_backlog_is_bounded(context, monkeypatch):
    monkeypatch.setattr("services.ingestion.MAX_PENDING_INSTANCES", 2)
    listener = ManualListener(context)
    backlog_sizes = []
    for _ in range(5):
        listener.store(make_radiograph())
        backlog_sizes.append(len(IncomingDirectory(context.settings).list_receipts()))
    assert backlog_sizes == [1, 2, 1, 2, 1]


@pytest.mark.parametrize("has_hard_links", [True, False])
def test_resent_instance_repairs_its_spool_file(tmp_path, monkeypatch, has_hard_links):
    def refuse_link(*_):
        raise OSError(errno.EPERM, "no hard links")

    if not has_hard_links:
        monkeypatch.setattr("os.link", refuse_link)
    context = AppContext.open(Settings(data_dir=tmp_path))
    listener = ManualListener(context)
    image = make_radiograph()
    for _ in range(2):
        listener.store(image)
        listener.index_batch()
        [path] = filter(lambda path: path.is_file(), context.spool.directory.rglob("*"))
        assert path.read_bytes() == encode_dataset(image)
        path.write_bytes(b"damaged")
    context.database.engine.dispose()


def test_erasure_includes_an_unindexed_instance(context):
    listener = ManualListener(context)
    listener.store(make_radiograph(PatientID="ERASED-1"))
    incoming = IncomingDirectory(context.settings)
    [path] = incoming.path.iterdir()
    content = path.read_bytes()
    patient = Patient("ERASED-1")
    erase_patient(context, patient, "admin", plan_erasure(context, patient))
    complete_erasures(context)
    assert not any(path.is_file() for path in context.spool.directory.rglob("*"))
    path.write_bytes(content)  # as if its listener had died before deleting it
    listener.index_batch()
    assert get_rows(context, StudyRow) == []
    assert not any(path.is_file() for path in context.spool.directory.rglob("*"))


def test_erasure_deletes_recent_files_that_cannot_be_indexed(context, unlinkable_hashes):
    context.record_start("listen")  # creates the audit key
    images = [make_radiograph(PatientID=value) for value in ("OTHER-1", "ERASED-1", "ERASED-1")]
    unlinkable_hashes.update(map(compute_sha256, images))
    listener = ManualListener(context)
    listener.store(images[0])
    listener.store(images[1])
    patient = Patient("ERASED-1")
    plan, stray_paths = plan_erasure(context, patient)
    assert len(stray_paths) == 1
    listener.store(images[2])
    erase_patient(context, patient, "admin", (plan, stray_paths))
    complete_erasures(context)
    unlinkable_hashes.clear()
    listener.index_batch()
    assert_indexed_once(context, images[:1])
