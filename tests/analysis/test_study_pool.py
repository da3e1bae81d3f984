"""Concurrent analysis gives each study the result that it has alone."""

import cv2
import numpy as np

from analysis import study_pool
from analysis.pipeline import analyse_files
from tests.support.radiographs import LEG_PATH, get_chest_pixels


def test_concurrent_results_match_serial_ones_in_order(tmp_path, classifiers, monkeypatch):
    monkeypatch.setattr(study_pool, "THREAD_COUNT", 4)
    studies = [[LEG_PATH], [tmp_path / "missing.png"]]
    for shift in range(8):
        cv2.imwrite(path := tmp_path / f"{shift}.png", np.roll(get_chest_pixels(), shift, axis=1))
        studies.append([path])
    expected = [analyse_files(files, classifiers).outcome for files in studies]
    assert len({repr(outcome) for outcome in expected}) == len(studies)
    futures = study_pool.submit_studies(studies, classifiers)
    assert [future.result().outcome for future in futures] == expected


def test_studies_are_started_only_as_results_are_taken(tmp_path, classifiers):
    studies = iter([[tmp_path / "missing.png"]] * 20)
    next(study_pool.submit_studies(studies, classifiers))
    assert len([*studies]) == 20 - (study_pool.THREAD_COUNT + 1)
