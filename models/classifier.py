"""A loaded model that maps an image to findings."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import batched
from pathlib import Path
from threading import Lock
from typing import Self

import numpy as np

from core.config.options import Device
from core.domain.findings import (
    Call,
    Finding,
    Float32Array,
    GrayscaleImage,
    ModelProvenance,
    sort_by_triage_rank,
)
from core.errors import BundleError, UnsupportedImageError
from models.bundle import SHIPPED_BUNDLES_DIRECTORY, WEIGHTS_FILENAME, Bundle
from models.engine_selection import EngineSelection, select_engine
from models.engines import Engine, ModelOutputs
from models.manifest import BundledFinding
from models.preprocess import preprocess_image

INPUT_CHECK_BUNDLE = SHIPPED_BUNDLES_DIRECTORY / "chest-xray"
MIN_SIDE_PIXELS = 128
MAX_ASPECT_RATIO = 2.5
SCORE_DECIMALS = 6
EVEN_ODDS_PREVALENCE = 0.5


class Classifier:
    """A bundle with the engine that runs it. It is thread-safe."""

    engine_selection: EngineSelection
    """Set by `open`."""

    def __init__(self, bundle: Bundle, engine: Engine, input_checker: Self | None = None) -> None:
        self.bundle = bundle
        self.manifest = manifest = bundle.manifest
        self.stamp = ModelProvenance(
            manifest.name,
            manifest.version,
            manifest.sha256[WEIGHTS_FILENAME],
            engine.name,
            engine.precision,
            bundle.sha256,
        )
        self._engine = engine
        self._engine_lock = Lock()
        self._input_checker = input_checker

    @classmethod
    def open(cls, name_or_path: str | Path, device: Device = Device.AUTO) -> Self:
        """Load a bundle on `device`, and check the engine against the bundle's reference.

        An X-ray model without a suitability output uses the shipped X-ray model to check its
        inputs.
        """
        bundle = Bundle.open(name_or_path)
        needs_input_checker = bundle.manifest.modality == "xray" and not bundle.manifest.unsuitable
        input_checker = cls.open(INPUT_CHECK_BUNDLE, device) if needs_input_checker else None
        selection = select_engine(bundle, device)
        classifier = cls(bundle, selection.engine, input_checker)
        classifier.engine_selection = selection
        return classifier

    def classify(self, image: GrayscaleImage) -> tuple[Finding, ...]:
        """Return the findings for `image`. Raises an error with the reason if it is unsuitable."""
        return self.classify_and_segment(image)[0]

    def classify_and_segment(
        self, image: GrayscaleImage
    ) -> tuple[tuple[Finding, ...], Float32Array | None]:
        """Return the findings as `classify` does, and a coarse map of lung logits over `image`.

        A model that segments no lungs uses the map of its input checker, or else returns None.
        """
        outputs = self.infer(image)
        self.check_suitable(image, outputs)
        mask_logits = outputs.mask_logits
        if mask_logits is None and self._input_checker:
            mask_logits = self._input_checker.infer(image).mask_logits
        findings = sort_by_triage_rank(self.build_image_findings(outputs))
        return findings, None if mask_logits is None else mask_logits[0, ..., 0]

    def infer(self, image: GrayscaleImage) -> ModelOutputs:
        """Return the raw outputs for one image, without checking its suitability."""
        [(_, outputs)] = self.infer_batched([image])
        return outputs

    def infer_batched(
        self, images: Iterable[GrayscaleImage]
    ) -> Iterator[tuple[GrayscaleImage, ModelOutputs]]:
        """Yield `(image, outputs)` for each image.

        Raises BundleError if an output is not finite.
        """
        for batch in batched(images, self._engine.batch_size, strict=False):
            inputs = np.stack(
                [
                    preprocess_image(batch_image, self.manifest.preprocessing)
                    for batch_image in batch
                ]
            )
            with self._engine_lock:
                arrays = [array for array in self._engine(inputs) if array is not None]
            if not all(np.isfinite(array).all() for array in arrays):
                raise BundleError(
                    f"the model {self.stamp.name} returned a non-finite output; restore the bundle"
                )
            for row, image in enumerate(batch):
                yield image, ModelOutputs(*(array[row : row + 1] for array in arrays))

    def check_suitable(self, image: GrayscaleImage, outputs: ModelOutputs) -> None:
        """Raise an error with the reason if the size, content or suitability logit rules it out."""
        _check_size_and_content(image)
        if self._input_checker:
            self._input_checker.classify(image)
        elif self.manifest.unsuitable and outputs.logits[0, -1] < 0:
            raise UnsupportedImageError("does not look like a whole, upright, frontal chest X-ray")

    def build_image_findings(self, outputs: ModelOutputs) -> tuple[Finding, ...]:
        """Return the findings for the `outputs` of a single image."""
        return self.build_findings(outputs.logits[0], outputs.heat_maps[0])

    def build_findings(
        self, logits: Float32Array, heat_maps: Float32Array | None = None
    ) -> tuple[Finding, ...]:
        """Calibrate one row of `logits` and apply the thresholds, giving one Finding per output."""
        return self._apply_rules(self.manifest.findings, logits, heat_maps)

    def build_series_findings(self, logits: Float32Array) -> tuple[Finding, ...]:
        """Return the findings of a CT study, by the manifest's `series_findings`."""
        return self._apply_rules(self.manifest.series_findings, logits, None)

    def _apply_rules(
        self,
        specs: Mapping[str, BundledFinding],
        logits: Float32Array,
        heat_maps: Float32Array | None,
    ) -> tuple[Finding, ...]:
        triage_order = self.manifest.triage_order
        findings = []
        for column, (name, spec) in enumerate(specs.items()):
            score = round(spec.calibration.compute_probability(logits[column]), SCORE_DECIMALS)
            call = spec.thresholds.classify(score) if spec.thresholds else Call.UNDETERMINED
            heat_map = heat_maps[..., column] if spec.thresholds and heat_maps is not None else None
            findings.append(
                Finding(
                    name,
                    spec.concept,
                    spec.thresholds,
                    score,
                    call,
                    heat_map,
                    triage_rank=triage_order.index(name),
                    prevalence=spec.prevalence or EVEN_ODDS_PREVALENCE,
                    is_localised=spec.is_localised,
                )
            )
        return cap_calls_by_requirements(findings)


def cap_calls_by_requirements(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Lower each validated finding's call to at most that of the finding it requires."""
    capped: dict[str, Finding] = {}
    for finding in findings:
        required = capped.get(finding.concept.requires or "") if finding.thresholds else None
        if required and required.call.strength < finding.call.strength:
            finding = replace(
                finding, call=required.call, heat_map=None, limited_by=required.concept
            )
        capped[finding.name] = finding
    return tuple(capped.values())


def get_strongest_finding(findings: Iterable[Finding]) -> Finding:
    """Return the finding with the strongest call, breaking ties by score."""
    return max(findings, key=lambda finding: (finding.call.strength, finding.score))


def _check_size_and_content(image: GrayscaleImage) -> None:
    short_side, long_side = sorted(image.shape)
    if short_side < MIN_SIDE_PIXELS:
        raise UnsupportedImageError(f"too small to judge: under {MIN_SIDE_PIXELS} pixels on a side")
    if long_side > MAX_ASPECT_RATIO * short_side:
        raise UnsupportedImageError("a narrow strip, not a whole chest")
    if image.min() == image.max():
        raise UnsupportedImageError("the image is blank")
