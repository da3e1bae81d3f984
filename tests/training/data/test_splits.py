"""Curation, splits and folds are stratified, deterministic, and keep a patient in one split."""

import itertools
import zlib
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import DatasetError
from training.data.plan import DataPlan
from training.data.sample import Sample
from training.data.splits import assign_folds, assign_splits

PERCENTAGES = {"train": 70, "val": 15, "test": 15}
PATIENT_NUMBERS = itertools.count()


def create_cohort(
    patient_count,
    label="normal",
    source="north",
    split="train",
    images_per_patient=1,
    **demographics,
):
    return [
        Sample(Path(f"{number}-{index}"), label, source, f"P{number}", split, **demographics)
        for number in itertools.islice(PATIENT_NUMBERS, patient_count)
        for index in range(images_per_patient)
    ]


def count_values(samples, split, attribute):
    return Counter(getattr(sample, attribute) for sample in samples if sample.split == split)


def has_patient_leakage(samples):
    assignments = {(sample.patient, sample.split) for sample in samples}
    return len(assignments) > len({sample.patient for sample in samples})


# Lists of training samples with at least 12 distinct patients.
sample_lists = st.lists(
    st.tuples(st.sampled_from("abc"), st.sampled_from("xy"), st.integers(0, 30)),
    min_size=12,
    max_size=80,
).map(
    lambda rows: [
        Sample(Path(str(index)), label, source, f"P{index if index < 12 else patient}", "train")
        for index, (label, source, patient) in enumerate(rows)
    ]
)


@given(
    sample_lists, st.sampled_from([None, PERCENTAGES, {"train": 70, "test": 30}]), st.integers(0, 9)
)
def test_assignment_changes_only_splits_and_has_no_leakage(samples, percentages, seed):
    assigned = assign_splits(samples, DataPlan(split=percentages), seed)
    assert [replace(sample, split="train") for sample in assigned] == samples
    assert not has_patient_leakage(assigned)
    assert bool(count_values(assigned, "test", "label")) == bool(percentages)
    assert assigned == assign_splits(samples, DataPlan(split=percentages), seed)


@given(sample_lists, st.integers(2, 12))
def test_folds_test_each_image_once(samples, fold_count):
    folds = assign_folds(samples, fold_count, DataPlan(), 0)
    test_paths = [count_values(fold, "test", "path") for fold in folds]
    assert len(test_paths) == fold_count
    assert all(test_paths)
    assert sum(test_paths, Counter()) == Counter(sample.path for sample in samples)
    assert not any(map(has_patient_leakage, folds))


@given(st.lists(st.integers(1, 12), min_size=1, max_size=4))
def test_validation_split_has_every_label_with_two_patients(patient_counts):
    samples = [
        sample
        for label, patient_count in enumerate(patient_counts)
        for sample in create_cohort(patient_count, label, images_per_patient=2)
    ]
    assigned = assign_splits(samples, DataPlan(), 0)
    assert set(count_values(assigned, "train", "label")) == set(range(len(patient_counts)))
    expected_labels = {label for label, count in enumerate(patient_counts) if count > 1}
    assert set(count_values(assigned, "val", "label")) == expected_labels


def test_missing_validation_split_is_selected_by_patient_id_hash():
    north = create_cohort(200, images_per_patient=2) + create_cohort(4000, split="test")
    south = create_cohort(90, source="south") + create_cohort(10, source="south", split="val")
    assigned = assign_splits(north + south, DataPlan(), 0)
    expected_patients = {
        sample.patient for sample in north[:400] if zlib.crc32(sample.patient.encode()) % 10 == 0
    }
    assert set(count_values(assigned[:400], "val", "patient")) == expected_patients
    assert assigned[400:] == north[400:] + south


def test_generated_split_is_stratified_and_depends_on_seed():
    samples = create_cohort(200, split="test") + create_cohort(40, source="south")
    samples += create_cohort(20, "covid19", "web")
    assigned = assign_splits(samples, DataPlan(split=PERCENTAGES), 1)
    for split in ("val", "test"):
        assert count_values(assigned, split, "source") == {"north": 30, "south": 6, "web": 3}
    assert assigned != assign_splits(samples, DataPlan(split=PERCENTAGES), 2)


def test_split_by_slice_leaks_patients_and_is_flagged():
    plan = DataPlan(split={"train": 70, "test": 30}, by_slice=True)
    assigned = assign_splits(create_cohort(5, images_per_patient=20), plan, 0)
    assert Counter(sample.split for sample in assigned) == {"train": 63, "val": 7, "test": 30}
    assert has_patient_leakage(assigned)
    assert plan.is_leaky
    assert not DataPlan().is_leaky


@pytest.mark.parametrize("seed", range(5))
def test_stratification_by_age_and_sex_does_not_store_imputed_values(seed):
    samples = create_cohort(20, age=5, sex="F") + create_cohort(20, age=5, sex="M")
    samples += create_cohort(40, age=90, sex="M")
    samples += create_cohort(20) + create_cohort(20, source="south")
    assigned = assign_splits(samples, DataPlan(split=PERCENTAGES, stratify_by=["age", "sex"]), seed)
    assert count_values(assigned, "test", "age") == {5: 6, 90: 6, None: 6}
    assert count_values(assigned, "test", "sex") == {"F": 3, "M": 9, None: 6}


def test_curation_limits_and_drops_sources_but_keeps_test_split():
    test_samples = create_cohort(300, split="test") + create_cohort(2, source="tiny", split="test")
    samples = create_cohort(800) + create_cohort(200, "covid19")
    samples += create_cohort(100, source="south") + test_samples + create_cohort(5, source="tiny")
    assigned = assign_splits(samples, DataPlan(most_source_share=0.5, fewest_per_source=10), 0)
    strata = [(sample.source, sample.label) for sample in assigned if sample.split != "test"]
    assert Counter(strata) == {
        ("north", "normal"): 80,
        ("north", "covid19"): 20,
        ("south", "normal"): 100,
    }
    assert [sample for sample in assigned if sample.split == "test"] == test_samples


def test_single_source_is_not_subsampled():
    assert len(assign_splits(create_cohort(50), DataPlan(most_source_share=0.3), 0)) == 50


def test_fold_validates_on_a_tenth_of_non_test_patients():
    for fold in assign_folds(create_cohort(100) + create_cohort(25, "covid19"), 5, DataPlan(), 0):
        assert count_values(fold, "test", "label") == {"normal": 20, "covid19": 5}
        assert count_values(fold, "val", "label") == {"normal": 8, "covid19": 2}


def test_insufficient_data_raises_descriptive_error():
    samples = create_cohort(3, images_per_patient=10)
    with pytest.raises(DatasetError, match="at least 5 patients, but the data has 3"):
        assign_folds(samples, 5, DataPlan(), 0)
    assert len(assign_folds(samples, 5, DataPlan(by_slice=True), 0)) == 5
    with pytest.raises(DatasetError, match="too few patients"):
        assign_splits(samples[:10], DataPlan(split=PERCENTAGES), 0)
    with pytest.raises(DatasetError, match="no source has 100 images; the largest has 30"):
        assign_splits(samples, DataPlan(fewest_per_source=100), 0)
