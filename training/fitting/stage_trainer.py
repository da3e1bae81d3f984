"""Run the optimizer steps of one training stage."""

import math
from functools import partial

import keras

from core.domain.findings import Float32Array
from core.errors import SettingsError
from models.network import Network
from training.fitting.batches import Batch, BatchLoader
from training.fitting.freezing import FrozenFeatureExtractor, freeze_layers
from training.fitting.objectives import Objective
from training.recipe import Recipe, Stage

OPTIMIZERS = {
    "adam": keras.optimizers.Adam,
    "adamw": keras.optimizers.AdamW,
    "sgd": partial(keras.optimizers.SGD, momentum=0.9),
    "adadelta": keras.optimizers.Adadelta,
}


class DivergedError(SettingsError):
    """The loss or the logits have become NaN or infinite."""


class StageTrainer:
    """Freezes `network` as `stage` specifies, and trains its other layers with a new optimizer."""

    def __init__(
        self,
        recipe: Recipe,
        stage: Stage,
        network: Network,
        objective: Objective,
        batches: BatchLoader,
    ) -> None:
        boundary = freeze_layers(network, stage)
        max_image_count = len(batches) * (stage.epochs if batches.is_augmented else 1)
        self._batches = batches
        self._extract_features = FrozenFeatureExtractor(
            recipe, stage, network, boundary, max_image_count
        )
        self._model = keras.Model(boundary, objective.build_logits(network))
        create_optimizer = OPTIMIZERS[recipe.fit.optimizer]
        self.optimizer = create_optimizer(stage.learning_rate, weight_decay=recipe.fit.weight_decay)
        self._model.compile(self.optimizer, objective.compute_loss)
        self.optimizer.build(self._model.trainable_variables)

    def train_step(self, step: int, learning_rate: float) -> float:
        """Train on the batch of `step` and return its loss. Raise DivergedError if not finite."""
        self.optimizer.learning_rate = learning_rate
        batch = self._batches.get_training_batch(step)
        self._model.reset_metrics()
        features = self._extract_features(batch)
        loss = float(self._model.train_on_batch(features, batch.targets, batch.weights))
        _check_finite(loss)
        return loss

    def predict_logits(self, batch: Batch) -> Float32Array:
        """Return the logits of `batch` in inference mode. Raise DivergedError if not finite."""
        logits: Float32Array = self._model.predict_on_batch(self._extract_features(batch))
        _check_finite(float(logits.sum()))
        return logits


def _check_finite(value: float) -> None:
    if not math.isfinite(value):
        raise DivergedError("training diverged: lower the learning rate")
