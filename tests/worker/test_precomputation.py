"""Work on CT slices before their study is due: it is reused, and changes no result."""

import os
import threading
from collections import Counter

import pytest

from analysis import cache
from analysis.pipeline import analyse_files
from core.blob_store import BlobStore
from db.jobs import Queue
from db.tables import InstanceRow, ResultRow
from services import precomputation
from tests.support.ct_series import make_ct_series, make_slice_header
from tests.support.servers import wait_until
from worker.idle_runner import IdleRunner


@pytest.fixture
def call_counts(monkeypatch):
    """The number of times that each spool file is hashed, parsed and decoded, by operation."""
    counts = {"hash": Counter(), "parse": Counter(), "decode": Counter()}
    get_verified_path = BlobStore.get_verified_path
    read_header, read_slices = cache.read_header, cache.read_slices

    def count_hash(store, sha256):
        counts["hash"][store.get_path(sha256)] += 1
        return get_verified_path(store, sha256)

    def count_parse(path):
        counts["parse"][path] += 1
        return read_header(path)

    def count_decode(slices):
        counts["decode"].update(ct_slice.path for ct_slice in slices)
        return read_slices(slices)

    monkeypatch.setattr(BlobStore, "get_verified_path", count_hash)
    monkeypatch.setattr(cache, "read_header", count_parse)
    monkeypatch.setattr(cache, "read_slices", count_decode)
    return counts


def precompute(service):
    return len([*service.handlers[Queue.ANALYSE].precomputer.iterate_steps()])


def get_spool_paths(service):
    return [service.context.spool.get_path(row.sha256) for row in service.get_rows(InstanceRow)]


@pytest.mark.parametrize("direction", [1, -1])
def test_each_file_is_processed_once_with_the_same_result(
    service, classifiers, call_counts, direction
):
    slices = make_ct_series("covid19", 4)[::direction]
    for part in (slices[:20], slices[20:]):
        service.send(*part)
        precompute(service)
    assert len(call_counts["decode"]) == (len(slices) if direction == 1 else 0)
    service.clock.advance(1)
    precompute(service)
    assert precompute(service) == 0
    expected_counts = {operation: Counter(get_spool_paths(service)) for operation in call_counts}
    assert call_counts == expected_counts
    service.clock.advance(20)
    assert service.run_next_job(Queue.ANALYSE)
    assert call_counts == expected_counts
    [result] = service.get_rows(ResultRow)
    expected = analyse_files(get_spool_paths(service), classifiers).outcome
    assert result.outcome.as_json() == expected.as_json()


def test_file_damaged_after_precomputation_is_detected(service):
    service.send(*make_ct_series("covid19")[:3])
    precompute(service)
    os.truncate(get_spool_paths(service)[1], 500)
    service.run_due_jobs()
    assert [row.status for row in service.get_rows(ResultRow)] == ["failed"]


@pytest.mark.parametrize("is_overwritten", [False, True])
def test_ctime_change_discards_the_cache_only_if_the_content_changed(
    service, tmp_path, is_overwritten
):
    service.send(make_slice_header(0, StudyInstanceUID="1.2"))
    [path] = get_spool_paths(service)
    (link := tmp_path / "incoming-link").hardlink_to(path)
    precompute(service)
    status = path.stat()
    link.unlink()
    if is_overwritten:
        path.write_bytes(bytes(status.st_size))

    def advance_ctime():
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
        return path.stat().st_ctime_ns != status.st_ctime_ns

    wait_until(advance_ctime)  # the file system's clock may be coarse
    [row] = service.get_rows(InstanceRow)
    study = service.handlers[Queue.ANALYSE].precomputer.pop_study(row.study_id)
    assert [*study.verified_files] == ([] if is_overwritten else [path])


def test_number_of_precomputed_studies_is_limited(service, call_counts):
    for index in range(precomputation.MAX_STUDY_COUNT + 1):
        service.send(make_slice_header(0, StudyInstanceUID=f"1.2.{index}"))
    precompute(service)
    assert [*call_counts["parse"]] == get_spool_paths(service)[:-1]


def test_study_received_before_the_worker_started_is_left_to_its_job(service, classifiers):
    service.send(make_slice_header(0, StudyInstanceUID="1.2"))
    service.clock.advance(1)
    assert [*precomputation.Precomputer(service.context, classifiers).iterate_steps()] == []
    assert precompute(service) > 0


def test_pause_abandons_endless_idle_work_and_it_restarts():
    events = []

    def iterate_steps():
        events.append("started")
        try:
            while True:
                yield
        finally:
            events.append("closed")

    runner = IdleRunner(iterate_steps)
    stopping = threading.Event()
    thread = threading.Thread(target=runner.run_until, args=(stopping,), daemon=True)
    thread.start()
    try:
        wait_until(lambda: events)
        with runner.pause():
            assert events == ["started", "closed"]
        wait_until(lambda: len(events) == 3)
    finally:
        stopping.set()
    thread.join()
    assert events == ["started", "closed"] * 2
