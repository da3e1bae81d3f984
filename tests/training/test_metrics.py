"""Evaluation metrics, checked against scikit-learn and exact statistical results."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest
from sklearn import metrics as reference

from core.domain.findings import Thresholds
from core.errors import BundleError
from training.data.sample import Sample
from training.evaluation.estimates import estimate_metrics
from training.evaluation.metrics import METRICS, compute_metrics
from training.evaluation.prediction_arrays import PredictionArrays
from training.evaluation.records import Evaluation, Prediction, Task
from training.evaluation.summary import summarise_evaluation

CLASSES = ("normal", "pneumonia", "covid19", "opacity")
GRAY_IMAGE = np.full((44, 44), 128, np.uint8)
FAST_SETTINGS = settings(max_examples=40, deadline=None, derandomize=True, database=None)


def make_prediction(index, truth, probabilities, *, image=GRAY_IMAGE, fold=None, **overrides):
    """Build a prediction. A scalar `probabilities` is the probability of the positive class."""
    if np.isscalar(probabilities):
        probabilities = (1 - probabilities, probabilities)
    overrides = {"source": "here", "patient": f"P{index}", **overrides}
    sample = Sample(Path(f"{index}.png"), CLASSES[truth], split="test", **overrides)
    heat_map = np.eye(7, dtype=np.float32)
    return Prediction(sample, image, truth, np.float32(probabilities), lambda: heat_map, fold)


def make_task(rows, **overrides):
    return Task("Diagnosis", CLASSES[: len(rows[0].probabilities)], rows, **overrides)


def summarise_rows(rows, **overrides):
    return summarise_evaluation(Evaluation("Test", {}, [make_task(rows, **overrides)])).tasks[0]


def estimate_row_metrics(rows):
    return estimate_metrics(PredictionArrays.from_task(make_task(rows)))


@st.composite
def prediction_lists(draw, *, include_all_classes=True):
    """Generate predictions with tied probabilities and patients that have several labels."""
    class_count = draw(st.integers(2, 4))
    truths = draw(st.lists(st.integers(0, class_count - 1), min_size=1, max_size=30))
    truths += range(class_count) if include_all_classes else []
    rng = np.random.default_rng(draw(st.integers(0, 1000)))
    probabilities = rng.multinomial(8, [1 / class_count] * class_count, len(truths)) / 8
    return [
        make_prediction(n, truth, probabilities[n], patient=f"P{rng.integers(12)}")
        for n, truth in enumerate(truths)
    ]


@FAST_SETTINGS
@given(prediction_lists())
def test_metrics_match_scikit_learn_under_any_weights(rows):
    arrays = PredictionArrays.from_task(make_task(rows))
    weights = np.random.default_rng(0).exponential(size=len(rows))
    labels = (arrays.truth, arrays.predicted)
    weight_kwargs = {"sample_weight": weights}
    binary = arrays.class_count == 2
    scored = slice(1 if binary else 0, None)
    one_hot = np.eye(arrays.class_count)[arrays.truth]
    precision, recall, f1, _ = reference.precision_recall_fscore_support(
        *labels, average="binary" if binary else "macro", zero_division=np.nan if binary else 0,
        **weight_kwargs,
    )  # fmt: skip
    true_negatives, false_positives = reference.multilabel_confusion_matrix(
        *labels, **weight_kwargs
    )[scored, 0].T
    expected = {
        "accuracy": reference.accuracy_score(*labels, **weight_kwargs),
        "precision": precision,
        "recall": recall,
        "specificity": np.mean(true_negatives / (true_negatives + false_positives)),
        "false_positive_rate": np.mean(false_positives / (true_negatives + false_positives)),
        "f1": f1,
        "auc": reference.roc_auc_score(one_hot, arrays.probabilities, **weight_kwargs),
        "kappa": reference.cohen_kappa_score(*labels, **weight_kwargs),
        "rmse": reference.mean_squared_error(one_hot, arrays.probabilities, **weight_kwargs) ** 0.5,
    }
    actual = {
        name: value for name, (value,) in compute_metrics(arrays, weights[:, np.newaxis]).items()
    }
    assert actual == pytest.approx(expected, abs=1e-9, nan_ok=True)


@FAST_SETTINGS
@given(prediction_lists(include_all_classes=False))
def test_interval_contains_value_and_is_within_bounds(rows):
    metric_set = estimate_row_metrics(rows)
    assert (
        metric_set.errors_interval[0]
        <= metric_set.errors
        <= metric_set.errors_interval[1]
        <= len(rows)
    )
    for name in METRICS:
        if estimate := getattr(metric_set, name):
            minimum = -1 if name == "kappa" else 0
            assert minimum <= estimate.low <= estimate.value <= estimate.high <= 1
            assert estimate.low < estimate.high


@pytest.mark.parametrize(
    ("correct_count", "image_count"), [(20, 20), (45, 50), (0, 30), (585, 624)]
)
def test_accuracy_interval_matches_clopper_pearson(correct_count, image_count):
    rows = [
        make_prediction(n, n % 2, float(n % 2 == (n < correct_count))) for n in range(image_count)
    ]
    accuracy = estimate_row_metrics(rows).accuracy
    exact = binomtest(correct_count, image_count).proportion_ci()
    assert (accuracy.low, accuracy.high) == pytest.approx(exact, abs=0.015)


@pytest.mark.parametrize(
    ("class_count", "present_classes"), [(2, (0, 1)), (3, (0, 1, 2)), (4, (0, 2))]
)
def test_perfect_score_on_small_sample_has_wide_interval(class_count, present_classes):
    metric_set = estimate_row_metrics(
        [make_prediction(n, c, np.eye(class_count)[c]) for n, c in enumerate(present_classes * 5)]
    )
    for name in METRICS:
        estimate = getattr(metric_set, name)
        assert estimate.high - estimate.low > 0.05, name


def test_duplicate_slices_do_not_narrow_interval():
    rows = [make_prediction(n, n % 2, 0.9 if n % 2 or n < 6 else 0.1) for n in range(30)]
    assert estimate_row_metrics(rows * 20).accuracy == estimate_row_metrics(rows).accuracy


def test_subgroups_include_unknown_and_undefined_metrics_are_none():
    task = summarise_rows(
        [
            make_prediction(0, 0, 0.2, source="clinic", age=70, sex="F"),
            make_prediction(1, 0, 0.7, source="clinic", age=0),
            make_prediction(2, 1, 0.9, source="ward", sex="F"),
        ]
    )
    assert list(task.by_age_group) == ["0-18", "61+", "unknown"]
    assert {sex: group_metrics.errors for sex, group_metrics in task.by_sex.items()} == {
        "F": 0,
        "unknown": 1,
    }
    clinic = task.by_source["clinic"]
    assert clinic.specificity.value == 0.5
    assert (clinic.auc, clinic.recall, clinic.precision, clinic.kappa) == (None,) * 4


def test_empty_class_is_excluded_from_macro_average():
    task = summarise_rows(
        [make_prediction(n, c, np.eye(3)[p]) for n, (c, p) in enumerate([(0, 0), (1, 2)])]
    )
    assert task.confusion == [[1, 0, 0], [0, 0, 1], [0, 0, 0]]
    assert task.overall.recall.value == 0.5
    assert task.by_class["covid19"].recall is None
    assert task.by_class["covid19"].false_positive_rate.value == 0.5
    assert list(task.roc) == ["normal", "pneumonia"]


def test_folds_have_mean_and_standard_deviation():
    rows = [make_prediction(n, 1, p, fold=n // 2) for n, p in enumerate([0.9, 0.9, 0.9, 0.1])]
    folds = summarise_rows(rows).by_fold
    assert [fold.accuracy.value for fold in folds.each.values()] == [1, 0.5]
    assert folds.spread["accuracy"].mean == 0.75
    assert folds.spread["accuracy"].standard_deviation == pytest.approx(np.std([1, 0.5], ddof=1))
    assert folds.spread["auc"] is None


def test_patient_metrics_use_mean_probability():
    single_label_rows = [
        make_prediction(n, 1, p, patient="A") for n, p in enumerate([0.45, 0.45, 0.99])
    ]
    mixed_label_rows = [make_prediction(3 + truth, truth, 0.9, patient="B") for truth in (0, 1)]
    result = summarise_rows(single_label_rows + mixed_label_rows).by_patient
    assert (result.figures.patients, result.figures.errors, result.with_several_labels) == (1, 0, 1)
    assert summarise_rows(mixed_label_rows).by_patient is None


def test_calls_follow_the_thresholds():
    cases = [(1, 0.75), (1, 0.9), (1, 0.25), (0, 0.1), (0, 0.8)]
    rows = [make_prediction(n, *case) for n, case in enumerate(cases)]
    calls = summarise_rows(rows, thresholds=Thresholds(absent_below=0.25, present_from=0.75)).calls
    assert calls.positives == {"present": 2, "undetermined": 1, "absent": 0}
    assert calls.negatives == {"present": 1, "undetermined": 0, "absent": 1}


def test_calibration_compares_predicted_and_observed_frequency():
    rows = [
        make_prediction(n, *case) for n, case in enumerate([(1, 1.0), (0, 1.0), (0, 0.0), (0, 0.0)])
    ]
    calibration = summarise_rows(rows).calibration
    assert [(point.stated, point.observed) for point in calibration.bins] == [(0, 0), (1, 0.5)]
    assert calibration.error == 0.25


def test_nan_score_error_names_the_file():
    with pytest.raises(BundleError, match=r"7\.png"):
        summarise_rows([make_prediction(7, 1, np.nan)])


def make_marked_predictions(region, patient_count=200):
    """Return predictions on noise images, with `region` white in every positive image."""
    images = np.random.default_rng(0).integers(0, 200, (patient_count, 100, 100), dtype=np.uint8)
    images[1::2][:, *region] = 255
    return [make_prediction(n, n % 2, n % 2, image=image) for n, image in enumerate(images)]


def test_marker_in_border_gives_high_shortcut_risk():
    check = summarise_rows(make_marked_predictions(np.s_[:8, :30])).shortcuts
    assert (check.risk, check.source, check.model.auc) == ("high", None, 1)
    assert check.border.balanced_accuracy > 0.95


def test_marker_in_centre_gives_low_shortcut_risk():
    check = summarise_rows(make_marked_predictions(np.s_[10:90, 10:90])).shortcuts
    assert check.risk == "low"
    assert check.border.auc == pytest.approx(check.chance.auc, abs=0.12)


def test_repeated_patient_images_do_not_raise_shortcut_risk():
    assert summarise_rows(make_marked_predictions(np.s_[:0, :0]) * 3).shortcuts.risk == "low"


def test_source_correlated_with_label_gives_high_shortcut_risk():
    rows = [make_prediction(n, n % 2, 0.5, source=f"hospital {n % 4}") for n in range(40)]
    check = summarise_rows(rows).shortcuts
    assert (check.risk, check.source.auc, check.border.auc) == ("high", 1, 0.5)


def test_shortcuts_are_checked_where_every_patient_has_both_labels():
    rows = [
        replace(row, sample=replace(row.sample, patient=f"P{n // 2}"))
        for n, row in enumerate(make_marked_predictions(np.s_[:8, :], patient_count=20))
    ]
    assert summarise_rows(rows).shortcuts.risk == "high"


def test_class_with_few_patients_is_excluded_from_shortcut_check():
    rows = [make_prediction(n, c, np.eye(3)[c]) for n, c in enumerate([0, 2] * 5 + [1])]
    check = summarise_rows(rows).shortcuts
    assert (check.classes, check.images, check.model.auc) == (["normal", "covid19"], 10, 1)
    assert summarise_rows(rows[1:]).shortcuts is None
