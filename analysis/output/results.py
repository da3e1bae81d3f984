"""Build the captures and reports of an `Analysis`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

import numpy as np
from PIL import Image
from pydicom import Dataset

from analysis.output.overlay_objects import build_ct_segmentation, build_presentation_states
from analysis.output.series_description import build_series_description
from analysis.pipeline import Analysis
from analysis.radiograph import RadiographResult
from analysis.render.captures import draw_capture, draw_overlays
from analysis.render.follow_up import draw_follow_up
from analysis.render.views import View, draw_views
from core.config.options import OutputKind, ReportForm
from core.domain import report_text
from core.domain.comparison import Comparison
from core.domain.findings import ModelProvenance
from core.domain.study import Outcome
from dicom_node.objects.common_modules import (
    SourceImage,
    can_be_referenced,
    set_contributing_equipment,
)
from dicom_node.objects.secondary_capture import build_capture_series
from dicom_node.objects.structured_report import (
    REGION_SERIES_NUMBER,
    TEXT_SERIES_NUMBER,
    FollowUp,
    ReportContent,
    build_reports,
)

SERIES_QUALIFIERS = {TEXT_SERIES_NUMBER: "text", REGION_SERIES_NUMBER: "regions"}
"""For the Series Description of a report that is not the result's first, by Series Number."""


@dataclass(frozen=True)
class Predecessor:
    """The earlier result of the same study that a new result replaces."""

    created: datetime
    reports: Sequence[Dataset]
    revision: int = 1
    """Its position among the study's results that have objects, from 1."""


@dataclass(frozen=True)
class Prior:
    """The patient's previous study: the comparison with it, and its image to display."""

    comparison: Comparison
    image: Image.Image
    source: SourceImage


@dataclass(frozen=True)
class ResultOutputs:
    """The rendered images and DICOM objects of one result."""

    views: list[View]
    captures: list[Image.Image]
    """One for each view."""
    objects: list[Dataset]
    """In the order of `OUTPUT_BUILDERS`. Empty unless every source has the UIDs for a reference."""


@dataclass(frozen=True)
class OutputContent:
    """Everything from which the DICOM objects of a result are built."""

    report: ReportContent
    report_form: ReportForm
    captures: Sequence[Image.Image]
    capture_sources: Sequence[SourceImage]
    """The image that each of `captures` shows."""
    radiographs: Sequence[RadiographResult]
    """Those that may get a Presentation State."""


def _build_report_objects(content: OutputContent) -> list[Dataset]:
    return build_reports(content.report, content.report_form)


def _build_capture_objects(content: OutputContent) -> list[Dataset]:
    follow_up = content.report.follow_up
    pixel_arrays = [np.asarray(capture) for capture in content.captures]
    prior_source = follow_up.prior if follow_up else None
    return build_capture_series(
        pixel_arrays, content.capture_sources, content.report.created, prior_source
    )


def _get_segmentation_objects(content: OutputContent) -> list[Dataset]:
    return [content.report.segmentation] if content.report.segmentation else []


def _build_presentation_objects(content: OutputContent) -> list[Dataset]:
    return build_presentation_states(content.radiographs, content.report.created)


OUTPUT_BUILDERS: dict[OutputKind, Callable[[OutputContent], list[Dataset]]] = {
    OutputKind.REPORT: _build_report_objects,
    OutputKind.CAPTURE: _build_capture_objects,
    OutputKind.SEGMENTATION: _get_segmentation_objects,
    OutputKind.PRESENTATION_STATE: _build_presentation_objects,
}
"""In the order in which the objects are stored and sent."""


def build_results(
    analysis: Analysis,
    form: ReportForm,
    created: datetime,
    predecessor: Predecessor | None = None,
    prior: Prior | None = None,
    *,
    include_overlays: bool = True,
    on_object: Callable[[Dataset], None] = lambda _: None,
) -> ResultOutputs:
    """Render `analysis` and build its DICOM objects. All lists are empty if it has no findings.

    `form` selects the report templates, and `created` is the content time. With a `prior`, the
    first capture shows both studies side by side. Without `include_overlays`, there is no region
    report, Segmentation or Presentation State.

    `on_object` gets each object as soon as it is complete, and may change it in another thread.
    Captures come first, as they take longest to compress.
    """
    if not analysis.model:
        return ResultOutputs([], [], [])
    views = draw_views(analysis)
    follow_up = None
    images = [draw_overlays(view) for view in views]
    if prior:
        titles = {finding.name: finding.concept.title for finding in analysis.findings}
        follow_up = FollowUp(report_text.describe_follow_up(prior.comparison, titles), prior.source)
        images[0] = draw_follow_up(
            prior.image, views[0], prior.comparison, analysis.findings, follow_up.sentences
        )
    replacement_notes = (
        [report_text.describe_replacement(predecessor.created)] if predecessor else []
    )
    captures = [
        draw_capture(view, image, analysis, [*replacement_notes, *analysis.notes], created)
        for view, image in zip(views, images, strict=True)
    ]
    sources = [
        header for header in analysis.used_headers.values() if header and can_be_referenced(header)
    ]
    if len(sources) < len(analysis.used_headers):
        return ResultOutputs(views, captures, [])

    capture_sources = [view.source for view in views if view.source]
    report = ReportContent(
        findings=[
            finding if include_overlays else replace(finding, regions=())
            for finding in analysis.findings
        ],
        model=analysis.model,
        sources=sources,
        displayed_images=list(
            {(source.uids, source.frame_index): source for source in capture_sources}.values()
        ),
        notes=[*replacement_notes, *analysis.all_notes],
        created=created,
        predecessors=predecessor.reports if predecessor else (),
        follow_up=follow_up,
    )
    radiographs = analysis.radiographs if include_overlays else ()
    content = OutputContent(report, form, captures, capture_sources, radiographs)
    outcome = analysis.outcome

    def build_objects(kind: OutputKind) -> list[Dataset]:
        datasets = OUTPUT_BUILDERS[kind](content)
        label_objects(datasets, outcome, analysis.model, predecessor)
        for dataset in datasets:
            on_object(dataset)
        return datasets

    capture_objects = build_objects(OutputKind.CAPTURE)
    if include_overlays:
        segmentation = build_ct_segmentation(analysis, created)
        content = replace(content, report=replace(report, segmentation=segmentation))
    objects = []
    for kind in OUTPUT_BUILDERS:
        objects += capture_objects if kind is OutputKind.CAPTURE else build_objects(kind)
    return ResultOutputs(views, captures, objects)


def label_objects(
    objects: Sequence[Dataset],
    outcome: Outcome,
    model: ModelProvenance | None,
    predecessor: Predecessor | None,
) -> None:
    """Set the Series Description and the Contributing Equipment of a result's `objects`."""
    revision = predecessor.revision + 1 if predecessor else 1
    for index, dataset in enumerate(objects):
        qualifier = SERIES_QUALIFIERS.get(dataset.SeriesNumber, "") if index else ""
        dataset.SeriesDescription = build_series_description(outcome, revision, qualifier)
        set_contributing_equipment(dataset, model)
