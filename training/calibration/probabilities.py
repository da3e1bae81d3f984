"""Fit the mapping from a finding's logit to its probability at a given prevalence.

Reports omit some findings that are visible in the image, and other diseases look the same. The
fraction of positives then saturates at the highest logits, where Platt scaling overstates it.
"""

import math
from collections import Counter

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from models.manifest import Calibration
from training.calibration.calibration_data import CalibrationData
from training.calibration.thresholds import FloatArray, NotValidatedError

MIN_LOG_ODDS_STANDARD_DEVIATION = 0.25
SATURATIONS = (0.5, 0.7, 0.9)
"""The candidates for `Calibration.saturation`. The last still ranks the highest logits."""
SATURATION_PENALTY = 1
"""The log likelihood that a non-zero saturation must gain, by Akaike's criterion."""


def fit_calibration(data: CalibrationData, prevalence: float) -> Calibration:
    """Fit at the prevalence of `data`, then move the intercept to `prevalence` by Bayes' rule."""
    if not data.two_class_sources:
        raise NotValidatedError("no source has both classes")
    # All sources get the same weight and prevalence, so that the fit cannot use their differences.
    observed = float(data.is_positive.mean())
    strata = list(zip(data.sources, data.is_positive, strict=True))
    sizes = Counter(strata)
    weights = np.where(data.is_positive, observed, 1 - observed) / [sizes[key] for key in strata]
    weights /= weights.mean()
    median_logit = float(np.median(data.logits[data.is_positive]))
    candidates = [Calibration(saturation=value, breakpoint=median_logit) for value in SATURATIONS]
    fits = [_fit_candidate(candidate, data, weights) for candidate in (Calibration(), *candidates)]
    _, calibration = min(fits, key=lambda fit: fit[0])
    # An undertrained network may rank images well and still give all nearly the same probability.
    if _compute_log_odds(calibration, data).std() < MIN_LOG_ODDS_STANDARD_DEVIATION:
        raise NotValidatedError("positive and negative images get nearly the same probability")
    shift = math.log(prevalence * (1 - observed) / (observed * (1 - prevalence)))
    return calibration.model_copy(update={"intercept": calibration.intercept + shift})


def _fit_candidate(
    candidate: Calibration, data: CalibrationData, weights: FloatArray
) -> tuple[float, Calibration]:
    """Fit the slope and intercept of `candidate`. Return the penalised log loss and the result."""
    features = _compute_log_odds(candidate, data)[:, np.newaxis]
    regression = LogisticRegression().fit(features, data.is_positive, weights)
    probabilities = regression.predict_proba(features)
    loss = log_loss(data.is_positive, probabilities, normalize=False, sample_weight=weights)
    # Inverted logits get a slope of 0, so that the caller rejects them as constant.
    slope = max(float(regression.coef_[0, 0]), 0)
    fitted = candidate.model_copy(
        update={"slope": slope, "intercept": float(regression.intercept_[0])}
    )
    return loss + (SATURATION_PENALTY if candidate.saturation else 0), fitted


def _compute_log_odds(calibration: Calibration, data: CalibrationData) -> FloatArray:
    return np.array([*map(calibration.compute_log_odds, data.logits.tolist())])
