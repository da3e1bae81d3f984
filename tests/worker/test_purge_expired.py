"""Retention of spool files, and the refusal of instances when disk space is low."""

from datetime import UTC, datetime

import pytest

from core.errors import TransientError
from db.tables import InstanceRow, ResultRow
from tests.support.negative_radiograph import make_negative_radiograph
from tests.support.radiographs import get_text_values, make_additional_radiograph, make_radiograph
from worker.tasks.purge_expired import purge_expired

SECONDS_PER_DAY = 86400


@pytest.fixture
def service(make_service, database_url):
    harness = make_service(database_url=database_url)
    harness.clock.now = datetime.now(UTC)  # retention compares it with modification times
    return harness


def purge_and_count_files(service, days):
    service.clock.advance(days * SECONDS_PER_DAY)
    purge_expired(service.context)
    return len([path for path in service.context.spool.directory.rglob("*") if path.is_file()])


def test_images_expire_and_results_remain(service):
    service.send(make_radiograph())
    service.run_due_jobs()
    (next(service.context.spool.list_shard_directories()) / "left-by-a-crash.part").touch()
    (service.context.upload_directory / "left-by-a-kill").mkdir(parents=True)
    assert [purge_and_count_files(service, 29), purge_and_count_files(service, 2)] == [1, 0]
    assert not [*service.context.upload_directory.iterdir()]
    assert len([*service.context.object_store.directory.rglob("*.dcm")]) == 2
    assert (len(service.get_history()), len(service.get_events("images.removed"))) == (1, 1)


def test_images_are_retained_while_jobs_are_unfinished(service):
    service.send(make_radiograph())
    assert purge_and_count_files(service, 40) == 1
    service.pacs.entity.shutdown()
    service.run_due_jobs()
    assert purge_and_count_files(service, 40) == 1
    with service.pacs:
        assert len(service.run_due_jobs()) == 2
    assert purge_and_count_files(service, 0) == 0


def test_instances_received_after_expiry(service):
    image = make_negative_radiograph()
    service.send(image)
    service.run_due_jobs()
    purge_and_count_files(service, 31)
    service.send(make_additional_radiograph(image, ViewPosition="LL", IssuerOfPatientID="NORTH"))
    assert service.run_due_jobs() == []
    service.send(make_additional_radiograph(image))
    assert any("no longer held" in text for text in get_text_values(service.run_due_jobs()[0]))
    purge_and_count_files(service, 31)
    service.send(image)
    assert (
        service.run_due_jobs(),
        purge_and_count_files(service, 1),
        len(service.get_rows(ResultRow)),
    ) == (
        [],
        1,
        2,
    )


def test_low_disk_space_refuses_instances(make_service):
    service = make_service(least_free_gb=1e9)
    with pytest.raises(TransientError, match="0xA700"):
        service.send(make_radiograph())
    assert service.get_rows(InstanceRow) == []
