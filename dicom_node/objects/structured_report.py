"""Builds Structured Reports, as TID 1500 measurement reports or as Basic Text SR."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from pydicom import Dataset, uid

from core.config.options import ReportForm
from core.domain import pattern_text, report_text
from core.domain.findings import Finding, ModelProvenance
from core.domain.study import RESEARCH_USE_NOTICE
from dicom_node.dataset.attributes import is_ct
from dicom_node.objects import codes
from dicom_node.objects.common_modules import DEVICE_UID, MANUFACTURER, SourceImage
from dicom_node.objects.content_items import (
    Relationship,
    encode_code_item,
    encode_container_item,
    encode_image_item,
    encode_text_item,
    encode_uid_item,
)
from dicom_node.objects.measurement_groups import (
    encode_finding_group,
    encode_focal_group,
    encode_lung_group,
    encode_pattern_group,
    encode_region_group,
)
from dicom_node.objects.raw_elements import EncodedItem
from dicom_node.objects.report_document import build_document

MEASUREMENT_SERIES_NUMBER = 9901
TEXT_SERIES_NUMBER = 9902
REGION_SERIES_NUMBER = 9907
REGION_NOTE = "Regions are approximate, and are not measurements. The main report has all findings."
MAX_LINE_LENGTH = 80
MEASUREMENT_REPORT_TEMPLATE = "1500"


@dataclass(frozen=True)
class FollowUp:
    """The sentences that compare a result with its prior, and the prior's image."""

    sentences: Sequence[str]
    prior: SourceImage


@dataclass(frozen=True)
class ReportContent:
    """The input for the Structured Reports of one result.

    Attributes:
        findings: The findings, in the order in which they are reported.
        model: The model that produced them.
        sources: The headers of the analysed images.
        displayed_images: The analysed images that the captures show.
        notes: Sentences to include as comments.
        created: The creation time.
        predecessors: The reports of the results that this one supersedes.
        follow_up: The comparison with a prior, if any.
        segmentation: The Segmentation of a CT, which the lung measurements reference.
    """

    findings: Sequence[Finding]
    model: ModelProvenance
    sources: Sequence[Dataset]
    displayed_images: Sequence[SourceImage]
    notes: Sequence[str]
    created: datetime
    predecessors: Sequence[Dataset] = ()
    follow_up: FollowUp | None = None
    segmentation: Dataset | None = None

    @property
    def evidence(self) -> list[Dataset]:
        """The headers of all referenced images. The first determines the report's study.

        An image of another study is listed in the Pertinent Other Evidence Sequence.
        """
        return [*self.sources, *([self.follow_up.prior.header] if self.follow_up else [])]

    @property
    def remarks(self) -> list[str]:
        """The notes, followed by the disclaimers that every report includes."""
        return [*self.notes, report_text.NOT_ASSESSED_NOTE, RESEARCH_USE_NOTICE]


def build_reports(report: ReportContent, form: ReportForm) -> list[Dataset]:
    """Return the SR objects for `form`: a measurement report, a text report, or both in order.

    If a finding has regions, a region report follows, unless `form` is text only.
    """
    documents = []
    if form is not ReportForm.TEXT:
        documents.append(_build_measurement_report(report, form))
    if form in (ReportForm.TEXT, ReportForm.BOTH):
        documents.append(_build_text_report(report))
    if form is not ReportForm.TEXT and any(finding.regions for finding in report.findings):
        documents.append(_build_region_report(report))
    return documents


def _build_measurement_report(report: ReportContent, form: ReportForm) -> Dataset:
    measurements = encode_container_item(codes.IMAGING_MEASUREMENTS, _encode_groups(report, form))
    if form is ReportForm.READABLE:
        title = codes.DIAGNOSTIC_IMAGING_REPORT
        sections = [encode_container_item(codes.FINDINGS, _encode_findings(report)), measurements]
    else:
        title = codes.IMAGING_MEASUREMENT_REPORT
        other_findings = [
            finding for finding in report.findings if not finding.group.needs_attention
        ]
        comments = _encode_comments(report_text.describe_findings(other_findings))
        evaluations = [*comments, *_encode_remarks(report)]
        sections = [measurements, encode_container_item(codes.QUALITATIVE_EVALUATIONS, evaluations)]
    return build_document(
        title,
        [*_encode_measurement_context(report), *sections],
        template_id=MEASUREMENT_REPORT_TEMPLATE,
        series_number=MEASUREMENT_SERIES_NUMBER,
        evidence=[*report.evidence, *filter(None, [report.segmentation])],
        predecessors=report.predecessors,
        created=report.created,
    )


def _encode_groups(report: ReportContent, form: ReportForm) -> list[EncodedItem]:
    # Text viewers print an error per image, so the readable form lists them in its findings.
    is_readable = form is ReportForm.READABLE
    images = () if is_readable else report.displayed_images
    groups = []
    for finding in report.findings:
        has_comment = finding.group.needs_attention and not is_readable
        comment = report_text.describe_finding(finding) if has_comment else None
        groups.append(encode_finding_group(finding, report.model, images, comment))
    for lungs in [finding.lungs for finding in report.findings if finding.lungs]:
        groups += [
            encode_lung_group(side, lung, report.model, report.segmentation)
            for side, lung in lungs.by_side.items()
        ]
    for finding in report.findings:
        if pattern := finding.reported_pattern:
            groups.append(encode_pattern_group(pattern, report.model))
        if focal := finding.focal_opacity:
            comment = None if is_readable else pattern_text.describe_focal_opacity(focal)
            groups.append(encode_focal_group(focal, report.model, comment))
    return groups


def _build_region_report(report: ReportContent) -> Dataset:
    """Return a TID 1500 report with one group per region.

    It is a separate document because OHIF fails on a report that has any group without a region.
    """
    headers = {SourceImage(header).uids[1]: header for header in report.sources}
    findings = [finding for finding in report.findings if finding.regions]
    groups = [
        encode_region_group(
            finding,
            region,
            SourceImage(headers[region.sop_instance_uid], region.frame_index),
            report.model,
        )
        for finding in findings
        for region in finding.regions
    ]
    descriptions = [
        pattern_text.describe_focal_opacity(finding.focal_opacity)
        if finding.focal_opacity
        else report_text.describe_finding(finding)
        for finding in findings
    ]
    comments = _encode_comments([*descriptions, REGION_NOTE, RESEARCH_USE_NOTICE])
    return build_document(
        codes.IMAGING_MEASUREMENT_REPORT,
        [
            *_encode_measurement_context(report),
            encode_container_item(codes.IMAGING_MEASUREMENTS, groups),
            encode_container_item(codes.QUALITATIVE_EVALUATIONS, comments),
        ],
        template_id=MEASUREMENT_REPORT_TEMPLATE,
        series_number=REGION_SERIES_NUMBER,
        evidence=report.sources,
        predecessors=report.predecessors,
        created=report.created,
    )


def _encode_measurement_context(report: ReportContent) -> list[EncodedItem]:
    """Return the items that precede the containers in TID 1500."""
    procedure = codes.COMPUTED_TOMOGRAPHY if is_ct(report.sources[0]) else codes.IMAGING_PROCEDURE
    return [
        encode_code_item(codes.LANGUAGE, codes.ENGLISH, Relationship.HAS_CONCEPT_MODIFIER),
        *_encode_observer_context(),
        encode_code_item(codes.PROCEDURE_REPORTED, procedure, Relationship.HAS_CONCEPT_MODIFIER),
    ]


def _build_text_report(report: ReportContent) -> Dataset:
    model = report.model
    model_description = (
        f"Model {model.name}, version {model.version}, weights sha256 {model.weights_sha256}"
    )
    items = [*_encode_findings(report), *_encode_comments([model_description])]
    return _build_text_document(items, report.evidence, report.predecessors, report.created)


def _encode_findings(report: ReportContent) -> list[EncodedItem]:
    """Return the items of the Findings section. The first references the displayed images."""
    first_text, *other_texts = map(_break_lines, report_text.describe_findings(report.findings))
    images = _encode_source_images(report.displayed_images)
    return [
        encode_text_item(codes.FINDING, first_text, children=images),
        *(encode_text_item(codes.FINDING, text) for text in other_texts),
        *_encode_remarks(report),
    ]


def _break_lines(text: str) -> str:
    """Return `text` with each sentence on its own lines, since OHIF cuts off a long line."""
    lines = []
    for sentence in re.split(r"(?<=\.) ", text):
        # A finding's headline is divided between its call, its probability and its thresholds.
        for phrase in re.split(r"(?<=,) (?=probability )| (?=\((?:absent|present) )", sentence):
            lines += textwrap.wrap(phrase, MAX_LINE_LENGTH, break_on_hyphens=False)
    return "\r\n".join(lines)


def build_notice_report(
    sentences: Sequence[str], source: Dataset, created: datetime, predecessors: Sequence[Dataset]
) -> Dataset:
    """Return a Basic Text SR without findings, with each of `sentences` as a comment.

    It belongs to the study of the header `source`, and supersedes the reports `predecessors`.
    """
    return _build_text_document(_encode_comments(sentences), [source], predecessors, created)


def _build_text_document(
    finding_items: Sequence[EncodedItem],
    evidence: Sequence[Dataset],
    predecessors: Sequence[Dataset],
    created: datetime,
) -> Dataset:
    document = build_document(
        codes.DIAGNOSTIC_IMAGING_REPORT,
        [*_encode_observer_context(), encode_container_item(codes.FINDINGS, finding_items)],
        template_id=None,
        series_number=TEXT_SERIES_NUMBER,
        evidence=evidence,
        predecessors=predecessors,
        created=created,
    )
    # highdicom has no class for Basic Text SR, which has the same modules and the widest support.
    document.SOPClassUID = document.file_meta.MediaStorageSOPClassUID = uid.BasicTextSRStorage
    return document


def _encode_remarks(report: ReportContent) -> list[EncodedItem]:
    comments = _encode_comments(report.remarks)
    if not (follow_up := report.follow_up):
        return comments
    images = _encode_source_images([follow_up.prior])
    comparison = encode_text_item(codes.COMPARISON, " ".join(follow_up.sentences), children=images)
    return [comparison, *comments]


def _encode_comments(texts: Iterable[str]) -> list[EncodedItem]:
    return [encode_text_item(codes.COMMENT, text) for text in texts]


def _encode_source_images(sources: Sequence[SourceImage]) -> list[EncodedItem]:
    return [
        encode_image_item(codes.SOURCE_IMAGE, source, Relationship.INFERRED_FROM)
        for source in sources
    ]


def _encode_observer_context() -> list[EncodedItem]:
    relationship = Relationship.HAS_OBSERVATION_CONTEXT
    return [
        encode_code_item(codes.OBSERVER_TYPE, codes.DEVICE, relationship),
        encode_uid_item(codes.DEVICE_OBSERVER_UID, DEVICE_UID),
        encode_text_item(codes.DEVICE_MANUFACTURER, MANUFACTURER, relationship),
        encode_text_item(codes.DEVICE_MODEL_NAME, MANUFACTURER, relationship),
    ]
