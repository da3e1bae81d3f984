"""Select the threshold of each call, so that the call is informative in every source."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.stats import binom

from core.domain.findings import Call
from training.calibration.goals import CalibrationGoals

MIN_POSITIVE_LIKELIHOOD_RATIO = 5
MAX_NEGATIVE_LIKELIHOOD_RATIO = 0.2
WEAK_LIKELIHOOD_RATIO = 2
SIGNIFICANCE_LEVEL = 0.05
CANDIDATES = np.concatenate(
    [*(np.arange(10, 100) / 10**digits for digits in (5, 4, 3, 2)), np.arange(991, 1000) / 1000]
)
"""Ascending probabilities from 0.0001 to 0.999. They are short enough to print exactly."""

FloatArray = NDArray[np.floating[Any]]
BoolArray = NDArray[np.bool_]
ScoresBySource = Mapping[str, FloatArray]


class NotValidatedError(Exception):
    """The images do not validate the finding or the call. The message gives the reason."""


def compute_likelihood_ratio(
    positives_called: BoolArray, negatives_called: BoolArray
) -> FloatArray:
    """Return the rate of a call among positives divided by its rate among negatives.

    The last axis indexes the images. Half a case of the smaller class is added to both rates, so
    that a call that few images receive has a ratio near 1, however unequal the classes are.
    """
    smoothing = 0.5 / min(positives_called.shape[-1], negatives_called.shape[-1])
    positive_rate = positives_called.mean(axis=-1) + smoothing
    return np.asarray(positive_rate / (negatives_called.mean(axis=-1) + smoothing))


def is_informative(call: Call, likelihood_ratio: FloatArray | float) -> BoolArray:
    """Return whether `likelihood_ratio` is far enough from 1 to earn `call`."""
    if call is Call.PRESENT:
        return np.asarray(likelihood_ratio >= MIN_POSITIVE_LIKELIHOOD_RATIO)
    return np.asarray(likelihood_ratio <= MAX_NEGATIVE_LIKELIHOOD_RATIO)


def is_significant(call: Call, positives_called: BoolArray, negatives_called: BoolArray) -> bool:
    """Return whether an exact one-sided test excludes a `WEAK_LIKELIHOOD_RATIO` for `call`.

    A ratio of a few calls is often informative by chance. The test is conditional on their number.
    """
    is_true_call, is_false_call = positives_called, negatives_called
    if call is Call.ABSENT:
        is_true_call, is_false_call = is_false_call, is_true_call
    null_false_fraction = 1 / (1 + WEAK_LIKELIHOOD_RATIO * len(is_true_call) / len(is_false_call))
    call_count = is_true_call.sum() + is_false_call.sum()
    p_value = binom.cdf(is_false_call.sum(), call_count, null_false_fraction)
    return bool(p_value < SIGNIFICANCE_LEVEL)


def apply_threshold(call: Call, scores: FloatArray, threshold: FloatArray | float) -> BoolArray:
    """Return whether each of `scores` receives `call`, as in `Thresholds.classify`."""
    return scores >= threshold if call is Call.PRESENT else scores < threshold


def select_threshold(
    call: Call,
    negatives: ScoresBySource,
    positives: ScoresBySource,
    prevalence: float,
    goals: CalibrationGoals,
) -> float:
    """Return the threshold at which the most images receive `call` within `goals`.

    The scores are probabilities at `prevalence`. The call must be informative in every source
    with both classes, and a source with one class limits its error rate. Raise NotValidatedError
    if no candidate qualifies.
    """
    # Candidates run outwards from the prevalence, so a call never contradicts its probability.
    if call is Call.PRESENT:
        candidates = CANDIDATES[prevalence <= CANDIDATES]
    else:
        candidates = CANDIDATES[prevalence >= CANDIDATES][::-1]
    negatives_called, positives_called = (
        {
            source: apply_threshold(call, scores, candidates[:, np.newaxis])
            for source, scores in scores_by_source.items()
        }
        for scores_by_source in (negatives, positives)
    )
    is_eligible = np.ones(len(candidates), bool)
    for source in negatives.keys() & positives.keys():
        ratios = compute_likelihood_ratio(positives_called[source], negatives_called[source])
        is_eligible &= is_informative(call, ratios)
    if not is_eligible.any():
        raise NotValidatedError(f"no threshold gives '{call}' an informative likelihood ratio")
    errors = negatives_called if call is Call.PRESENT else positives_called
    for source, is_error in errors.items():
        is_eligible &= _meets_goal(call, is_error, goals)
        if not is_eligible.any():
            goal = "specificity" if call is Call.PRESENT else "sensitivity"
            raise NotValidatedError(
                f"no informative threshold for '{call}' shows a {goal} of "
                f"{getattr(goals, goal):.1%} in {source}"
            )
    return float(candidates[is_eligible][0])


def _meets_goal(call: Call, is_error: BoolArray, goals: CalibrationGoals) -> BoolArray:
    """Return, for each row of `is_error`, whether its error rate is within the goal of `call`."""
    correct_count = (~is_error).sum(axis=-1)
    if call is Call.PRESENT:
        return np.asarray(correct_count / is_error.shape[-1] >= goals.specificity)
    # The threshold lies just below a positive's score, so the observed sensitivity is optimistic.
    # One more missed positive gives the sensitivity to expect on new patients.
    return np.asarray(correct_count / (is_error.shape[-1] + 1) >= goals.sensitivity)
