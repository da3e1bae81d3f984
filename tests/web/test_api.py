"""The JSON API, and STOW-RS with Orthanc as the client."""

import csv
import json

from db.tables import AssociationRow, AssociationState
from dicom_node.network.mock_pacs import find_free_port
from models.bundle import Bundle
from tests.support import servers
from tests.support.console import STOW_HEADERS, encode_multipart, run_web_server
from tests.support.ct_series import make_ct_series
from tests.support.radiographs import LEG_PATH, encode_dataset, make_radiograph
from tests.support.requirements import require_orthanc_plugin
from training.data.plan import DataPlan
from training.data.reading import read_samples


def test_search_view_verdict_and_export_are_audited(make_service, database_url, tmp_path):
    service = make_service(database_url=database_url)
    service.send(
        *(
            make_radiograph(PatientID="P", AccessionNumber=f"A{day}", StudyDate=f"2020010{day}")
            for day in (2, 1)
        ),
        make_radiograph(PatientID="Q", StudyDate="20200103", ViewPosition="LL"),
    )
    service.run_due_jobs()
    with run_web_server(service.context) as console:
        radiologist = console.open_token_client("radiologist")
        auditor = console.open_token_client("auditor")

        def search_ids(**query):
            return [result["id"] for result in radiologist.get("/api/results", params=query).json()]

        assert search_ids() == search_ids(patient="") == [3, 1, 2]
        assert (
            search_ids(model="chest-xray") == search_ids(patient="P", status="analysed") == [1, 2]
        )
        assert (
            search_ids(finding="covid19", until="2020-01-01") == search_ids(accession="A1") == [2]
        )
        assert search_ids(status="failed") == search_ids(patient="\0") == search_ids(page=2) == []
        assert radiologist.get("/api/results", params={"pateint": "P"}).status_code == 422
        for result_id, is_present in ((1, False), (1, True), (2, False)):
            radiologist.put(f"/api/results/{result_id}/verdict", json={"is_present": is_present})
        assert (
            radiologist.put("/api/results/3/verdict", json={"is_present": True}).status_code == 400
        )
        result = radiologist.get("/api/results/1").json()
        assert (result["verdicts"], result["prior"]["id"]) == ({"pneumonia": True}, 2)
        for patient in "PQ":
            text = auditor.get(
                "/api/results/export", params={"format": "csv", "patient": patient}
            ).text
        assert [row["patient_id"] for row in csv.DictReader(text.splitlines())] == ["Q"]

        events = auditor.get("/api/results/1/events").json()
        assert [(event["kind"], event["user"]) for event in events if "user" in event] == [
            *[("result.judged", "radiologist")] * 2,
            ("result.viewed", "radiologist"),
            ("results.exported", "auditor"),
            ("result.viewed", "auditor"),
        ]
        query = {
            "kind": "result.judged",
            "user": "radiologist",
            "patient": "P",
            "until": "2026-03-01",
        }
        assert len(auditor.get("/api/events", params=query).json()) == 3
        assert "/api/analyze" in auditor.get("/api/openapi.json").json()["paths"]

    service.run("verdicts", "export", tmp_path / "export")
    samples = read_samples([tmp_path / "export"], Bundle.open("chest-xray").manifest, DataPlan())
    assert [sample.label for sample in samples] == ["unspecified_pneumonia", "normal"]
    # Only pneumonia has verdicts, so `normal` must not become a negative for another finding.
    findings = Bundle.open("chest-xray").manifest.findings
    assert {
        name
        for name, target in findings.items()
        for sample in samples
        if sample.get_ground_truth(name, target) is not None
    } == {"pneumonia"}
    assert len(service.get_events("verdicts.exported")) == 1
    assert "verdicts.exported" in service.run("audit", "show", 1).stdout
    assert len({sample.patient for sample in samples}) == 1


def test_upload_matches_service_result_and_stores_only_an_event(service):
    service.send(image := make_radiograph())
    service.run_due_jobs()
    with run_web_server(service.context) as console:
        client = console.open_token_client("radiologist")

        def post_files(*contents):
            return client.post(
                "/api/analyze", files=[("files", ("../x", content)) for content in contents]
            )

        assert (
            post_files(encode_dataset(image)).json()["findings"]
            == service.get_history()[0].result.findings
        )
        assert post_files(LEG_PATH.read_bytes()).json()["status"] == "not_analysed"
        assert "not a readable" in post_files(b"text").json()["reason"]
        assert (
            "lungs"
            in post_files(*map(encode_dataset, make_ct_series("covid19", 2))).json()["findings"][
                "pneumonia"
            ]
        )
        assert (
            post_files(encode_dataset(image), encode_dataset(make_radiograph())).status_code == 400
        )
        assert post_files(b"").status_code == 422
    assert (len(service.get_events("upload.analysed")), len(service.get_history())) == (4, 1)
    assert not [*service.context.upload_directory.iterdir()]


def test_stow_lists_stored_instances_and_routes_to_only_peer(service):
    image = make_radiograph()
    with run_web_server(service.context) as console:
        client = console.open_token_client("administrator")
        multipart_body = encode_multipart(encode_dataset(image), b"junk")

        def post_instances(body, path="", headers=STOW_HEADERS):
            return client.post(f"/api/dicom-web/studies{path}", content=body, headers=headers)

        assert post_instances(encode_multipart(encode_dataset(image)), "/1.2.3").status_code == 409
        assert [post_instances(body).status_code for body in (multipart_body[:5000], b"junk")] == [
            400,
            400,
        ]
        assert post_instances(multipart_body, headers={}).status_code == 415
        response = post_instances(multipart_body)
    stored = response.json()["00081199"]["Value"][0]["00081155"]["Value"]
    assert (response.status_code, stored) == (202, [image.SOPInstanceUID])
    assert [dataset.StudyInstanceUID for dataset in service.run_due_jobs()] == [
        image.StudyInstanceUID
    ] * 2
    assert service.get_history()[0].result.status == "analysed"


def test_stow_from_orthanc_routes_to_configured_peer(make_service, tmp_path):
    service = make_service(web={"results_to": "PACS"})
    plugin = require_orthanc_plugin("DicomWeb")
    with run_web_server(service.context) as console:
        auth_headers = {
            "Authorization": console.open_token_client("administrator").headers["Authorization"]
        }
        lungward_server = {"Url": f"{console.base_url}/api/dicom-web/", "HttpHeaders": auth_headers}
        configuration = {
            "Plugins": [plugin],
            "DicomWeb": {"Servers": {"lungward": lungward_server}},
        }
        with servers.run_orthanc(tmp_path, find_free_port(), configuration) as pacs:
            study = pacs.send_request("/instances", encode_dataset(image := make_radiograph()))[
                "ParentStudy"
            ]
            pacs.send_request(
                "/dicom-web/servers/lungward/stow", json.dumps({"Resources": [study]}).encode()
            )
    assert [dataset.StudyInstanceUID for dataset in service.run_due_jobs()] == [
        image.StudyInstanceUID
    ] * 2


def test_stow_request_is_an_open_association_before_its_first_instance(service):
    def stream_body():
        body = encode_multipart(encode_dataset(make_radiograph()))
        yield body[:1000]
        servers.wait_until(lambda: service.get_rows(AssociationRow))
        states.extend(row.state for row in service.get_rows(AssociationRow))
        yield body[1000:]

    states = []
    with run_web_server(service.context) as console:
        client = console.open_token_client("administrator")
        response = client.post(
            "/api/dicom-web/studies", content=stream_body(), headers=STOW_HEADERS
        )
    assert (response.status_code, states) == (200, [AssociationState.OPENED])
