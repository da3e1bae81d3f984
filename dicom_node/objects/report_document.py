"""Builds the SR document around an encoded content tree: its modules, root and evidence."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from highdicom import sr
from pydicom import Dataset, uid
from pydicom.sr.coding import Code

from dicom_node.dataset.attributes import get_string
from dicom_node.objects import codes
from dicom_node.objects.common_modules import (
    MANUFACTURER,
    REFERENCED_UIDS,
    UTF_8,
    apply_common_modules,
    build_reference,
    build_sanitised_header,
)
from dicom_node.objects.raw_elements import EncodedItem, encode_item, set_encoded_sequence


def build_document(
    title: Code,
    items: Sequence[EncodedItem],
    *,
    template_id: str | None,
    series_number: int,
    evidence: Sequence[Dataset],
    predecessors: Sequence[Dataset],
    created: datetime,
) -> Dataset:
    """Return a Comprehensive 3D SR in a new series.

    Args:
        title: The concept name of the root container.
        items: The root's children.
        template_id: The number of the root's template in PS3.16, if it follows one.
        series_number: The Series Number.
        evidence: The headers of all referenced instances. The first determines the study.
        predecessors: The reports that the document supersedes.
        created: The creation time.
    """
    root = sr.ContainerContentItem(title, is_content_continuous=False, template_id=template_id)
    root.ContentSequence = sr.ContentSequence()
    document = sr.Comprehensive3DSR(
        evidence=[build_sanitised_header(evidence[0])],
        content=root,
        series_instance_uid=uid.generate_uid(None),
        series_number=series_number,
        sop_instance_uid=uid.generate_uid(None),
        instance_number=1,
        is_complete=True,
        is_final=False,
        is_verified=False,
        previous_versions=[build_reference(predecessor) for predecessor in predecessors] or None,
        specific_character_set=UTF_8,
    )
    scheme = encode_item(
        CodingSchemeDesignator=codes.PRIVATE_SCHEME,
        CodingSchemeName=MANUFACTURER,
        CodingSchemeResponsibleOrganization=MANUFACTURER,
    )
    apply_common_modules(document, evidence[0], created)
    set_encoded_sequence(document, "CodingSchemeIdentificationSequence", [scheme])
    set_encoded_sequence(document, "ContentSequence", items)
    own_study, *other_studies = _encode_evidence(evidence)
    set_encoded_sequence(document, "CurrentRequestedProcedureEvidenceSequence", [own_study])
    if other_studies:
        set_encoded_sequence(document, "PertinentOtherEvidenceSequence", other_studies)
    return document


def _encode_evidence(headers: Sequence[Dataset]) -> list[EncodedItem]:
    """Return a Hierarchical SOP Instance Reference item (PS3.3 C.17.2.1) for each study."""
    studies: dict[str, dict[str, list[EncodedItem]]] = defaultdict(lambda: defaultdict(list))
    listed_uids = set()
    for header in headers:
        study_uid, series_uid, class_uid, instance_uid = (
            get_string(header, keyword) for keyword in REFERENCED_UIDS
        )
        if instance_uid not in listed_uids:
            listed_uids.add(instance_uid)
            studies[study_uid][series_uid].append(
                encode_item(ReferencedSOPClassUID=class_uid, ReferencedSOPInstanceUID=instance_uid)
            )
    return [
        encode_item(
            StudyInstanceUID=study_uid,
            ReferencedSeriesSequence=[
                encode_item(SeriesInstanceUID=series_uid, ReferencedSOPSequence=instances)
                for series_uid, instances in series.items()
            ],
        )
        for study_uid, series in studies.items()
    ]
