"""HL7 v2 delivery, against hl7apy's receiver and parser."""

import re
import threading
from collections import defaultdict
from types import SimpleNamespace

import pytest
from hl7apy.consts import VALIDATION_LEVEL
from hl7apy.mllp import AbstractHandler, MLLPServer
from hl7apy.parser import parse_message
from hl7apy.v2_5_1.tables import TABLES

from core.tls import create_server_context
from db.jobs import Queue
from db.tables import JobRow
from dicom_node.network.mock_pacs import LOOPBACK, find_free_port
from tests.support.certificates import CertificateAuthority
from tests.support.health_records import (
    CT_OBSERVATIONS,
    DELIMITER_TEXT,
    make_phantom_study,
    make_scripted_classifiers,
)
from tests.support.phantoms import (
    FINDINGS,
    make_phantom_ct,
)
from tests.support.radiographs import make_radiograph


@pytest.fixture
def classifiers():
    return make_scripted_classifiers()


@pytest.fixture
def ris():
    state = SimpleNamespace(messages=[], responses=[], port=find_free_port())

    class Handler(AbstractHandler):
        def reply(self):
            strict = VALIDATION_LEVEL.STRICT
            (parsed := parse_message(self.incoming_message, strict)).validate()
            state.messages.append(self.incoming_message)
            template = state.responses.pop(0) if state.responses else "AA|{}"
            response = template.format(parsed.msh.msh_10.value)
            return f"\x0bMSH|^~\\&|RIS||||20260101||ACK|1|P|2.5.1\rMSA|{response}\r\x1c\r"

    with MLLPServer(LOOPBACK, state.port, {"ORU^R01^ORU_R01": (Handler,)}) as state.server:
        state.start = threading.Thread(target=state.server.serve_forever, daemon=True).start
        yield state
        state.server.shutdown()


@pytest.fixture
def hl7_service(make_routed_service, ris):
    ris.start()
    return make_routed_service("RIS", {"host": LOOPBACK, "port": ris.port})


def parse_oru(message):
    result = parse_message(message).oru_r01_patient_result
    order = result.oru_r01_order_observation
    values = [observation.obx.obx_5.to_er7() for observation in order.oru_r01_observation]
    return result.oru_r01_patient.pid, order.obr, values


def test_oru_message_carries_result_and_escapes_text(hl7_service, ris):
    names = {
        "PatientName": "Müller^Zoë^M^Dr^Jr",
        "PatientID": DELIMITER_TEXT,
        "AccessionNumber": "A\r1",
    }
    hl7_service.send(image := make_radiograph(**names))
    assert len(hl7_service.run_due_jobs()) == 2
    [(patient, order, values)] = map(parse_oru, ris.messages)
    assert patient.pid_3.cx_1.to_er7() == r"A\F\B\S\C\R\D\T\E"
    assert patient.pid_5.to_er7() == "Müller^Zoë^M^Jr^Dr"
    assert (order.obr_18.value, order.obr_25.value) == ("A 1", "P")
    [entry] = hl7_service.get_history()
    value_types = set(re.findall(r"\rOBX\|\d+\|(\w+)", ris.messages[0]))
    assert "CE" in value_types
    assert value_types <= set(TABLES["HL70125"][1])
    assert values[0] == image.StudyInstanceUID
    assert not entry.awaiting_delivery


def test_oru_message_has_every_finding_with_location_and_prevalence(hl7_service, ris):
    hl7_service.send(make_phantom_study())
    hl7_service.run_due_jobs()
    values_by_sub_id = defaultdict(dict)
    for segment in parse_message(ris.messages[0], find_groups=False).obx:
        name = segment.obx_3.ce_2.value
        values_by_sub_id[segment.obx_4.value][name] = segment.obx_5.to_er7()
    assert values_by_sub_id["effusion"] == {
        "Pleural effusion": "52101004^Present^SCT",
        "Probability": "0.600000",
        "Assumed prevalence": "0.025000",
        "Laterality": "51440002^Bilateral^SCT",
        "Upper zone of lung": "7771000^Left^SCT",
        "Lower zone of lung": "24028007^Right^SCT",
        "Finding Site": "3120008^Pleura^SCT",
    }
    assert values_by_sub_id["cardiomegaly"]["Finding Site"] == "80891009^Heart^SCT"
    assert "Laterality" not in values_by_sub_id["cardiomegaly"]
    assert values_by_sub_id["covid19"] == {"COVID-19": "373068000^Undetermined^SCT"}
    assert values_by_sub_id.keys() >= FINDINGS.keys()
    lines = [values_by_sub_id[str(number)]["Diagnostic Imaging Report"] for number in range(1, 8)]
    assert [line.partition(":")[0] for line in lines[1:4]] == [
        "Pleural effusion",
        "Cardiomegaly",
        "Pneumonia",
    ]
    assert lines[0].startswith("Research use")
    assert "right lower zone, left upper zone, probability 60% at 2.5% prevalence" in lines[1]
    assert lines[4:] == [
        "Absent: Pulmonary oedema, Atelectasis.",
        "Not flagged, but not ruled out: Nodule or mass.",
        "Not validated, so cannot tell: COVID-19, Pneumothorax.",
    ]


@pytest.mark.parametrize("response", ["AR|{}", "CE|", "CE|{}", "AA|another", "OK|{}"])
def test_unacknowledged_message_is_resent_unchanged(hl7_service, ris, response):
    ris.responses.append(response)
    hl7_service.send(make_radiograph())
    hl7_service.run_due_jobs()
    assert hl7_service.get_history()[0].awaiting_delivery
    hl7_service.run_due_jobs()
    assert (len(ris.messages), len({*ris.messages})) == (2, 1)
    assert not hl7_service.get_history()[0].awaiting_delivery


@pytest.mark.parametrize("response", ["AE|{}|no patient Doe^Jane", "CR|{}", "CR|"])
def test_permanent_error_and_missing_patient_id_park_job(hl7_service, ris, response):
    ris.responses.append(response)
    for patient_id in ("P", ""):
        hl7_service.send(make_radiograph(PatientID=patient_id))
        hl7_service.run_due_jobs()
    rejection_error, missing_id_error = (
        job.last_error for job in hl7_service.get_rows(JobRow) if job.state == "parked"
    )
    assert re.fullmatch(
        rf"RIS answered {response[:2]} to message \w+; its log says why", rejection_error
    )
    assert ("no patient ID" in missing_id_error, len(ris.messages)) == (True, 1)


@pytest.mark.parametrize("responses", [[], ["AE|{}"] * 2], ids=["accepted", "refused"])
def test_patient_correction_sends_retraction_and_new_result(hl7_service, ris, responses):
    ris.responses += responses
    image = make_radiograph()
    for image.PatientID in ("WRONG", "RIGHT"):
        hl7_service.send(image)
        hl7_service.run_due_jobs()
    sent, retracted, new = (
        (patient.pid_3.cx_1.value, order.obr_25.value, order.obr_3.value)
        for patient, order, _ in map(parse_oru, ris.messages)
    )
    assert (retracted, new[:2]) == (("WRONG", "X", sent[2]), ("RIGHT", "P"))
    assert "SCT" not in "".join(parse_oru(ris.messages[1])[2])


@pytest.mark.parametrize(
    ("responses", "expected_statuses", "is_parked"),
    [
        (["AR|{}", "AA|{}", "AR|{}"], "XPX", True),
        (["OK|{}", "AA|{}", "CE|{}"], "XPX", True),
        (["CR|{}"], "XP", True),
        (["AR|{}"], "XPX", False),
        (["AR|{}", "AR|{}"], "XPXP", False),
    ],
)
def test_rejected_retraction_does_not_block_corrected_result(
    hl7_service, ris, responses, expected_statuses, is_parked
):
    ris.responses += ["AA|{}", *responses]
    image = make_radiograph()
    for image.PatientID in ("WRONG", "RIGHT"):
        hl7_service.send(image)
        hl7_service.run_due_jobs()
    hl7_service.run_due_jobs(3600)
    statuses = "".join(order.obr_25.value for _, order, _ in map(parse_oru, ris.messages[1:]))
    assert statuses == expected_statuses
    errors = [job.last_error for job in hl7_service.get_rows(JobRow) if job.state == "parked"]
    assert len(errors) == is_parked
    assert all("a retraction was not" in error for error in errors)


def test_images_moved_to_other_patient_are_retracted(hl7_service, ris):
    image = make_radiograph()
    for image.PatientID, image.StudyInstanceUID in (("WRONG", "1.2.1"), ("RIGHT", "1.2.2")):
        hl7_service.send(image)
        hl7_service.run_due_jobs()
    sent_statuses = [
        (patient.pid_3.cx_1.value, order.obr_25.value)
        for patient, order, _ in map(parse_oru, ris.messages)
    ]
    assert sent_statuses == [("WRONG", "P"), ("WRONG", "X"), ("RIGHT", "P")]


def test_mllp_uses_tls_if_configured(make_routed_service, ris, tmp_path):
    authority = CertificateAuthority(tmp_path)
    context = create_server_context(authority.issue_certificate("ris"))
    ris.server.socket = context.wrap_socket(ris.server.socket, server_side=True)
    ris.start()
    changes = {"host": LOOPBACK, "port": ris.port, "tls": True}
    service = make_routed_service(
        "RIS", changes, tls=authority.issue_certificate("client"), listener={"tls": False}
    )
    service.send(make_radiograph(ViewPosition="LL"))
    service.run_due_jobs()
    assert "Not analysed." in parse_oru(ris.messages[0])[2]


def test_job_of_superseded_result_ends_if_retraction_is_rejected(hl7_service, ris):
    image = make_radiograph()
    for image.AccessionNumber in ("FIRST", "SECOND"):
        hl7_service.send(image)
        hl7_service.clock.advance(5)
        assert hl7_service.run_next_job(Queue.ANALYSE)
    ris.responses += ["AR|{}", "AA|{}", "AR|{}"]
    hl7_service.run_due_jobs()
    states = [job.state for job in hl7_service.get_rows(JobRow) if job.destination == "RIS"]
    assert states == ["done", "parked"]


@pytest.mark.parametrize("case", CT_OBSERVATIONS, ids=["pattern", "focal"])
def test_oru_message_has_ct_measurements_with_units(hl7_service, ris, case):
    mark_hu, name, concept, value, unit, sentence = case
    hl7_service.send(*make_phantom_ct((-75, 0, 0), mark_hu=mark_hu))
    hl7_service.run_due_jobs()
    segments = parse_message(ris.messages[0], find_groups=False).obx
    [segment] = [segment for segment in segments if segment.obx_3.ce_2.value == concept]
    assert (segment.obx_4.value, segment.obx_6.ce_1.value) == (name, unit)
    assert float(segment.obx_5.to_er7()) == pytest.approx(value, abs=3)
    assert f"|{sentence}" in ris.messages[0]
