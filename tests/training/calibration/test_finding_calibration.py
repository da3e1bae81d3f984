"""The rules that decide which findings are trained, and which are validated."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.domain.findings import Call
from core.errors import DatasetError
from training.calibration.finding_calibration import calibrate_finding
from training.calibration.goals import CalibrationGoals
from training.calibration.thresholds import (
    NotValidatedError,
    compute_likelihood_ratio,
    is_significant,
    select_threshold,
)
from training.data.contrasts import find_contrasts, select_trainable_findings
from training.data.plan import DataPlan
from training.data.sample import Sample
from training.recipe_file import RecipeFile

RECIPE = RecipeFile("best-paediatric", {"classes": []}).load()


def create_samples(**counts):
    """Create one patient per sample. `north_normal=3` gives 3 normal samples of source north."""
    sources_and_labels = [name.split("_", 1) for name in Counter(counts).elements()]
    return [
        Sample(Path(str(index)), label, source, str(index), "train")
        for index, (source, label) in enumerate(sources_and_labels)
    ]


def draw_logits(means, counts):
    """Draw unit-variance normal logits, repeating `means` by `counts` as `np.repeat` does."""
    return np.random.default_rng(0).normal(np.repeat(means, counts)).astype(np.float32)


def calibrate_pneumonia(samples, logits, *goals, **options):
    return calibrate_finding(find_contrasts(RECIPE, samples)[0], samples, logits, *goals, **options)


def compute_probabilities(finding, logits):
    return np.array([*map(finding.calibration.compute_probability, logits)])


@pytest.mark.parametrize(
    ("count", "separation", "is_validated"), [(200, 3, True), (200, 0.3, False), (10, 9, False)]
)
def test_validation_requires_enough_patients_and_separation(count, separation, is_validated):
    samples = create_samples(north_normal=count, north_pneumonia=count, web_covid19=count)
    logits = draw_logits([0, separation, 50], count)
    pneumonia, covid = (
        calibrate_finding(contrast, samples, logits)[0]
        for contrast in find_contrasts(RECIPE, samples)
    )
    assert covid.thresholds is None, "separating two different sources does not validate a finding"
    assert bool(pneumonia.thresholds) == is_validated
    if is_validated:
        probabilities = np.array([*map(pneumonia.calibration.compute_probability, logits)])
        assert (probabilities[:count] >= pneumonia.thresholds.present_from).mean() <= 0.06
        assert (probabilities[count : 2 * count] < pneumonia.thresholds.absent_below).mean() <= 0.1


@pytest.mark.parametrize("max_probability", [0.5, 0.7, 1])
def test_highest_probabilities_match_the_true_fraction(max_probability):
    rng = np.random.default_rng(0)
    logits = rng.normal(-2.5, 1.8, 6000).astype(np.float32)
    true_probabilities = max_probability / (1 + np.exp(-2 * logits - 2))
    is_positive = rng.random(len(logits)) < true_probabilities
    samples = create_samples(north_normal=(~is_positive).sum(), north_pneumonia=is_positive.sum())
    pneumonia, _ = calibrate_pneumonia(samples, logits[np.argsort(is_positive, kind="stable")])
    highest = np.argsort(logits)[-120:]
    probabilities = compute_probabilities(pneumonia, logits[highest].tolist())
    assert probabilities.mean() == pytest.approx(true_probabilities[highest].mean(), abs=0.1)
    assert (np.diff(probabilities) > 0).all()


def test_inverted_logits_are_not_validated():
    samples = create_samples(north_normal=50, north_pneumonia=50)
    finding, _ = calibrate_pneumonia(samples, draw_logits([3, -3], 50))
    assert finding.thresholds is None


def test_positive_only_source_constrains_absent_threshold():
    samples = create_samples(north_normal=200, north_pneumonia=200, web_covid19=200)
    logits = draw_logits([-4, 4, 1], 200)
    pneumonia, _ = calibrate_pneumonia(samples, logits)
    probabilities = np.array([*map(pneumonia.calibration.compute_probability, logits[400:])])
    assert (probabilities < pneumonia.thresholds.absent_below).mean() <= 0.1


@pytest.mark.parametrize("scale", [1e-9, 1e-3])
def test_nearly_constant_logits_are_not_validated_despite_perfect_auc(scale):
    samples = create_samples(north_normal=50, north_pneumonia=50)
    finding, [metrics] = calibrate_pneumonia(samples, np.linspace(0, scale, 100, dtype=np.float32))
    assert (metrics.auc, finding.thresholds) == (1, None)


def test_finding_without_both_classes_is_not_trainable():
    assert [*select_trainable_findings(RECIPE, {"normal", "pneumonia"})] == ["pneumonia"]
    with pytest.raises(DatasetError, match="others labelled normal"):
        select_trainable_findings(RECIPE, {"pneumonia"})


def test_never_validate_finding_has_no_contrast_sources():
    samples = create_samples(north_normal=1, north_pneumonia=1, north_covid19=1)
    _, covid = find_contrasts(RECIPE, samples)
    assert not covid.sources


def test_site_with_one_class_provides_no_ground_truth():
    samples = create_samples(north_normal=1, north_pneumonia=1)
    pneumonia, covid = find_contrasts(RECIPE, samples)
    assert [pneumonia.get_ground_truth(sample) for sample in samples] == [False, True]
    assert [covid.get_ground_truth(sample) for sample in samples] == [None, None]


def test_finding_can_earn_present_and_not_absent():
    """A third of the positives score like negatives."""
    samples = create_samples(north_normal=200, north_pneumonia=210)
    finding, [metrics] = calibrate_pneumonia(samples, draw_logits([-2, -2, 4], [200, 70, 140]))
    assert finding.thresholds.offered_calls == {Call.PRESENT}
    assert "'absent'" in finding.unproven
    assert metrics.calls.absent is None
    assert metrics.calls.undetermined == pytest.approx(1 - 150 / 410, abs=0.03)


def test_finding_can_earn_absent_and_not_present():
    """A third of the negatives score like positives."""
    samples = create_samples(north_normal=210, north_pneumonia=200)
    finding, _ = calibrate_pneumonia(samples, draw_logits([-4, 2, 2], [140, 70, 200]))
    assert finding.thresholds.offered_calls == {Call.ABSENT}


@pytest.mark.parametrize("seed", range(5))
def test_random_scores_earn_no_call_for_a_rare_finding(seed):
    samples = create_samples(north_normal=1500, north_pneumonia=30)
    logits = np.random.default_rng(seed).normal(np.repeat([0, 0.4], [1500, 30]))
    assert calibrate_pneumonia(samples, logits)[0].thresholds is None


@pytest.mark.parametrize("call", [Call.PRESENT, Call.ABSENT])
@pytest.mark.parametrize(
    ("true_calls", "false_calls", "expected"),
    [
        ((5, 200), (0, 210), False),
        ((0, 200), (0, 210), False),
        ((17, 21), (1, 22), True),
        ((7, 66), (6, 1285), True),
    ],
)
def test_call_needs_enough_held_out_images(call, true_calls, false_calls, expected):
    """Each pair is the number of images with the call, and the size of their class."""
    classes = [np.arange(size) < count for count, size in (true_calls, false_calls)]
    assert is_significant(call, *(classes if call is Call.PRESENT else classes[::-1])) == expected


def test_call_that_no_image_receives_has_likelihood_ratio_one():
    assert compute_likelihood_ratio(np.zeros(30, bool), np.zeros(1500, bool)) == 1


@pytest.mark.parametrize("prevalence", [0.02, 0.3])
def test_probabilities_come_true_at_the_requested_prevalence(prevalence):
    samples = create_samples(north_normal=4000, north_pneumonia=4000)
    goals = CalibrationGoals(prevalences={"pneumonia": prevalence})
    finding, [metrics] = calibrate_pneumonia(samples, draw_logits([0, 2.5], 4000), goals)
    rng = np.random.default_rng(1)
    is_positive = rng.random(50_000) < prevalence
    probabilities = compute_probabilities(finding, rng.normal(2.5 * is_positive))
    is_present = probabilities >= finding.thresholds.present_from
    true_fraction = is_positive[is_present].mean()
    assert finding.prevalence == prevalence
    assert probabilities.mean() == pytest.approx(prevalence, rel=0.15)
    assert probabilities[is_present].mean() == pytest.approx(true_fraction, abs=0.04)
    assert metrics.calls.present.predictive_value == pytest.approx(true_fraction, abs=0.04)


def test_default_prevalence_is_that_of_the_data():
    samples = create_samples(north_normal=950, north_pneumonia=50, web_normal=500)
    finding, _ = calibrate_pneumonia(samples, draw_logits([0, 3, 0], [950, 50, 500]))
    assert finding.prevalence == 0.05


@pytest.mark.parametrize(("sensitivity", "specificity"), [(0.9, 0.9), (0.99, 0.99)])
def test_thresholds_reach_the_requested_operating_points(sensitivity, specificity):
    samples = create_samples(north_normal=1000, north_pneumonia=1000)
    logits = draw_logits([0, 2], 1000)
    finding, _ = calibrate_pneumonia(samples, logits, CalibrationGoals(sensitivity, specificity))
    calls = np.array([*map(finding.thresholds.classify, compute_probabilities(finding, logits))])
    assert sensitivity <= (calls[1000:] != Call.ABSENT).mean() < sensitivity + 0.01
    assert specificity <= (calls[:1000] != Call.PRESENT).mean() < specificity + 0.01


def test_training_source_earns_no_call_but_limits_false_positives():
    samples = create_samples(
        north_normal=200, north_pneumonia=200, south_normal=200, south_pneumonia=200
    )
    logits = draw_logits([0, 0, -1, 2], 200)
    finding, metrics = calibrate_pneumonia(samples, logits, training_sources={"north"})
    assert [entry.source for entry in metrics] == ["south"]
    is_present = compute_probabilities(finding, logits[:200]) >= finding.thresholds.present_from
    assert is_present.mean() <= 0.05
    finding, _ = calibrate_pneumonia(samples, logits, training_sources={"north", "south"})
    assert "no source outside training" in finding.unproven


def test_listed_source_with_one_class_trains_the_finding():
    samples = create_samples(north_normal=1, north_pneumonia=1, web_normal=1, ward_normal=1)
    recipe = RECIPE.model_copy(update={"data": DataPlan(one_class_sources=["Web"])})
    assert find_contrasts(recipe, samples)[0].sources == {"north", "web"}


def test_validation_must_pass_in_every_source():
    samples = create_samples(
        north_normal=99, north_pneumonia=99, south_normal=99, south_pneumonia=99
    )
    finding, metrics = calibrate_pneumonia(samples, draw_logits([-4, 4, 0, 0], 99))
    assert [entry.source for entry in metrics] == ["north", "south"]
    assert finding.thresholds is None


def test_many_images_of_one_patient_per_class_are_not_validated():
    samples = [
        replace(sample, patient=sample.label)
        for sample in create_samples(north_normal=50, north_pneumonia=50)
    ]
    finding, metrics = calibrate_pneumonia(samples, np.repeat([-5, 5], 50).astype(np.float32))
    assert (metrics, finding.thresholds) == ([], None)
    assert "20 patients" in finding.unproven


@pytest.mark.parametrize(
    ("label", "logit", "lost_call"), [("covid19", -9, Call.ABSENT), ("normal", 9, Call.PRESENT)]
)
def test_reason_names_misclassified_single_class_source(label, logit, lost_call):
    samples = create_samples(north_normal=99, north_pneumonia=99, **{f"web_{label}": 99})
    finding, _ = calibrate_pneumonia(samples, draw_logits([-4, 4, logit], 99))
    assert lost_call not in finding.thresholds.offered_calls
    assert re.fullmatch(f"no .* for '{lost_call}' .* in web", finding.unproven)


@given(st.floats(0, 6), st.floats(-2, 2), st.integers(20, 300), st.integers(0, 99))
def test_thresholds_meet_likelihood_ratio_limits_in_each_source(separation, offset, count, seed):
    rng = np.random.default_rng(seed)
    negatives, positives = (
        {
            source: 1 / (1 + np.exp(-rng.normal(sign * separation + shift, 1.5, count)))
            for source, shift in (("north", 0), ("south", offset))
        }
        for sign in (-1, 1)
    )
    thresholds = {}
    for call in (Call.PRESENT, Call.ABSENT):
        with suppress(NotValidatedError):
            thresholds[call] = select_threshold(call, negatives, positives, 0.5, CalibrationGoals())
    assert len(thresholds) == 2 or separation < 5
    for source in negatives:
        if high := thresholds.get(Call.PRESENT):
            assert (positives[source] >= high).sum() >= 5 * (negatives[source] >= high).sum()
            assert high >= 0.5
        if low := thresholds.get(Call.ABSENT):
            assert (positives[source] < low).sum() <= 0.2 * (negatives[source] < low).sum()
            assert low <= 0.5


@pytest.mark.parametrize(("is_ct", "unit"), [(True, "slices"), (False, "patients")])
def test_reason_for_too_few_cases_names_the_counted_unit(is_ct, unit):
    samples = create_samples(north_normal=10, north_pneumonia=10)
    finding, _ = calibrate_pneumonia(samples, draw_logits([0, 9], 10), is_ct=is_ct)
    assert finding.unproven == f"no source has 20 {unit} with the finding and 20 without"
