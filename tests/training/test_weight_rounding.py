"""Rounding with error feedback changes a layer's outputs less than rounding to the nearest code."""

import numpy as np
import pytest

from training.compress.weight_rounding import round_with_feedback


@pytest.mark.parametrize("seed", range(5))
def test_feedback_halves_the_output_error_on_correlated_inputs(seed):
    rng = np.random.default_rng(seed)
    inputs = rng.normal(size=(64, 4)) @ rng.normal(size=(4, 500)) + rng.normal(0, 0.2, (64, 500))
    values = rng.uniform(0, 255, (16, 64))
    codes = round_with_feedback(values, inputs @ inputs.T)
    assert np.array_equal(codes, codes.astype(np.uint8))
    error, nearest_error = (np.std((item - values) @ inputs) for item in (codes, np.rint(values)))
    assert error < nearest_error / 2


@pytest.mark.parametrize("moment", [np.eye(8), np.zeros((8, 8))])
def test_uncorrelated_inputs_give_the_nearest_codes(moment):
    values = np.random.default_rng(0).uniform(0, 255, (3, 8))
    assert np.array_equal(round_with_feedback(values, moment), np.rint(values))
