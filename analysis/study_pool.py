"""Analyses several studies concurrently, so that one's decoding overlaps another's inference."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from analysis.pipeline import Analysis, analyse_files
from models.classifier_set import ClassifierSet

THREAD_COUNT = min(4, os.process_cpu_count() or 1)
"""Each thread holds one study's images in memory."""


def submit_studies(
    studies: Iterable[Sequence[Path]], classifiers: ClassifierSet
) -> Iterator[Future[Analysis]]:
    """Yield the future result of `analyse_files` for each of `studies`, in order.

    At most `THREAD_COUNT` further studies are started before the caller takes the next one.
    """
    futures = deque[Future[Analysis]]()
    with ThreadPoolExecutor(THREAD_COUNT, "study") as executor:
        for files in studies:
            futures.append(executor.submit(analyse_files, files, classifiers))
            if len(futures) > THREAD_COUNT:
                yield futures.popleft()
        yield from futures
