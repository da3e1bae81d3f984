"""FHIR delivery, against Medplum's router and validator."""

import secrets
from copy import deepcopy
from datetime import date

import httpx2
import pytest

from core.config.settings import HttpDestinationSettings
from core.domain.study import Patient
from core.errors import TransientError
from services.destinations import fhir
from services.destinations.delivery_attempt import DeliveryAttempt
from services.destinations.fhir_patient import find_patient_reference
from services.destinations.registry import probe_destination
from tests.support import servers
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

MRN_SYSTEM = "https://example.org/mrn"


@pytest.fixture
def classifiers():
    return make_scripted_classifiers()


@pytest.fixture(scope="module")
def fhir_root(tmp_path_factory):
    with servers.run_fhir_server(tmp_path_factory.mktemp("fhir")) as root:
        yield root


def find_resources(root, resource_type, patient_id):
    entries = httpx2.get(f"{root}/{resource_type}", trust_env=False).json().get("entry", [])
    resources = (entry["resource"] for entry in entries)
    return [
        resource
        for resource in resources
        if resource["subject"]["identifier"]["value"] == patient_id
    ]


def test_fhir_retry_creates_no_duplicate(make_routed_service, fhir_root, monkeypatch):
    def fail_once(*_):
        monkeypatch.undo()
        raise TransientError("lost")

    service = make_routed_service("EHR", {"url": fhir_root})
    probe_destination(service.context.settings.get_destination("EHR"), service.context.settings)
    monkeypatch.setattr(DeliveryAttempt, "_mark_stored", fail_once)
    service.send(image := make_phantom_study(PatientID=DELIMITER_TEXT, AccessionNumber="A1"))
    service.run_due_jobs()
    service.run_due_jobs()
    assert [event["destination"] for event in service.get_events("job.postponed")] == ["EHR"]
    assert not service.get_history()[0].awaiting_delivery
    [report] = find_resources(fhir_root, "DiagnosticReport", DELIMITER_TEXT)
    observations = {
        f"Observation/{resource['id']}": resource
        for resource in find_resources(fhir_root, "Observation", DELIMITER_TEXT)
    }
    _, covid, effusion, *_ = (observations[item["reference"]] for item in report["result"])
    assert len(observations) == len(FINDINGS)
    assert (report["status"], report["conclusion"][:12]) == ("preliminary", "Research use")
    assert report["imagingStudy"][0]["identifier"]["value"] == f"urn:oid:{image.StudyInstanceUID}"
    assert report["basedOn"][0]["identifier"]["value"] == "A1"
    assert ("component" in covid, effusion["bodySite"]["text"]) == (False, "Pleura")
    assert {
        item["code"]["text"]: item["valueQuantity"]["value"]
        if "valueQuantity" in item
        else item["valueCodeableConcept"]["text"]
        for item in effusion["component"]
    } == {
        "Probability": 0.6,
        "Assumed prevalence": 0.025,
        "Laterality": "Bilateral",
        "Upper zone of lung": "Left",
        "Lower zone of lung": "Right",
    }
    assert "Not validated, so cannot tell: COVID-19, Pneumothorax." in report["conclusion"]


@pytest.mark.parametrize(
    ("location", "expected_key"),
    [
        ("Observation/a-1", "reference"),
        ("https://ehr.example.org/fhir/Observation/a-1/_history/2", "reference"),
        ("", "identifier"),
    ],
)
def test_observation_of_earlier_transaction_is_referenced(location, expected_key):
    identifier = {"system": "urn:oid:1.2", "value": "key"}
    resource = {"resourceType": "Observation", "identifier": [identifier]}
    expected = {"reference": "Observation/a-1", "identifier": identifier}[expected_key]
    assert fhir._build_reference(resource, location)[expected_key] == expected


def test_superseded_fhir_report_is_entered_in_error(make_routed_service, fhir_root):
    service = make_routed_service("EHR", {"url": fhir_root})
    image = make_radiograph(PatientID="WRONG")
    (corrected := deepcopy(image)).PatientID = "RIGHT"
    for dataset in (image, corrected):
        service.send(dataset)
        service.run_due_jobs()
    for resource_type in ("DiagnosticReport", "Observation"):
        assert {
            resource["status"] for resource in find_resources(fhir_root, resource_type, "WRONG")
        } == {"entered-in-error"}
        assert {
            resource["status"] for resource in find_resources(fhir_root, resource_type, "RIGHT")
        } == {"preliminary"}


def create_patient(root, patient_id, system=MRN_SYSTEM, **changes):
    resource = {
        "resourceType": "Patient",
        "identifier": [{"system": system, "value": patient_id}],
        "name": [{"family": "Doe", "given": ["Jane"]}],
        "gender": "female",
        "birthDate": "1980-05-06",
        **changes,
    }
    return httpx2.post(f"{root}/Patient", json=resource, trust_env=False).raise_for_status().json()


def test_search_by_patient_finds_fhir_report_and_patient_is_unchanged(
    make_routed_service, fhir_root
):
    patient = create_patient(fhir_root, "LINKED")
    create_patient(fhir_root, "LINKED", system="https://example.org/visit")
    service = make_routed_service("EHR", {"url": fhir_root})
    demographics = {"PatientName": "DOE^JANE", "PatientBirthDate": "19800506", "PatientSex": "F"}
    service.send(make_radiograph(PatientID="LINKED", **demographics))
    service.run_due_jobs()
    reference = f"Patient/{patient['id']}"
    with httpx2.Client(base_url=fhir_root, trust_env=False) as client:
        for resource_type, expected_count in (
            ("DiagnosticReport", 1),
            ("Observation", len(FINDINGS)),
        ):
            for parameter in ("subject", "patient"):
                bundle = client.get(f"/{resource_type}", params={parameter: reference}).json()
                assert len(bundle["entry"]) == expected_count
        assert client.get(f"/{reference}").json() == patient


@pytest.mark.parametrize(
    ("system", "resources", "is_linked"),
    [
        (MRN_SYSTEM, [{}], True),
        (MRN_SYSTEM, [{"birthDate": "1980"}], True),
        (MRN_SYSTEM, [{}, {"active": False}], True),
        (MRN_SYSTEM, [], False),
        (MRN_SYSTEM, [{}, {}], False),
        (MRN_SYSTEM, [{"system": "urn:oid:1.2.3"}], False),
        (MRN_SYSTEM, [{"birthDate": "1981"}], False),
        (MRN_SYSTEM, [{"gender": "male"}], False),
        (MRN_SYSTEM, [{"name": [{"text": "Mary Smith"}]}], False),
        (MRN_SYSTEM, [{"link": [{"type": "replaced-by", "other": {"display": "x"}}]}], False),
        (None, [{}], True),
        (None, [{"birthDate": "1980"}], False),
    ],
)
def test_only_one_matching_fhir_patient_is_referenced(fhir_root, system, resources, is_linked):
    patient = Patient(
        id=f"{secrets.token_hex(4)} &,1", name="Doe^Jane", birth_date=date(1980, 5, 6), sex="F"
    )
    created = [create_patient(fhir_root, patient.id, **changes) for changes in resources]
    destination = HttpDestinationSettings(
        name="EHR", kind="fhir", url=fhir_root, patient_system=system
    )
    expected = f"Patient/{created[0]['id']}" if is_linked else None
    assert find_patient_reference(destination, None, patient) == expected


def test_result_withdrawn_during_patient_search_is_not_posted(
    make_routed_service, fhir_root, monkeypatch
):
    service = make_routed_service("EHR", {"url": fhir_root})
    build_subject = fhir._build_subject

    def disown_and_build_subject(*arguments):
        assert service.run("patients", "disown", 1).returncode == 0
        return build_subject(*arguments)

    monkeypatch.setattr(fhir, "_build_subject", disown_and_build_subject)
    service.send(make_radiograph(PatientID="DISOWNED"))
    service.run_due_jobs()
    assert len(service.get_events("result.withdrawn")) == 1
    assert find_resources(fhir_root, "DiagnosticReport", "DISOWNED") == []


@pytest.mark.parametrize("case", CT_OBSERVATIONS, ids=["pattern", "focal"])
def test_fhir_report_has_ct_measurements_with_units(make_routed_service, fhir_root, case):
    mark_hu, name, concept, value, unit, sentence = case
    service = make_routed_service("EHR", {"url": fhir_root})
    slices = make_phantom_ct((-75, 0, 0), mark_hu=mark_hu)
    for dataset in slices:
        dataset.PatientID = name
    service.send(*slices)
    service.run_due_jobs()
    [quantity] = [
        component["valueQuantity"]
        for observation in find_resources(fhir_root, "Observation", name)
        for component in observation["component"]
        if component["code"]["text"] == concept
    ]
    assert (quantity["value"], quantity["code"]) == (pytest.approx(value, abs=3), unit)
    [report] = find_resources(fhir_root, "DiagnosticReport", name)
    assert sentence in report["conclusion"]
