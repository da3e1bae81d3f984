"""Keeps what was computed from each file, so that a later analysis of the study can reuse it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pydicom import Dataset

from analysis.ct.slices import Slice, extract_slices, read_slices
from analysis.image_io import read_header
from core.domain.findings import GrayscaleImage
from core.domain.study import Study
from dicom_node.dataset.attributes import parse_study
from models.classifier import Classifier
from models.engines import ModelOutputs

MAX_INFERENCE_COUNT = 192
"""A slice of 512 by 512 pixels takes about 0.5 MB with its outputs."""

Inference = tuple[GrayscaleImage, ModelOutputs]


class AnalysisCache:
    """The parsed headers and slice inferences of one study's files, by path.

    The files must not change while it is in use. Errors are not cached. It is not thread-safe.
    """

    def __init__(self) -> None:
        self._headers: dict[Path, Dataset | None] = {}
        self._slices: dict[Path, list[Slice]] = {}
        self._studies: dict[Path, Study] = {}
        self._inferences: dict[tuple[Classifier, Slice], Inference] = {}

    def read_header(self, path: Path) -> Dataset | None:
        """Return the result of `image_io.read_header` for `path`."""
        if path not in self._headers:
            self._headers[path] = read_header(path)
        return self._headers[path]

    def extract_slices(self, path: Path, header: Dataset) -> list[Slice]:
        """Return the result of `slices.extract_slices` for `path`, whose header is `header`."""
        if path not in self._slices:
            self._slices[path] = extract_slices(path, header)
        return self._slices[path]

    def parse_study(self, path: Path, header: Dataset) -> Study:
        """Return the result of `attributes.parse_study` for `header`, the header of `path`."""
        if path not in self._studies:
            self._studies[path] = parse_study(header)
        return self._studies[path]

    def infer_slices(self, slices: Sequence[Slice], classifier: Classifier) -> Iterator[Inference]:
        """Yield the image and the outputs of `classifier` for each of `slices`, in order.

        Raises `UnsupportedImageError` if a slice cannot be decoded.
        """
        cached = [self._inferences.get((classifier, ct_slice)) for ct_slice in slices]
        uncached = [ct_slice for ct_slice, hit in zip(slices, cached, strict=True) if not hit]
        computed = classifier.infer_batched(read_slices(uncached))
        for ct_slice, hit in zip(slices, cached, strict=True):
            inference = self._inferences[classifier, ct_slice] = hit or next(computed)
            if len(self._inferences) > MAX_INFERENCE_COUNT:
                del self._inferences[next(iter(self._inferences))]
            yield inference
