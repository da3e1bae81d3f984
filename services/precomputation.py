"""Hashes, parses and scores the slices of CT studies that are not yet due for analysis."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import batched
from pathlib import Path
from typing import NamedTuple

from pydicom.uid import CTImageStorage

from analysis.cache import MAX_INFERENCE_COUNT, AnalysisCache
from analysis.ct.series_selection import rank_stacks
from analysis.ct.slices import Slice
from core.errors import UnsupportedImageError
from core.files import hash_file
from db import jobs
from models.classifier_set import ClassifierSet
from services.context import AppContext
from services.model_registry import get_live_classifiers
from services.routing import compute_snapshot_route
from services.study_snapshot import StudySnapshot

MAX_STUDY_COUNT = 3
MAX_FILE_COUNT = 3000
"""Per study. Further files are left to the analysis."""
DECODE_BATCH_SIZE = 16
MIN_TRANSFER_PAUSE = timedelta(seconds=0.4)


class FileSignature(NamedTuple):
    """The attributes that change if a file is written or replaced."""

    inode: int
    size: int
    mtime_ns: int
    ctime_ns: int


@dataclass
class PrecomputedStudy:
    """What is known about a study's files before its analysis."""

    cache: AnalysisCache = field(default_factory=AnalysisCache)
    verified_files: dict[Path, FileSignature | None] = field(default_factory=dict)
    """The signature that each file had before its SHA-256 was verified."""
    slices: list[Slice] = field(default_factory=list)
    """In order of arrival."""
    completed_receipt_count: int | None = None
    """The number of receipts for which no work is left."""


class Precomputer:
    """Fills a bounded cache for each of the most urgent waiting CT studies. Not thread-safe.

    It ignores studies whose last instance preceded its creation. A file that kills the process is
    therefore read next by a job, which counts the fault.
    """

    def __init__(self, context: AppContext, classifiers: ClassifierSet) -> None:
        self._context = context
        self._classifiers = classifiers
        self._created_at = context.database.clock()
        self._studies: dict[int, PrecomputedStudy] = {}

    def pop_study(self, study_id: int) -> PrecomputedStudy:
        """Remove and return the data of `study_id`. It is empty if a verified file has changed."""
        study = self._studies.pop(study_id, None)
        if study and all(
            _is_file_unchanged(path, signature) for path, signature in study.verified_files.items()
        ):
            return study
        return PrecomputedStudy()

    def iterate_steps(self) -> Iterator[None]:
        """Make one pass over the waiting studies, and yield after each file or inference.

        The caller may abandon the iterator at any step, and must do so before `pop_study`.
        """
        with self._context.database.read() as session:
            receipt_counts = jobs.find_waiting_ct_studies(
                session, self._created_at, MAX_STUDY_COUNT
            )
        self._studies = {
            study_id: self._studies.get(study_id) or PrecomputedStudy()
            for study_id in receipt_counts
        }
        for study_id, receipt_count in receipt_counts.items():
            study = self._studies[study_id]
            if study.completed_receipt_count == receipt_count:
                continue
            try:
                is_complete = yield from self._precompute_study(study_id, study)
            except Exception:
                study.completed_receipt_count = receipt_count
                raise
            if is_complete:
                study.completed_receipt_count = receipt_count

    def _precompute_study(
        self, study_id: int, study: PrecomputedStudy
    ) -> Generator[None, None, bool]:
        """Return False if another pass is needed even without a new receipt."""
        context = self._context
        with context.database.read() as session:
            snapshot = StudySnapshot.load(session, study_id)
            classifiers = get_live_classifiers(context, session, self._classifiers)
        yield
        for instance in snapshot.instances[:MAX_FILE_COUNT]:
            path = context.spool.get_path(instance.sha256)
            # A multi-frame instance would make one step too long.
            is_slice = instance.sop_class_uid == CTImageStorage and instance.is_kept
            if is_slice and path not in study.verified_files:
                signature = _read_signature(path)
                context.spool.get_verified_path(instance.sha256)
                study.verified_files[path] = signature
                with suppress(UnsupportedImageError):
                    if header := study.cache.read_header(path):
                        study.cache.parse_study(path, header)
                        study.slices += study.cache.extract_slices(path, header)
                yield
        if not study.slices:
            return True
        stack = rank_stacks(study.slices[::-1])[0]
        yield
        if not (stack.spacing and stack.is_even):
            return True
        # The sample is counted from the top, so it shifts while slices arrive from the base up.
        is_top_first = study.slices.index(stack.slices[0]) < study.slices.index(stack.slices[-1])
        pause = context.database.clock() - snapshot.receipts[-1].received_at
        if not is_top_first and pause < MIN_TRANSFER_PAUSE:
            return False
        route = compute_snapshot_route(context, snapshot, study.cache.read_header)
        classifier = classifiers.with_overrides(route.model, route.ct_model).ct
        sample = stack.sampled_slices[:MAX_INFERENCE_COUNT]
        with suppress(UnsupportedImageError):  # the analysis reports it
            for batch in batched(sample, DECODE_BATCH_SIZE, strict=False):
                for _ in study.cache.infer_slices(batch, classifier):
                    yield
        return True


def _is_file_unchanged(path: Path, signature: FileSignature | None) -> bool:
    """Return whether the spool file `path` has the content that it had at `signature`."""
    current = _read_signature(path)
    if not (signature and current) or current._replace(ctime_ns=signature.ctime_ns) != signature:
        return False
    # Deleting the incoming hard link changes only `ctime_ns`, as does a write that restores mtime.
    with suppress(OSError):
        return current == signature or hash_file(path) == path.stem
    return False


def _read_signature(path: Path) -> FileSignature | None:
    """Return the signature of `path`, or None on an error."""
    try:
        status = path.stat()
    except OSError:
        return None
    return FileSignature(status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
