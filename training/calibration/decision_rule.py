"""Fit the mapping from a finding's logit to its probability and call, and cross-validate it."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from core.domain.findings import Call
from models.manifest import Calibration
from training.calibration.calibration_data import CalibrationData
from training.calibration.goals import CalibrationGoals
from training.calibration.probabilities import fit_calibration
from training.calibration.thresholds import (
    BoolArray,
    FloatArray,
    NotValidatedError,
    apply_threshold,
    select_threshold,
)

DEFINITE_CALLS = (Call.PRESENT, Call.ABSENT)


class DecisionRule(NamedTuple):
    """A calibration, and for each definite call either a threshold or the reason for none."""

    calibration: Calibration
    thresholds: dict[Call, float]
    failure_reasons: dict[Call, str]


class HeldOutPredictions(NamedTuple):
    """For each row of the data, the output of a rule that was fitted without its patient."""

    probabilities: FloatArray
    is_called: dict[Call, BoolArray]


def fit_decision_rule(
    data: CalibrationData, prevalence: float, goals: CalibrationGoals
) -> DecisionRule:
    """Fit probabilities at `prevalence`. Raise NotValidatedError if they are nearly constant."""
    rule = DecisionRule(fit_calibration(data.select_two_class_sources(), prevalence), {}, {})
    probabilities = _compute_probabilities(rule.calibration, data)
    negatives = data.group_by_source(probabilities, is_positive=False)
    positives = data.group_by_source(probabilities, is_positive=True)
    for call in DEFINITE_CALLS:
        try:
            rule.thresholds[call] = select_threshold(call, negatives, positives, prevalence, goals)
        except NotValidatedError as error:
            rule.failure_reasons[call] = str(error)
    return rule


def cross_validate_rule(
    data: CalibrationData, prevalence: float, goals: CalibrationGoals
) -> HeldOutPredictions:
    """Predict each fold by a rule fitted on the others. If none fits, it receives no call."""
    predictions = HeldOutPredictions(
        np.full(len(data.logits), prevalence),
        {call: np.zeros(len(data.logits), bool) for call in DEFINITE_CALLS},
    )
    for fold in np.unique(data.folds):
        is_held_out = data.folds == fold
        with suppress(NotValidatedError):
            rule = fit_decision_rule(data.select_rows(~is_held_out), prevalence, goals)
            probabilities = _compute_probabilities(rule.calibration, data.select_rows(is_held_out))
            predictions.probabilities[is_held_out] = probabilities
            for call, threshold in rule.thresholds.items():
                is_called = apply_threshold(call, probabilities, threshold)
                predictions.is_called[call][is_held_out] = is_called
    return predictions


def _compute_probabilities(calibration: Calibration, data: CalibrationData) -> FloatArray:
    return np.array([*map(calibration.compute_probability, data.logits.tolist())])
