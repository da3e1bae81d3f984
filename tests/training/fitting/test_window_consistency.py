"""`fit.window_consistency` pairs each copy with its original, and penalises their difference."""

import numpy as np
import pytest

from tests.training.fitting.test_loop import create_tiny_loop


@pytest.fixture
def loop(tmp_path):
    return create_tiny_loop(tmp_path, {"fit.window_consistency": 2})


def test_batch_ends_with_its_last_images_in_other_windows(loop):
    batch = loop.training_batches.get_training_batch(0)
    assert batch.targets[:, -1].tolist() == [0] * 8 + [1] * 2
    assert len(batch.weights) == len(batch.preprocessed) == 10
    for original, copy in zip(batch.images[6:8], batch.images[8:], strict=True):
        assert not np.array_equal(original, copy)
        assert np.corrcoef(original.ravel(), copy.ravel())[0, 1] > 0.99
    validation_batches = loop.validation_batches.iterate_unaugmented()
    assert not any(batch.targets[:, -1].any() for batch in validation_batches)


def test_loss_of_a_copy_is_the_weighted_squared_distance_from_its_original(loop):
    targets = loop.training_batches.get_training_batch(0).targets
    logits = np.random.default_rng(0).normal(size=(10, 3)).astype(np.float32)
    logits[8:] = logits[6:8] + np.array([[0, 0, 0], [1, 0, -2]])
    losses = np.asarray(loop.objective.compute_loss(targets, logits))
    assert losses[8:] == pytest.approx([0, 2 * 5], abs=1e-4)
    cross_entropies = np.logaddexp.reduce(logits, axis=1) - (logits * targets[:, :3]).sum(axis=1)
    assert losses[:8] == pytest.approx(cross_entropies[:8], abs=1e-4)


def test_training_runs_and_validates(tmp_path):
    overrides = {"fit.window_consistency": 2, "fit.stages.1.epochs": 1}
    [epoch] = create_tiny_loop(tmp_path, overrides).run()
    assert np.isfinite([epoch.loss, epoch.validation_loss]).all()
