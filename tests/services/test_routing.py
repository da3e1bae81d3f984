"""Routing rules, and the notices that are sent for a study that is not analysed."""

import shutil

import pytest
from pydicom import dcmread, uid

from core.config.options import Priority
from core.config.settings import RoutingRule
from core.errors import SettingsError
from db import jobs
from db.jobs import Queue
from db.tables import JobRow
from dicom_node.network.mock_pacs import MockPacs
from models.bundle import Bundle, write_manifest
from services.routing import check_rules, get_priority
from tests.support.ct_series import make_ct_series
from tests.support.negative_radiograph import make_negative_radiograph
from tests.support.radiographs import (
    HEAD_CT_PATH,
    get_chest_pixels,
    get_text_values,
    make_additional_radiograph,
    make_radiograph,
    save_dataset,
)
from tests.support.validators import assert_valid_dicom


def test_urgent_study_is_analysed_and_delivered_first(make_service):
    service = make_service(
        rules=[RoutingRule(match={"StationName": ["icu", "ER*"]}, priority="urgent")]
    )
    service.send(make_radiograph(PatientID="FIRST"), make_radiograph(PatientID="SECOND"))
    service.clock.advance(5)
    service.run_next_job(Queue.ANALYSE)
    service.send(make_radiograph(PatientID="URGENT", StationName="er-2"))
    service.clock.advance(5)
    service.run_next_job(Queue.ANALYSE)
    assert [dataset.PatientID for dataset in service.run_due_jobs()][::2] == [
        "URGENT",
        "FIRST",
        "SECOND",
    ]


@pytest.mark.parametrize(
    ("rule", "is_match"),
    [
        ({"sender": "PACS"}, True),
        ({"sender": "PACS", "match": {"Modality": "CT"}}, False),
        ({"match": {"StudyDescription": "chest [ap]"}}, True),
        ({"match": {"StudyDescription": "chest"}}, False),
        ({"match": {"ImageType": "primary", "PatientAge": "00?Y"}}, True),
        ({"match": {"AdmissionID": "?*"}}, False),
    ],
)
def test_rule_matching(make_service, rule, is_match):
    settings = make_service(rules=[RoutingRule(**rule, priority="low")]).context.settings
    header = make_radiograph(StudyDescription="Chest [AP]", PatientAge="004Y")
    assert (get_priority(settings, "PACS", header) == "low") is is_match


@pytest.mark.parametrize(
    ("keyword", "message"), [("Station Name", "is it StationName"), ("PixelData", "holds no text")]
)
def test_rule_with_invalid_keyword_is_rejected(keyword, message):
    with pytest.raises(SettingsError, match=message):
        check_rules([RoutingRule(match={keyword: "x"})])


def test_each_key_comes_from_first_rule_that_sets_it(make_service, pacs, tmp_path):
    shipped_bundle = Bundle.open("chest-xray")
    bundle_directory = shutil.copytree(shipped_bundle.directory, tmp_path / "children")
    write_manifest(
        shipped_bundle.manifest.model_copy(update={"version": "children"}), bundle_directory
    )
    with MockPacs("RESEARCH") as research:
        rules = [
            RoutingRule(match={"PatientAge": "00?Y"}, model=str(bundle_directory)),
            RoutingRule(
                match={"StationName": "TRIAL"}, model="chest-xray", destinations="RESEARCH"
            ),
        ]
        service = make_service(peers=[pacs.peer, research.peer], rules=rules)
        service.send(make_radiograph(PatientAge="004Y", StationName="TRIAL"))
        assert service.run_due_jobs() == []
        assert "children" in get_text_values(research.received.get_nowait())
    service.send(make_radiograph())
    assert "children" not in get_text_values(service.run_due_jobs()[0])


def test_earlier_destination_receives_superseding_result(make_service, pacs):
    with MockPacs("RESEARCH") as research:
        rule = RoutingRule(match={"StationName": "TRIAL"}, destinations="RESEARCH")
        service = make_service(peers=[pacs.peer, research.peer], rules=[rule])
        service.send(image := make_negative_radiograph())
        service.run_due_jobs()
        service.send(make_additional_radiograph(image, StationName="TRIAL"))
        assert len(service.run_due_jobs()) == research.received.qsize() == 3


@pytest.mark.parametrize(("notices", "expected_count"), [("chest", 3), ("all", 5), ("none", 0)])
def test_notice_policy_selects_studies(make_service, notices, expected_count):
    service = make_service(notices=notices)
    chest_images = [
        make_radiograph(ViewPosition="LL"),
        make_radiograph(get_chest_pixels() * 0, BodyPartExamined=None),
    ]
    head = dcmread(HEAD_CT_PATH)
    head.BodyPartExamined = "HEAD"
    service.send(
        *chest_images, *make_ct_series("normal")[:5], make_radiograph(BodyPartExamined="HAND"), head
    )
    assert len(service.run_due_jobs()) == 2 * expected_count


def test_notice_is_valid_states_reason_and_is_superseded_by_result(service, tmp_path):
    lateral = make_radiograph(ViewPosition="LL")
    service.send(lateral)
    notice = [
        dcmread(save_dataset(dataset, tmp_path, enforce_file_format=True))
        for dataset in service.run_due_jobs()
    ]
    assert_valid_dicom(notice, expected_text="a lateral view")
    assert "It does not mean a normal chest." in " ".join(get_text_values(notice[0]))
    assert {dataset.StudyInstanceUID for dataset in notice} == {lateral.StudyInstanceUID}
    service.send(make_additional_radiograph(lateral))
    assert notice[0].SOPInstanceUID in str(
        service.run_due_jobs()[0].PredecessorDocumentsSequence[0]
    )


def test_invalidated_result_gets_notice_despite_notice_policy(make_service):
    service = make_service(notices="none")
    image = make_radiograph()
    service.send(image)
    report, _ = service.run_due_jobs()
    service.send(make_additional_radiograph(image, PatientID="OTHER"))
    notice, _ = service.run_due_jobs()
    assert "different patient IDs" in " ".join(get_text_values(notice))
    assert report.SOPInstanceUID in str(notice.PredecessorDocumentsSequence[0])


def test_notice_follows_patient_correction_and_ignores_dose_report(make_service):
    service = make_service(notices="all")
    misfiled_image = make_radiograph(ViewPosition="LL", PatientID="WRONG")
    service.send(misfiled_image)
    service.run_due_jobs()
    service.send(make_additional_radiograph(misfiled_image, ViewPosition="LL", PatientID="RIGHT"))
    assert [dataset.PatientID for dataset in service.run_due_jobs()] == ["RIGHT"] * 2
    service.send(
        make_additional_radiograph(
            misfiled_image, PatientID="RIGHT", SOPClassUID=uid.XRayRadiationDoseSRStorage
        )
    )
    service.send(make_radiograph(SOPClassUID="1.3.12.2.1107.5.9.1"))
    assert service.run_due_jobs() == []
    assert {job.state for job in service.get_rows(JobRow)} == {"done"}


def test_corrected_header_determines_route(make_service, pacs):
    with MockPacs("CHILDREN") as children:
        rule = RoutingRule(match={"PatientAge": "00?Y"}, destinations="CHILDREN")
        service = make_service(peers=[pacs.peer, children.peer], rules=[rule])
        image = make_radiograph()
        for image.PatientAge in ("005Y", "050Y"):
            service.send(image)
        assert (len(service.run_due_jobs()), children.received.qsize()) == (2, 0)


def test_instance_received_during_urgent_analysis_keeps_priority(make_service):
    service = make_service(rules=[RoutingRule(match={"StationName": "ER"}, priority="urgent")])
    service.send(image := make_radiograph(StationName="ER"))
    service.clock.advance(1)
    with service.database.write() as transaction:
        jobs.claim_job(transaction, Queue.ANALYSE)
    service.send(make_additional_radiograph(image))
    assert {job.priority for job in service.get_rows(JobRow)} == {Priority.URGENT.rank}
