"""Builds the JSON description of an exported model's preprocessing, input and outputs."""

from collections.abc import Iterator
from typing import Any

from core.domain.study import RESEARCH_USE_NOTICE
from dicom_node.dataset.pixels import LUNG_WINDOW_HU
from models import bands
from models.architecture import Preprocessing, Scaling
from models.bundle import Bundle
from models.manifest import BundledFinding, Manifest
from models.preprocess import OVERSAMPLING_FACTOR

INPUT_NAME = "images"
SUITABILITY_OUTPUT = "suitability"
SEGMENTATION_OUTPUT = "outlines"
COPIED_MANIFEST_KEYS = {
    "name",
    "version",
    "modality",
    "population",
    "ages",
    "limits",
    "licence",
    "credits",
}


def describe_finding_outputs(name: str, finding: BundledFinding) -> dict[str, dict[str, Any]]:
    """Return descriptions by output name: a probability and heat map, or a score if unvalidated."""
    if not finding.thresholds:
        return {f"{name}_score": {"meaning": "Not validated, and no probability. For research."}}
    required_finding = finding.concept.requires
    return {
        f"{name}_probability": {
            "meaning": f"Probability of {finding.concept.meaning}."
            + (
                f" Its call is never stronger than that of {required_finding}."
                if required_finding
                else ""
            ),
            **finding.thresholds.model_dump(),
            "prevalence": finding.prevalence or 0.5,
        },
        f"{name}_heat_map": {"meaning": "Resize it to the image, and divide by its maximum."},
    }


def describe_bundle(bundle: Bundle) -> dict[str, Any]:
    """Return the JSON-serialisable description that is written next to an export."""
    manifest = bundle.manifest
    outputs: dict[str, dict[str, Any]] = {}
    for name, finding in manifest.findings.items():
        outputs |= describe_finding_outputs(name, finding)
    if manifest.unsuitable:
        meaning = (
            "Below 0.5, the image is not a whole, upright, frontal chest: ignore other outputs."
        )
        outputs[SUITABILITY_OUTPUT] = {"meaning": meaning}
    if manifest.head.outlines:
        outputs[SEGMENTATION_OUTPUT] = {
            "meaning": "Per-pixel probabilities of lung and of opacity."
        }
    return {
        "notice": RESEARCH_USE_NOTICE,
        **manifest.model_dump(mode="json", include=COPIED_MANIFEST_KEYS),
        "bundle_sha256": bundle.sha256,
        "input": {
            "name": INPUT_NAME,
            "type": "float32",
            "shape": [1, *manifest.preprocessing.shape],
        },
        "preprocessing": [*_describe_preprocessing(manifest)],
        "outputs": outputs,
        **({"study": _describe_study_rule(manifest)} if manifest.is_ct else {}),
    }


def _describe_study_rule(manifest: Manifest) -> dict[str, Any]:
    return {
        "meaning": "The outputs and their thresholds are for single slices, not for a study. "
        "Recover each slice's logit, combine the logits as Lungward's docs/ct.md describes, and "
        "apply `calibration` and `thresholds`. A probability is sigmoid(slope * (logit - "
        "saturation * max(logit - breakpoint, 0)) + intercept), where a missing key is 0. That of "
        "a slice uses `slice_calibration`.",
        "findings": {
            name: {
                "slice_calibration": manifest.findings[name].calibration.model_dump(),
                **finding.model_dump(include={"calibration", "thresholds"}),
                "prevalence": finding.prevalence or 0.5,
            }
            for name, finding in manifest.study_findings.items()
        },
    }


def _describe_preprocessing(manifest: Manifest) -> Iterator[dict[str, Any]]:
    if manifest.is_ct:
        low, high = LUNG_WINDOW_HU
        yield {"do": f"Take an upright axial slice as grey from 0 to 255 for {low} to {high} HU."}
    else:
        yield {"do": "Take the image as a viewer shows it: grey from 0 to 255, with bone white."}
    if not manifest.unsuitable:
        yield {"do": "Make sure that it shows a chest, as this model scores whatever it gets."}
    if manifest.preprocessing.resize == "oversample":
        yield {
            "do": "Unless it is already a square of `size`, enlarge each side that is shorter than "
            "`min_side` to that length (OpenCV's INTER_CUBIC), in 8 bits.",
            "min_side": OVERSAMPLING_FACTOR * manifest.preprocessing.size,
        }
    yield {
        "do": "Resize all of it to a square of `size` by area (OpenCV's INTER_AREA), in 8 bits.",
        "size": manifest.preprocessing.size,
    }
    yield from _describe_intensity_steps(manifest.preprocessing)


def _describe_intensity_steps(spec: Preprocessing) -> Iterator[dict[str, Any]]:
    if isinstance(spec.intensity, Scaling):
        instruction = "Make three channels, each (grey - `mean`) / `spread`."
        yield {"do": instruction, **spec.intensity.model_dump()}
    elif spec.intensity == "standardise":
        yield {"do": "Subtract the mean, and divide by the standard deviation or by 1 if more."}
    else:
        yield {
            "do": "Subtract the mean of the centre, which excludes `margin` pixels at each edge.",
            "margin": round(bands.MARGIN_FRACTION * spec.size),
        }
        yield {
            "do": "Blur repeatedly, once for each of `sigmas`, with a Gaussian kernel "
            "of radius ceil(2 sigma), mirrored at the edge (BORDER_REFLECT_101). Each blur's "
            "input minus its output is one band, and the final output is the last band.",
            "sigmas": (bands.BLUR_SIGMA_FRACTIONS * spec.size).round(6).tolist(),
        }
        yield {
            "do": "Multiply each band by its `strength` over its mean absolute value in the "
            "centre, but by no more than `most_gain`. Add the bands, and divide by `spread`.",
            "strength": bands.REFERENCE_AMPLITUDES.astype(float).round(6).tolist(),
            "most_gain": bands.MAX_GAIN,
            "spread": bands.REFERENCE_STD,
        }
