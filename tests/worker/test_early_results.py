"""Results before the quiet period ends, and one result per study for senders that split studies."""

import random
import threading
from contextlib import contextmanager

import pytest
from pydicom.uid import generate_uid

from core.config.loading import load_settings
from core.config.settings import ListenerSettings
from core.errors import PermanentError
from db.jobs import Queue
from db.tables import AssociationRow, AssociationState, JobRow, ResultRow, SenderRow
from dicom_node.network import scu
from services import early_results, result_storage
from services.analysis_scheduling import ASSOCIATION_TIMEOUT
from tests.support.ct_series import make_ct_series, make_slice_header
from tests.support.negative_radiograph import make_negative_radiograph
from tests.support.radiographs import make_additional_radiograph, make_radiograph
from tests.support.servers import wait_until

ENDED_STATES = {AssociationState.RELEASED, AssociationState.ABORTED}
DEFAULTS = ListenerSettings()


def wait_until_opened(service):
    wait_until(
        lambda: AssociationState.OPENED in {row.state for row in service.get_rows(AssociationRow)},
        timeout_seconds=20,
    )


@contextmanager
def open_association(service, sop_class_uid):
    """Yield an association, and afterwards wait until the listener has recorded its end."""
    known_ids = {row.id for row in service.get_rows(AssociationRow)}
    client = scu.DicomClient("PACS", service.context.settings.listener.to_peer())
    with client.open_association([sop_class_uid]) as association:
        yield association
    wait_until(
        lambda: any(
            row.id not in known_ids and row.state in ENDED_STATES
            for row in service.get_rows(AssociationRow)
        ),
        timeout_seconds=20,
        poll_seconds=0.01,
    )


def send(service, *datasets, is_aborted=False):
    with open_association(service, datasets[0].SOPClassUID) as association:
        for dataset in datasets:
            scu.store_dataset(association, dataset)
        if is_aborted:
            association.abort()


def analyse_due_studies(service, seconds, study_uid):
    """Advance the clock, run the due analyses, and return the results of `study_uid`."""
    service.clock.advance(seconds)
    while service.run_next_job(Queue.ANALYSE):
        pass
    rows = service.get_rows(ResultRow)
    return [row.call or row.status for row in rows if row.study_uid == study_uid]


def send_first_studies(service):
    """Send an X-ray and a CT study that need no inference, and let their quiet periods end."""
    send(service, make_radiograph(ViewPosition="LL"))
    send(service, make_slice_header(0, StudyInstanceUID=generate_uid()))
    analyse_due_studies(service, DEFAULTS.ct_quiet_seconds, None)
    return service


@pytest.fixture
def known_service(service):
    """A service whose sender has sent one whole study of each modality."""
    return send_first_studies(service)


def test_xray_result_is_early_from_the_second_study(make_service, database_url):
    service = make_service(database_url=database_url)
    send(service, first := make_radiograph())
    assert analyse_due_studies(service, 0.9, first.StudyInstanceUID) == []
    assert analyse_due_studies(service, 0.1, first.StudyInstanceUID) == ["present"]
    frontal = make_radiograph()
    send(service, make_additional_radiograph(frontal, ViewPosition="LL"), frontal)
    assert analyse_due_studies(service, 0, frontal.StudyInstanceUID) == ["present"]
    assert analyse_due_studies(service, 60, frontal.StudyInstanceUID) == ["present"]
    assert {job.state for job in service.get_rows(JobRow) if job.queue == "analyse"} == {"done"}


def test_shuffled_ct_in_one_association_has_an_early_result(known_service):
    slices = make_ct_series("covid19", 4)
    random.Random(0).shuffle(slices)
    send(known_service, *slices)
    assert analyse_due_studies(known_service, 0.4, slices[0].StudyInstanceUID) == []
    assert analyse_due_studies(known_service, 0.1, slices[0].StudyInstanceUID) == ["present"]


@pytest.mark.parametrize("seconds", [DEFAULTS.xray_quiet_seconds, 30])
def test_explicit_quiet_period_is_never_shortened(make_service, seconds):
    service = send_first_studies(make_service({"xray_quiet_seconds": seconds}))
    service.clock.advance(seconds)
    send(service, image := make_radiograph())
    assert analyse_due_studies(service, seconds - 0.1, image.StudyInstanceUID) == []
    assert analyse_due_studies(service, 0.1, image.StudyInstanceUID) == ["present"]


def test_loaded_settings_tell_explicit_quiet_periods_from_defaults(tmp_path, monkeypatch):
    (path := tmp_path / "lungward.toml").write_text("[listener]\nct_quiet_seconds = 15")
    assert load_settings(path).listener.model_fields_set == {"ct_quiet_seconds"}
    path.write_text("[listener]")
    monkeypatch.setenv("LUNGWARD_LISTENER__XRAY_QUIET_SECONDS", "1")
    assert load_settings(path).listener.model_fields_set == {"xray_quiet_seconds"}


def test_abort_is_no_evidence_and_its_retry_is_no_split(known_service):
    negative = make_negative_radiograph()
    study_uid = negative.StudyInstanceUID
    send(known_service, negative, is_aborted=True)
    assert analyse_due_studies(known_service, 0.9, study_uid) == []
    send(known_service, make_radiograph(StudyInstanceUID=study_uid))
    assert analyse_due_studies(known_service, 0.9, study_uid) == []
    assert analyse_due_studies(known_service, 0.1, study_uid) == ["present"]
    assert [sender.split_at for sender in known_service.get_rows(SenderRow)] == [None]


def test_two_frontals_in_separate_associations_give_one_result(make_service, database_url):
    service = make_service(database_url=database_url)
    for _ in range(2):  # the sender's first study, and a later one
        negative = make_negative_radiograph()
        for image in (negative, make_radiograph(StudyInstanceUID=negative.StudyInstanceUID)):
            send(service, image)
            assert analyse_due_studies(service, 0.9, negative.StudyInstanceUID) == []
        assert analyse_due_studies(service, 3600, negative.StudyInstanceUID) == ["present"]


def test_lateral_in_its_own_association_gives_no_early_notice(known_service):
    frontal = make_radiograph()
    for image in (make_additional_radiograph(frontal, ViewPosition="LL"), frontal):
        send(known_service, image)
        assert analyse_due_studies(known_service, 0.9, frontal.StudyInstanceUID) == []
    assert analyse_due_studies(known_service, 0.1, frontal.StudyInstanceUID) == ["present"]


def test_association_opened_during_the_analysis_prevents_an_early_result(
    known_service, monkeypatch
):
    negative = make_negative_radiograph()
    study_uid = negative.StudyInstanceUID
    send(known_service, negative)
    monkeypatch.setattr(early_results, "FIRST_INSTANCE_TIMEOUT_SECONDS", 0.05)
    with open_association(known_service, negative.SOPClassUID) as association:
        wait_until_opened(known_service)
        assert analyse_due_studies(known_service, 0, study_uid) == []
        scu.store_dataset(association, make_radiograph(StudyInstanceUID=study_uid))
    assert analyse_due_studies(known_service, 1, study_uid) == ["present"]


@pytest.mark.parametrize("is_same_study", [False, True])
def test_early_result_waits_for_the_first_instance_of_a_new_association(
    known_service, monkeypatch, is_same_study
):
    negative = make_negative_radiograph()
    study_uid = negative.StudyInstanceUID
    image = make_radiograph(StudyInstanceUID=study_uid if is_same_study else generate_uid())
    send(known_service, negative)
    build_result = result_storage.build_result
    monkeypatch.setattr(early_results, "FIRST_INSTANCE_TIMEOUT_SECONDS", 60)
    with open_association(known_service, image.SOPClassUID) as association:
        sender_thread = threading.Timer(0.1, scu.store_dataset, (association, image))

        def build_and_send(*arguments):
            result = build_result(*arguments)
            sender_thread.start()
            return result

        monkeypatch.setattr(result_storage, "build_result", build_and_send)
        wait_until_opened(known_service)
        results = analyse_due_studies(known_service, 0, study_uid)
        sender_thread.join()
    assert results == ([] if is_same_study else ["absent"])


@pytest.mark.parametrize("first_part", ["scout", "upper half", "all but one slice"])
def test_incomplete_ct_in_a_released_association_has_no_early_result(known_service, first_part):
    slices = make_ct_series("covid19", 4)
    study_uid = slices[0].StudyInstanceUID
    middle = len(slices) // 2
    scout = make_slice_header(0, StudyInstanceUID=study_uid, ImageType=["LOCALIZER"])
    parts = {
        "scout": ([scout], slices),
        "upper half": (slices[:middle], slices[middle:]),
        "all but one slice": (slices[:-2] + slices[-1:], [slices[-2]]),
    }
    for part in parts[first_part]:
        send(known_service, *part)
        assert analyse_due_studies(known_service, 14, study_uid) == []
    assert analyse_due_studies(known_service, 1, study_uid) == ["present"]
    assert known_service.get_events("result.unchanged") == []


@pytest.mark.parametrize(("is_known_sender", "gap_seconds"), [(False, 14), (True, 0.4)])
def test_thick_series_before_thin_series_is_not_analysed(service, is_known_sender, gap_seconds):
    if is_known_sender:
        send_first_studies(service)
    study_uid = generate_uid()
    thick, thin = (make_ct_series("covid19", step, StudyInstanceUID=study_uid) for step in (4, 3))
    send(service, *thick)
    assert analyse_due_studies(service, gap_seconds, study_uid) == []
    send(service, *thin)
    assert analyse_due_studies(service, 14, study_uid) == []
    assert analyse_due_studies(service, 1, study_uid) == ["present"]
    assert len(service.get_events("result.created")[-1]["used"]) == len(thin)


def test_ct_with_an_association_per_slice_gives_one_result(known_service):
    slices = make_ct_series("covid19", 4)
    for dataset in slices[::2] + slices[1::2]:
        send(known_service, dataset)
        assert analyse_due_studies(known_service, 2, dataset.StudyInstanceUID) == []
    assert analyse_due_studies(known_service, 13, slices[0].StudyInstanceUID) == ["present"]


def test_failure_is_stored_only_after_the_quiet_period(known_service, monkeypatch):
    def fail(*_):
        raise PermanentError("cannot analyse")

    monkeypatch.setattr("worker.tasks.analyse_study.analyse_files", fail)
    send(known_service, image := make_radiograph())
    assert analyse_due_studies(known_service, 0.9, image.StudyInstanceUID) == []
    assert analyse_due_studies(known_service, 0.1, image.StudyInstanceUID) == ["failed"]


def test_inactive_associations_are_deleted(known_service):
    known_service.clock.advance(ASSOCIATION_TIMEOUT.total_seconds())
    send(known_service, make_radiograph())
    assert len(known_service.get_rows(AssociationRow)) == 1
