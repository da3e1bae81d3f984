"""Regenerates the tables of docs/conformance.md from the code.

Usage: python -m tools.conformance
"""

import re
from collections.abc import Iterable
from pathlib import Path

from pydicom import uid
from pynetdicom import PYNETDICOM_IMPLEMENTATION_UID
from pynetdicom.sop_class import Verification  # type: ignore[attr-defined]

from analysis.ct.slices import MAX_FRAME_COUNT
from analysis.header_rules import RADIOGRAPH_CLASSES
from analysis.selection import MAX_RADIOGRAPH_COUNT
from core import blob_store
from core.config.settings import ListenerSettings
from core.images import MAX_PIXEL_COUNT
from dicom_node.dataset import bounded_header
from dicom_node.dataset.attributes import CT_CLASSES
from dicom_node.dataset.codecs import DECODABLE_SYNTAXES
from dicom_node.network import (
    application_entity,
    query_retrieve,
    scp,
    scu,
    storage_commitment,
)
from dicom_node.network.pynetdicom_compat import connection_monitor
from dicom_node.objects import codes, structured_report
from dicom_node.objects.common_modules import (
    DESCRIPTIVE_MAX_LENGTHS,
    IDENTIFYING_KEYWORDS,
    ISSUER_KEYWORD,
    ISSUER_SEQUENCES,
    NAME_KEYWORDS,
    VALIDATED_KEYWORDS,
)
from dicom_node.objects.encoding import COMPRESSED_SYNTAXES
from dicom_node.objects.presentation_state import PRESENTATION_SERIES_NUMBER
from dicom_node.objects.rejection_note import REJECTION_SERIES_NUMBER
from dicom_node.objects.secondary_capture import CAPTURE_SERIES_NUMBER
from dicom_node.objects.segmentation import SEGMENTATION_SERIES_NUMBER
from services.ingestion import MAX_INSTANCES_PER_STUDY

STATEMENT_PATH = Path(__file__).parents[1] / "docs" / "conformance.md"
TABLE_PATTERN = re.compile(r"(<!-- generated: (\w+) -->\n)(\|.*\n)*")

Rows = Iterable[Iterable[object]]


def build_tables() -> dict[str, Rows]:
    """Return the rows of each table, heading first, by its name in a `generated:` comment."""
    series_numbers = {
        uid.Comprehensive3DSRStorage: f"{structured_report.MEASUREMENT_SERIES_NUMBER} and "
        f"{structured_report.REGION_SERIES_NUMBER}",
        uid.BasicTextSRStorage: structured_report.TEXT_SERIES_NUMBER,
        uid.SecondaryCaptureImageStorage: CAPTURE_SERIES_NUMBER,
        uid.SegmentationStorage: SEGMENTATION_SERIES_NUMBER,
        uid.GrayscaleSoftcopyPresentationStateStorage: PRESENTATION_SERIES_NUMBER,
        uid.KeyObjectSelectionDocumentStorage: REJECTION_SERIES_NUMBER,
    }
    defaults = ListenerSettings()
    return {
        "services": [
            ("SOP class", "UID", "Role"),
            (*_get_name_and_uid(Verification), "SCU and SCP"),
            *(
                (*_get_name_and_uid(sop_class), "SCP; analysed")
                for sop_class in sorted(RADIOGRAPH_CLASSES | CT_CLASSES)
            ),
            *(
                (*_get_name_and_uid(sop_class), f"SCU; series {series_number}")
                for sop_class, series_number in series_numbers.items()
            ),
            *(
                (*_get_name_and_uid(sop_class), "SCU")
                for sop_class in (
                    storage_commitment.STORAGE_COMMITMENT_PUSH_MODEL,
                    query_retrieve.STUDY_ROOT_FIND,
                    query_retrieve.STUDY_ROOT_MOVE,
                )
            ),
        ],
        "syntaxes": [
            ("Transfer syntax", "UID", "Proposed as SCU"),
            *(
                (*_get_name_and_uid(syntax), _describe_proposal(syntax))
                for syntax in DECODABLE_SYNTAXES
            ),
        ],
        "associations": [
            ("Parameter", "Value"),
            ("AE title and port, by default", f"{defaults.ae_title}, {defaults.port}"),
            ("Implementation Class UID", PYNETDICOM_IMPLEMENTATION_UID),
            ("Maximum PDU length received, by default", f"{defaults.largest_pdu:,} bytes"),
            (
                "Timeout to connect, and to wait for an A-ASSOCIATE or A-RELEASE PDU",
                f"{application_entity.CONNECT_TIMEOUT_SECONDS} s",
            ),
            (
                "Idle timeout (except during a C-MOVE)",
                f"{application_entity.IDLE_TIMEOUT_SECONDS} s",
            ),
        ],
        "deadlines": [
            ("Operation", "Deadline"),
            ("Connecting and negotiating an association", f"{scu.NEGOTIATION_TIMEOUT_SECONDS} s"),
            ("C-STORE, C-ECHO or N-ACTION", f"{scu.EXCHANGE_TIMEOUT_SECONDS} s"),
            ("C-FIND", f"{query_retrieve.FIND_TIMEOUT_SECONDS} s"),
            ("C-MOVE", f"{query_retrieve.MOVE_TIMEOUT_SECONDS:,} s"),
            ("Releasing or aborting an association", f"{scu.NEGOTIATION_TIMEOUT_SECONDS} s"),
        ],
        "statuses": [
            ("Status", "Meaning"),
            (
                _format_status(scp.SUCCESS),
                "The file, its sender and its time of receipt are flushed to disk.",
            ),
            (
                _format_status(scp.OUT_OF_RESOURCES),
                "The disk is nearly full, the disk failed, or indexing is failing.",
            ),
            (
                _format_status(scp.CANNOT_UNDERSTAND),
                "The instance cannot be parsed, lacks a required UID, or exceeds a limit.",
            ),
        ],
        "limits": [
            ("Limit", "Value", "If exceeded"),
            (
                "Concurrent associations, by default",
                defaults.most_associations,
                "Rejected, as transient",
            ),
            ("Size of an instance", f"{blob_store.MAX_INSTANCE_BYTES >> 20:,} MiB", "Aborted"),
            (
                "Size of an instance after inflation, or sent by STOW-RS",
                f"{blob_store.MAX_INSTANCE_BYTES >> 20:,} MiB",
                _format_status(scp.CANNOT_UNDERSTAND),
            ),
            (
                "Elements of a header before (0040,A730)",
                f"About {bounded_header.MAX_READ_COUNT // 2:,}, "
                f"or {bounded_header.MAX_HEADER_BYTES >> 20} MiB of values "
                f"of up to {bounded_header.MAX_VALUE_BYTES >> 10} KiB",
                _format_status(scp.CANNOT_UNDERSTAND),
            ),
            ("Size of a PDU", f"{connection_monitor.MAX_PDU_BYTES >> 20} MiB", "Aborted"),
            (
                "Size of an A-ASSOCIATE-RQ",
                f"{connection_monitor.MAX_REQUEST_PDU_BYTES >> 20} MiB",
                "Aborted",
            ),
            ("Outstanding requests", connection_monitor.MAX_QUEUED_REQUESTS, "Aborted"),
            (
                "Instances of a study",
                f"{MAX_INSTANCES_PER_STUDY:,}",
                _format_status(scp.CANNOT_UNDERSTAND),
            ),
            ("Pixels of an image", f"{MAX_PIXEL_COUNT:,}", "Not analysed"),
            ("Frames of a CT image", f"{MAX_FRAME_COUNT:,}", "Not analysed"),
            ("Radiographs of a study", MAX_RADIOGRAPH_COUNT, "Not analysed"),
        ],
        "sending": [
            ("C-STORE statuses that count as stored",),
            (", ".join(map(_format_status, sorted(scu.STORED_STATUSES))),),
        ],
        "keys": [
            ("Keys", "Use"),
            ("PatientID, AccessionNumber, StudyDate", "Matching keys"),
            (", ".join(query_retrieve.RETURN_KEYS), "Return keys"),
        ],
        "copied": [
            ("Attributes", "Treatment"),
            (
                ", ".join((*IDENTIFYING_KEYWORDS, ISSUER_KEYWORD)),
                "Copied unchanged even if invalid, so that the PACS finds the study",
            ),
            (", ".join(ISSUER_SEQUENCES), "Copied if complete"),
            (
                ", ".join((*NAME_KEYWORDS, *DESCRIPTIVE_MAX_LENGTHS, *VALIDATED_KEYWORDS)),
                "Copied; an invalid value is coerced, truncated or left empty",
            ),
        ],
        "codes": [
            (f"Code in {codes.PRIVATE_SCHEME}", "Meaning"),
            *(
                (code.value, code.meaning)
                for code in (*vars(codes).values(), *codes.ZONE_FRACTIONS.values())
                if getattr(code, "scheme_designator", None) == codes.PRIVATE_SCHEME
            ),
        ],
    }


def update_tables(page: str) -> str:
    """Return the Markdown text `page` with every generated table replaced by the current one."""
    tables = build_tables()
    return TABLE_PATTERN.sub(lambda match: match[1] + _format_table(tables[match[2]]), page)


def _format_table(rows: Rows) -> str:
    heading, *body = [[*map(str, row)] for row in rows]
    return "".join(f"| {' | '.join(row)} |\n" for row in (heading, ["---"] * len(heading), *body))


def _describe_proposal(syntax: str) -> str:
    if syntax in scu.UNCOMPRESSED_SYNTAXES:
        return "yes"
    names = [uid.UID(key).name for key, value in COMPRESSED_SYNTAXES.items() if value == syntax]
    return f"for {', '.join(names)}" if names else "no"


def _get_name_and_uid(value: str) -> tuple[str, str]:
    return uid.UID(value).name, value


def _format_status(status: int) -> str:
    return f"`0x{status:04X}`"


if __name__ == "__main__":
    STATEMENT_PATH.write_text(update_tables(STATEMENT_PATH.read_text()))
