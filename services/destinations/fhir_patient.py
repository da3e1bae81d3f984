"""Finds the Patient resource that a report may reference. It never creates or changes one."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from core.config.settings import HttpDestinationSettings, TlsSettings
from core.domain.patient_identity import has_demographic_conflict
from core.domain.study import Patient
from core.errors import TransientError
from core.http_client import send_request
from core.logging import log
from dicom_node.dataset.attributes import translate_errors

FHIR_JSON = "application/fhir+json"
RESOURCE_ID_PATTERN = re.compile(r"[A-Za-z0-9.-]{1,64}")
DICOM_SEXES = {"male": "M", "female": "F"}
# An account that may store reports need not be allowed to search for patients.
SEARCH_REFUSED_STATUSES = {400, 401, 403, 404, 405, 422, 501}


def find_patient_reference(
    destination: HttpDestinationSettings, tls: TlsSettings | None, patient: Patient
) -> str | None:
    """Return `Patient/{id}` if exactly one active Patient is `patient`, and otherwise None.

    The Patient must have the patient's ID in `destination.patient_system`, and compatible
    demographics. Without that setting the ID may be from any system, so both must also state a name
    and the same birth date.

    Raises `TransientError` if the search fails and may succeed later.
    """
    parts = (
        re.sub(r"[\\|,$]", r"\\\g<0>", part)
        for part in (destination.patient_system, patient.id)
        if part
    )
    response = send_request(
        destination,
        tls,
        f"/Patient?identifier={quote('|'.join(parts), safe='')}",
        None,
        {"Accept": FHIR_JSON},
        allowed_statuses=SEARCH_REFUSED_STATUSES,
    )
    if response.status in SEARCH_REFUSED_STATUSES:
        log.warning("FHIR Patient search refused", to=destination.name, status=response.status)
        return None
    with translate_errors(f"{destination.url} sent an invalid FHIR response", TransientError):
        bundle = response.parse_json()
        resources = (entry.get("resource", {}) for entry in bundle.get("entry", []))
        # Filtered again, as a server may ignore a search parameter or its case.
        candidates = [
            resource
            for resource in resources
            if _is_active_patient(resource) and _has_identifier(resource, destination, patient)
        ]
        has_next_page = any(link["relation"] == "next" for link in bundle.get("link", []))
        if has_next_page or len(candidates) > 1:
            cause = "several Patients may have the ID"
        elif not candidates:
            cause = "no active Patient has the ID"
        elif _do_demographics_match(
            candidates[0], patient, is_strict=not destination.patient_system
        ):
            return f"Patient/{candidates[0]['id']}"
        else:
            cause = "the demographics do not confirm the Patient"
    log.warning("FHIR report has no Patient reference", to=destination.name, cause=cause)
    return None


def _is_active_patient(resource: Mapping[str, Any]) -> bool:
    return (
        resource.get("resourceType") == "Patient"
        and bool(RESOURCE_ID_PATTERN.fullmatch(resource.get("id", "")))
        and resource.get("active") is not False
        and all(link.get("type") != "replaced-by" for link in resource.get("link", []))
    )


def _has_identifier(
    resource: Mapping[str, Any], destination: HttpDestinationSettings, patient: Patient
) -> bool:
    return any(
        identifier.get("value") == patient.id
        and destination.patient_system in (None, identifier.get("system"))
        for identifier in resource.get("identifier", [])
    )


def _do_demographics_match(
    resource: Mapping[str, Any], patient: Patient, *, is_strict: bool
) -> bool:
    """With `is_strict`, a missing name or birth date is a mismatch."""
    birth_date = resource.get("birthDate", "")  # may be only a year, or a year and month
    expected_birth_date = patient.birth_date.isoformat() if patient.birth_date else None
    if expected_birth_date and not expected_birth_date.startswith(birth_date):
        return False
    is_same_birth_date = birth_date == expected_birth_date
    names = [*filter(None, map(_format_name, resource.get("name", [])))]
    if is_strict and not (is_same_birth_date and names and any(patient.name_parts)):
        return False
    candidate = replace(
        patient,
        birth_date=patient.birth_date if is_same_birth_date else None,
        sex=DICOM_SEXES.get(resource.get("gender", ""), ""),
    )
    return any(
        not has_demographic_conflict(patient, replace(candidate, name=name))
        for name in names or [""]
    )


def _format_name(name: Mapping[str, Any]) -> str:
    """Return a FHIR HumanName as a DICOM person name."""
    given_names = " ".join(filter(None, name.get("given", [])))
    return f"{name.get('family', '')}^{given_names}".rstrip("^") or str(name.get("text", ""))
