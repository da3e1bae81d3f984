"""Encode the measurement groups of a TID 1500 report: for findings, lungs, opacity and regions."""

from collections.abc import Mapping, Sequence

from pydicom import Dataset, uid
from pydicom.sr.coding import Code

from core.domain import pattern_text, report_text
from core.domain.findings import Finding, LungMeasurement, ModelProvenance
from core.domain.location import Location, Region, Side
from core.domain.opacity_pattern import FocalOpacity, OpacityPattern
from dicom_node.objects import codes
from dicom_node.objects.common_modules import SourceImage
from dicom_node.objects.content_items import (
    Relationship,
    encode_code_item,
    encode_container_item,
    encode_image_item,
    encode_number_item,
    encode_polyline_item,
    encode_text_item,
    encode_uid_item,
)
from dicom_node.objects.pattern_measurements import Quantity, encode_focal_opacity, encode_pattern
from dicom_node.objects.raw_elements import EncodedItem
from dicom_node.objects.segmentation_masks import Segment

MEASUREMENT_GROUP_TEMPLATE = "1501"
PLANAR_REGION_TEMPLATE = "1410"


def encode_finding_group(
    finding: Finding, model: ModelProvenance, images: Sequence[SourceImage], comment: str | None
) -> EncodedItem:
    """Return the TID 1501 group of `finding`, which references `images` as its sources."""
    fractions: dict[Code, float | None] = {}
    if thresholds := finding.applied_thresholds:
        fractions = {
            codes.PROBABILITY: finding.score,
            codes.PREVALENCE: finding.prevalence,
            codes.PRESENT_FROM: thresholds.present_from,
            codes.ABSENT_BELOW: thresholds.absent_below,
        }
    items = [
        *(
            encode_number_item(name, fraction, codes.NO_UNITS)
            for name, fraction in fractions.items()
            if fraction is not None
        ),
        encode_code_item(codes.INTERPRETATION, codes.CALL_CODES[finding.call]),
        *(
            encode_image_item(codes.SOURCE_OF_MEASUREMENT, image, Relationship.CONTAINS)
            for image in images
        ),
        *_encode_comment(comment),
    ]
    sites = _encode_located_sites(codes.SITES[finding.concept.site], finding.location)
    return _encode_group(_format_label(finding), _get_finding_code(finding), sites, model, items)


def encode_lung_group(
    side: str, lung: LungMeasurement, model: ModelProvenance, segmentation: Dataset | None
) -> EncodedItem:
    """Return the TID 1501 group with the volume and opacified fraction of the lung on `side`.

    Each measurement is inferred from its segment of `segmentation`. The group is not TID 1411,
    because PixelMed's validator then requires a region of every other group.
    """
    lung_segment, opacity_segment = (segment for segment in Segment if segment.side == Side(side))
    items = [
        encode_number_item(
            codes.VOLUME,
            lung.volume_ml,
            codes.MILLILITRE,
            _encode_segment_reference(segmentation, lung_segment),
        ),
        encode_number_item(
            codes.OPACIFIED_FRACTION,
            round(100 * lung.opacified_share, 1),
            codes.PERCENT,
            _encode_segment_reference(segmentation, opacity_segment),
        ),
    ]
    return _encode_group(
        f"{side.title()} lung", None, [_encode_site(codes.LUNG, side)], model, items
    )


def encode_pattern_group(pattern: OpacityPattern, model: ModelProvenance) -> EncodedItem:
    """Return the TID 1501 group with the density and distribution of a CT's opacity."""
    items = _encode_values(encode_pattern(pattern))
    return _encode_group("Opacity pattern", codes.OPACITY, [_encode_site(codes.LUNG)], model, items)


def encode_focal_group(
    focal: FocalOpacity, model: ModelProvenance, comment: str | None
) -> EncodedItem:
    """Return the TID 1501 group with the location and diameter of `focal`."""
    items = [*_encode_values(encode_focal_opacity(focal)), *_encode_comment(comment)]
    sites = _encode_located_sites(codes.LUNG, focal.location)
    return _encode_group(pattern_text.FOCAL_TITLE, codes.ABNORMAL_OPACITY, sites, model, items)


def encode_region_group(
    finding: Finding, region: Region, image: SourceImage, model: ModelProvenance
) -> EncodedItem:
    """Return the TID 1410 group of one `region` of `finding`, which lies on `image`.

    If the finding has a focal opacity, the group describes that instead.
    """
    if focal := finding.focal_opacity:
        label = pattern_text.FOCAL_TITLE
        finding_type = codes.ABNORMAL_OPACITY
        quantities = {
            name: value
            for name, value in encode_focal_opacity(focal).items()
            if isinstance(value, Quantity)
        }
    else:
        label = _format_label(finding)
        finding_type = _get_finding_code(finding)
        # OHIF labels a region with its measurements only, so this name includes the finding.
        probability_name = codes.build_finding_probability_code(finding.concept)
        fractions = {probability_name: finding.probability, codes.PREVALENCE: finding.prevalence}
        quantities = {
            name: Quantity(round(100 * fraction, 4), codes.PERCENT)
            for name, fraction in fractions.items()
            if fraction is not None
        }
    sites = [_encode_site(codes.SITES[finding.concept.site], region.side)]
    items = [*_encode_values(quantities), encode_polyline_item(region.points, image)]
    return _encode_group(label, finding_type, sites, model, items, PLANAR_REGION_TEMPLATE)


def _encode_group(
    label: str,
    finding_type: Code | None,
    sites: Sequence[EncodedItem],
    model: ModelProvenance,
    items: Sequence[EncodedItem],
    template_id: str = MEASUREMENT_GROUP_TEMPLATE,
) -> EncodedItem:
    """Return a group with `label` as its Tracking Identifier, and `items` as its last children."""
    algorithm = (
        (codes.ALGORITHM_NAME, model.name),
        (codes.ALGORITHM_VERSION, model.version),
        (codes.ALGORITHM_PARAMETERS, f"weights sha256 {model.weights_sha256}"),
        (codes.ALGORITHM_PARAMETERS, f"engine {model.engine} {model.precision}"),
    )
    children = [
        encode_text_item(codes.TRACKING_IDENTIFIER, label, Relationship.HAS_OBSERVATION_CONTEXT),
        encode_uid_item(codes.TRACKING_UID, uid.generate_uid(None)),
        *([encode_code_item(codes.FINDING, finding_type)] if finding_type else []),
        *sites,
        *(encode_text_item(*pair, Relationship.HAS_CONCEPT_MODIFIER) for pair in algorithm),
        *items,
    ]
    return encode_container_item(codes.MEASUREMENT_GROUP, children, template_id)


def _encode_values(values: Mapping[Code, Quantity | Code]) -> list[EncodedItem]:
    return [
        encode_number_item(name, *value)
        if isinstance(value, Quantity)
        else encode_code_item(name, value)
        for name, value in values.items()
    ]


def _encode_comment(comment: str | None) -> list[EncodedItem]:
    return [encode_text_item(codes.COMMENT, comment)] if comment else []


def _encode_segment_reference(segmentation: Dataset | None, segment: Segment) -> list[EncodedItem]:
    if not segmentation:
        return []
    image = SourceImage(segmentation)
    return [
        encode_image_item(codes.SOURCE_OF_MEASUREMENT, image, Relationship.INFERRED_FROM, segment)
    ]


def _format_label(finding: Finding) -> str:
    # Some viewers show this label and little else, so it includes the call.
    return f"{finding.concept.title}: {report_text.format_call(finding).lower()}"


def _get_finding_code(finding: Finding) -> Code:
    code = finding.concept.code
    return Code(code.value, code.scheme, code.meaning)


def _encode_located_sites(site: Code, location: Location | None) -> list[EncodedItem]:
    """Return the site with the laterality of `location`, then each affected zone with its own."""
    if not location:
        return [_encode_site(site)]
    return [
        _encode_site(site, location.side),
        *(_encode_site(codes.ZONES[zone], side) for zone, side in location.sides_by_zone.items()),
    ]


def _encode_site(site: Code, side: str | None = None) -> EncodedItem:
    relationship = Relationship.HAS_CONCEPT_MODIFIER
    children = [encode_code_item(codes.LATERALITY, codes.SIDES[side], relationship)] if side else []
    return encode_code_item(codes.FINDING_SITE, site, relationship, children)
