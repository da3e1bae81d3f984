"""A short fault campaign, and a test that its verification detects problems."""

from copy import deepcopy

import pytest

from core.config.settings import ListenerSettings
from tests.campaign.run import run_campaign
from tests.campaign.senders import ExpectedResult
from tests.campaign.verification import find_alert_problems, find_result_problems
from tests.support.radiographs import make_radiograph


@pytest.mark.parametrize("is_embedded", [True, False])
def test_campaign_loses_and_duplicates_nothing(tmp_path, is_embedded):
    listener_settings = ListenerSettings(ct_quiet_seconds=5, notice_delay_seconds=20)
    outcome = run_campaign(
        tmp_path,
        is_embedded=is_embedded,
        study_count=40,
        seed=2,
        mean_fault_interval_seconds=0.5,
        listener_settings=listener_settings,
    )
    assert (outcome.acknowledged_count, outcome.problems) == (40, [])


def test_verification_detects_lost_duplicated_and_misfiled_objects(service):
    service.send(make_radiograph(PatientID="P"))
    report, capture = service.run_due_jobs()
    duplicate = deepcopy(report)
    duplicate.SOPInstanceUID += "1"
    correct = ExpectedResult("P", (1,))
    assert not [*find_result_problems([report, capture], correct)]
    for objects, expected in (
        ([capture], correct),
        ([report], correct),
        ([report, duplicate, capture], correct),
        ([report, capture], ExpectedResult("Q", (1,))),
        ([report, capture], ExpectedResult("P", (2,))),
    ):
        assert [*find_result_problems(objects, expected)]
    for patient_id, alerted_uids in (("Q", []), ("P", [report.SOPInstanceUID])):
        assert [
            *find_alert_problems(
                {"1": [report]}, {"1": ExpectedResult(patient_id, (1,))}, alerted_uids
            )
        ]
