"""Export radiologists' verdicts as images and a manifest for `lungward train` and `calibrate`."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from db import verdicts
from db.disclosure_kinds import VERDICTS_EXPORTED_EVENT
from db.finding_catalogue import FindingCatalogue
from db.patients import build_person_key_function
from db.timeouts import BULK_READ_TIMEOUT_SECONDS, use_call_timeout
from services.context import AppContext
from services.result_export import format_csv_line

# The classes of the `label` column, as the shipped recipes name them.
NEGATIVE_LABEL = "normal"
LABELLED_FINDING = "pneumonia"
LABELLED_SUBTYPE = "covid19"
FINDING_CELLS = {True: "1", False: "0", None: ""}


class _LabelledImage(NamedTuple):
    result_id: int
    sha256: str
    label: str
    patient_pseudonym: str
    presence: dict[str, bool]

    @property
    def path(self) -> str:
        return f"images/{self.result_id}.jpg"


def iterate_export_files(context: AppContext, user: str) -> Iterator[tuple[str, bytes]]:
    """Audit the export, then yield `(relative_path, content)` of the manifest and each image.

    The manifest has a column for each finding, with the readers' majority verdict as 1 or 0. The
    cell is empty without a verdict, or for a tie. The images are the results' stored views, which
    remain after the spool is purged.
    """
    images = []
    with use_call_timeout(BULK_READ_TIMEOUT_SECONDS), context.database.read() as session:
        get_person_key = build_person_key_function(session)
        for result, presence in verdicts.iterate_labelled_radiographs(session):
            assert result.views
            person_key = get_person_key(result.study)
            pseudonym = context.database.trail.make_pseudonym("patient", *person_key)
            label = _derive_label(result.findings, presence)
            images.append(
                _LabelledImage(result.id, result.views[0]["plain"], label, pseudonym, presence)
            )
        judged_findings = (name for image in images for name in image.presence)
        findings = [*dict.fromkeys([*FindingCatalogue.load(session).titles, *judged_findings])]
    result_ids = [image.result_id for image in images]
    context.database.record_event(VERDICTS_EXPORTED_EVENT, user=user, results=result_ids)
    lines = [format_csv_line(["path", "label", "patient_id", *findings])]
    for image in images:
        cells = [FINDING_CELLS[image.presence.get(name)] for name in findings]
        lines.append(format_csv_line([image.path, image.label, image.patient_pseudonym, *cells]))
    yield "manifest.csv", "".join(lines).encode()
    for image in images:
        yield image.path, context.view_store.get_verified_path(image.sha256).read_bytes()


def _derive_label(findings: Collection[str], presence: Mapping[str, bool]) -> str:
    """Return the class for pneumonia, or an empty string if pneumonia has no verdict."""
    if LABELLED_FINDING not in presence:
        return ""
    if not presence[LABELLED_FINDING]:
        return NEGATIVE_LABEL
    if presence.get(LABELLED_SUBTYPE):
        return LABELLED_SUBTYPE
    # The plain name counts as a negative for the subtype.
    is_subtype_unknown = LABELLED_SUBTYPE in findings and LABELLED_SUBTYPE not in presence
    return f"unspecified_{LABELLED_FINDING}" if is_subtype_unknown else LABELLED_FINDING
