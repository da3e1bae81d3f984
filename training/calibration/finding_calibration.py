"""Calibrate a finding, and offer each of its calls only if cross-validation confirms it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np
from sklearn.metrics import roc_auc_score

from core.domain.findings import Call, Float32Array, Thresholds
from models.manifest import (
    BundledFinding,
    CallMetrics,
    CallOutcome,
    FindingTarget,
    ValidationMetrics,
)
from training.calibration.calibration_data import MIN_PATIENTS_PER_CLASS, CalibrationData
from training.calibration.decision_rule import (
    DEFINITE_CALLS,
    DecisionRule,
    HeldOutPredictions,
    cross_validate_rule,
    fit_decision_rule,
)
from training.calibration.goals import MIN_PREVALENCE, CalibrationGoals
from training.calibration.thresholds import (
    BoolArray,
    NotValidatedError,
    compute_likelihood_ratio,
    is_informative,
    is_significant,
)
from training.data.contrasts import Contrast
from training.data.sample import Sample

EVEN_ODDS = 0.5
DEFAULT_GOALS = CalibrationGoals()
TOO_FEW_PATIENTS_REASON = (
    f"no source has {MIN_PATIENTS_PER_CLASS} patients with the finding and "
    f"{MIN_PATIENTS_PER_CLASS} without"
)
TOO_FEW_SLICES_REASON = (
    f"no source has {MIN_PATIENTS_PER_CLASS} slices with the finding and "
    f"{MIN_PATIENTS_PER_CLASS} without"
)
TOO_FEW_HELD_OUT_PATIENTS_REASON = (
    f"no source outside training has {MIN_PATIENTS_PER_CLASS} patients with the finding and "
    f"{MIN_PATIENTS_PER_CLASS} without"
)
NO_CONTRAST_REASON = (
    "the training data cannot show that the score depends on the lungs and not on the image source"
)


def calibrate_finding(
    contrast: Contrast,
    samples: Sequence[Sample],
    logits: Float32Array,
    goals: CalibrationGoals = DEFAULT_GOALS,
    *,
    is_ct: bool = False,
    training_sources: Collection[str] = (),
) -> tuple[BundledFinding, list[ValidationMetrics]]:
    """Return the finding's manifest entry, and its metrics for each source with both classes.

    `logits` has one element per sample. The entry has a threshold for each call whose
    cross-validated likelihood ratio meets its limit in all those sources, and the reason in
    `unproven` otherwise. The `training_sources` cannot earn a call, but `present` must hold its
    specificity on their negatives.

    CT is labelled per slice and a few patients yield many slices, so with `is_ct` each slice
    counts as a patient.
    """
    # A `never_validate` finding is a diagnosis of the patient, not a property of one slice.
    is_slice_level = is_ct and not contrast.target.never_validate
    if is_slice_level:
        samples = [
            replace(sample, patient=str(sample.duplicate_of or sample.path)) for sample in samples
        ]
    data = build_calibration_data(contrast, samples, logits, training_sources)
    if not contrast.sources:
        return build_unvalidated_finding(contrast.target, NO_CONTRAST_REASON), []
    if not data.two_class_sources:
        reason = TOO_FEW_SLICES_REASON if is_slice_level else TOO_FEW_PATIENTS_REASON
        if training_sources:
            reason = TOO_FEW_HELD_OUT_PATIENTS_REASON
        return build_unvalidated_finding(contrast.target, reason), []
    # The fraction of positive slices is not a prevalence among patients.
    stated_prevalence = goals.get_prevalence(contrast.name) or (
        None if is_slice_level else _compute_prevalence(data)
    )
    prevalence = stated_prevalence or EVEN_ODDS
    held_out = cross_validate_rule(data, prevalence, goals)
    try:
        rule = _drop_unconfirmed_calls(fit_decision_rule(data, prevalence, goals), data, held_out)
        finding = _build_finding(contrast.target, rule, stated_prevalence)
    except NotValidatedError as error:
        finding = build_unvalidated_finding(contrast.target, str(error))
    offered_calls = finding.thresholds.offered_calls if finding.thresholds else frozenset()
    return finding, [
        _compute_source_metrics(contrast.name, source, data, held_out, offered_calls, prevalence)
        for source in data.two_class_sources
    ]


def build_calibration_data(
    contrast: Contrast,
    samples: Sequence[Sample],
    logits: Float32Array,
    training_sources: Collection[str],
) -> CalibrationData:
    """Return the labelled rows of `samples`, without the positives of `training_sources`."""
    truths = [sample.get_ground_truth(contrast.name, contrast.target) for sample in samples]
    usable_truths = [
        None if truth and sample.source in training_sources else truth
        for sample, truth in zip(samples, truths, strict=True)
    ]
    return CalibrationData.from_samples(samples, usable_truths, logits)


def build_unvalidated_finding(target: FindingTarget, reason: str) -> BundledFinding:
    """Return a manifest entry for `target` that has `reason` instead of thresholds."""
    return BundledFinding(
        **target.model_dump(include={*FindingTarget.model_fields}), unproven=reason
    )


def _compute_prevalence(data: CalibrationData) -> float:
    """Return the fraction of positives in the sources with both classes, to three decimals."""
    observed = round(float(data.select_two_class_sources().is_positive.mean()), 3)
    return min(max(observed, MIN_PREVALENCE), 1 - MIN_PREVALENCE)


def _drop_unconfirmed_calls(
    rule: DecisionRule, data: CalibrationData, held_out: HeldOutPredictions
) -> DecisionRule:
    reasons = dict(rule.failure_reasons)
    for call in rule.thresholds:
        for source in data.two_class_sources:
            is_called_by_class = _split_by_class(held_out, call, data, source)
            ratio = compute_likelihood_ratio(*is_called_by_class)
            if not is_informative(call, ratio):
                reasons[call] = (
                    f"'{call}' has a likelihood ratio of {ratio:.2f} on held-out images of {source}"
                )
            elif not is_significant(call, *is_called_by_class):
                positive_count, negative_count = map(np.count_nonzero, is_called_by_class)
                reasons[call] = (
                    f"'{call}' on {positive_count} positive and {negative_count} negative held-out "
                    f"images of {source} is not statistically significant"
                )
    thresholds = {call: value for call, value in rule.thresholds.items() if call not in reasons}
    return DecisionRule(rule.calibration, thresholds, reasons)


def _build_finding(
    target: FindingTarget, rule: DecisionRule, prevalence: float | None
) -> BundledFinding:
    reason = "; ".join(rule.failure_reasons.values())
    if not rule.thresholds:
        return build_unvalidated_finding(target, reason)
    return BundledFinding(
        **target.model_dump(include={*FindingTarget.model_fields}),
        calibration=rule.calibration,
        thresholds=Thresholds(
            absent_below=rule.thresholds.get(Call.ABSENT),
            present_from=rule.thresholds.get(Call.PRESENT),
        ),
        prevalence=prevalence,
        unproven=reason or None,
    )


def _split_by_class(
    held_out: HeldOutPredictions, call: Call, data: CalibrationData, source: str
) -> tuple[BoolArray, BoolArray]:
    """Return whether each positive, and each negative, of `source` received `call`."""
    is_called = held_out.is_called[call][data.sources == source]
    is_positive = data.is_positive[data.sources == source]
    return is_called[is_positive], is_called[~is_positive]


def _compute_source_metrics(
    finding: str,
    source: str,
    data: CalibrationData,
    held_out: HeldOutPredictions,
    offered_calls: Collection[Call],
    prevalence: float,
) -> ValidationMetrics:
    rows = data.select_rows(data.sources == source)
    calls = {call: _split_by_class(held_out, call, data, source) for call in DEFINITE_CALLS}
    outcomes = {call: _compute_outcome(call, *calls[call], prevalence) for call in offered_calls}
    definite_count = sum(outcome.positives + outcome.negatives for outcome in outcomes.values())
    return ValidationMetrics(
        finding=finding,
        source=source,
        positives=int(rows.is_positive.sum()),
        negatives=int((~rows.is_positive).sum()),
        auc=round(roc_auc_score(rows.is_positive, rows.logits), 4),
        calls=CallMetrics(
            positive_ratio=round(float(compute_likelihood_ratio(*calls[Call.PRESENT])), 4),
            negative_ratio=round(float(compute_likelihood_ratio(*calls[Call.ABSENT])), 4),
            undetermined=round(1 - definite_count / len(rows.logits), 4),
            present=outcomes.get(Call.PRESENT),
            absent=outcomes.get(Call.ABSENT),
        ),
    )


def _compute_outcome(
    call: Call, positives_called: BoolArray, negatives_called: BoolArray, prevalence: float
) -> CallOutcome:
    positive_mass = prevalence * positives_called.mean()
    probability = positive_mass / (positive_mass + (1 - prevalence) * negatives_called.mean())
    return CallOutcome(
        positives=int(np.count_nonzero(positives_called)),
        negatives=int(np.count_nonzero(negatives_called)),
        predictive_value=round(float(probability if call is Call.PRESENT else 1 - probability), 4),
    )
