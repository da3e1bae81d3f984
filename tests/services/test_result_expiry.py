"""`keep_results_days` removes old results, and leaves a trail that verifies."""

from db import tables
from services import patient_corrections
from services.audit_verification import verify_audit_trail
from tests.support.two_patients import (
    ADA,
    BEN,
    analyse_datasets,
    count_images,
    get_patient_ids,
    make_study,
)
from worker.tasks.purge_expired import purge_expired


def test_results_are_kept_by_default(service):
    analyse_datasets(service, make_study(ADA))
    service.clock.advance(100 * 365 * 86400)
    purge_expired(service.context)
    assert get_patient_ids(service) == ["MRN-ADA-71"]


def test_results_expire_unless_work_is_open(make_service, database_url):
    service = make_service(database_url=database_url, keep_results_days=10)
    first = make_study(ADA)
    analyse_datasets(service, first, make_study(BEN))
    with service.database.write() as transaction:
        result = transaction.session.get(tables.ResultRow, 2)
        patient_corrections.disown_result(transaction, result, "clerk")  # opens an alert
    service.run_due_jobs(9 * 86400)
    analyse_datasets(service, make_study(ADA, day=2))
    purge_expired(service.context)
    assert len(get_patient_ids(service)) == 3
    service.send(make_study(BEN, day=3))  # its job waits
    service.clock.advance(2 * 86400)
    purge_expired(service.context)
    assert [entry.result.id for entry in service.get_history()] == [2, 3]
    assert not verify_audit_trail(service.context).problems
    service.clock.advance(10 * 86400)
    purge_expired(service.context)
    assert [event["results"] for event in service.get_events("results.expired")] == [[1], [3]]
    assert ([row.id for row in service.get_rows(tables.StudyRow)], count_images(service)) == (
        [2, 4],
        2,
    )
    assert len(list(service.context.object_store.directory.rglob("*.dcm"))) == 2
    assert not verify_audit_trail(service.context).problems
