"""The training loop, which saves checkpoints periodically and resumes from the last one."""

import time
from dataclasses import dataclass

import keras
import numpy as np
from rich.progress import Progress

from models.accelerator import gpu_has_bfloat16, has_gpu
from models.network import Network
from training.evaluation.records import Epoch
from training.fitting import schedule
from training.fitting.batches import BatchLoader
from training.fitting.checkpoint import Checkpoint
from training.fitting.objectives import Objective
from training.fitting.stage_trainer import StageTrainer
from training.recipe import Recipe, Stage

CHECKPOINT_INTERVAL_SECONDS = 120


def build_seeded_network(recipe: Recipe) -> Network:
    """Seed Keras with `fit.seed`, and build a randomly initialised network.

    It uses mixed precision if the recipe requests that and the hardware supports bfloat16.
    """
    keras.utils.set_random_seed(recipe.fit.seed)
    use_mixed_precision = recipe.fit.mixed_precision and _has_native_bfloat16()
    keras.config.set_dtype_policy("mixed_bfloat16" if use_mixed_precision else "float32")
    try:
        return Network(recipe)
    finally:
        keras.config.set_dtype_policy("float32")


@dataclass
class TrainingLoop:
    """Trains `network` through the stages of `recipe`, and validates it after each epoch."""

    recipe: Recipe
    network: Network
    objective: Objective
    training_batches: BatchLoader
    validation_batches: BatchLoader
    checkpoint: Checkpoint
    progress: Progress

    def run(self) -> list[Epoch]:
        """Run the stages that the checkpoint has not completed, and return all epochs' metrics."""
        state = self.checkpoint.state
        self.checkpoint.restore_snapshot("network", self.network.model.variables)
        for stage in self.recipe.fit.stages[state.stage :]:
            self._run_stage(stage)
            self.checkpoint.restore_snapshot("best", self.network.model.variables)
            self.checkpoint.snapshots.clear()
            state.stage += 1
            self._save_checkpoint()
        return state.history

    def create_trainer(self, stage: Stage) -> StageTrainer:
        """Return the trainer for `stage`, with the checkpoint's optimizer state if there is one."""
        trainer = StageTrainer(
            self.recipe, stage, self.network, self.objective, self.training_batches
        )
        self.checkpoint.restore_snapshot("optimizer", trainer.optimizer.variables)
        return trainer

    def run_step(self, stage: Stage, trainer: StageTrainer) -> None:
        """Train on the next batch at the scheduled learning rate, and update the training state."""
        start_time = time.monotonic()
        state = self.checkpoint.state
        steps_per_epoch = self.training_batches.steps_per_epoch
        epoch_fraction = state.step % steps_per_epoch / steps_per_epoch
        learning_rate = schedule.compute_learning_rate(
            self.recipe.fit, stage, self._stage_epochs, epoch_fraction
        )
        loss = trainer.train_step(state.step, learning_rate)
        state.step += 1
        state.loss_sum += loss
        state.seconds += time.monotonic() - start_time

    @property
    def _stage_epochs(self) -> list[Epoch]:
        """The completed epochs of the current stage."""
        state = self.checkpoint.state
        return [epoch for epoch in state.history if epoch.stage == state.stage + 1]

    def _run_stage(self, stage: Stage) -> None:
        fit = self.recipe.fit
        state = self.checkpoint.state
        steps_per_epoch = self.training_batches.steps_per_epoch
        description = f"Stage {state.stage + 1} of {len(fit.stages)}"
        task_id = self.progress.add_task(description, total=None)
        trainer = self.create_trainer(stage)
        step_count = len(self._stage_epochs) * steps_per_epoch + state.step % steps_per_epoch
        self.progress.reset(task_id, total=stage.epochs * steps_per_epoch, completed=step_count)
        last_save_time = time.monotonic()
        while not schedule.is_stage_complete(fit, stage, self._stage_epochs):
            self.run_step(stage, trainer)
            self.progress.advance(task_id)
            is_epoch_end = state.step % steps_per_epoch == 0
            if is_epoch_end:
                self._finish_epoch(trainer)
            if is_epoch_end or time.monotonic() - last_save_time > CHECKPOINT_INTERVAL_SECONDS:
                self.checkpoint.take_snapshot("optimizer", trainer.optimizer.variables)
                self._save_checkpoint()
                last_save_time = time.monotonic()
            if is_epoch_end:
                self.progress.console.print(_format_epoch(len(state.history), state.history[-1]))
        self.progress.remove_task(task_id)

    def _finish_epoch(self, trainer: StageTrainer) -> None:
        """Validate, record the epoch, and snapshot the weights if they are the stage's best."""
        start_time = time.monotonic()
        fit = self.recipe.fit
        state = self.checkpoint.state
        batch_results = [
            (batch.targets, batch.weights, trainer.predict_logits(batch))
            for batch in self.validation_batches.iterate_unaugmented()
        ]
        targets, weights, logits = map(np.concatenate, zip(*batch_results, strict=True))
        accuracy, auc = self.objective.compute_accuracy_and_auc(targets, logits)
        epoch = Epoch(
            stage=state.stage + 1,
            learning_rate=float(trainer.optimizer.learning_rate),
            loss=state.loss_sum / self.training_batches.steps_per_epoch,
            validation_loss=float(np.mean(self.objective.compute_loss(targets, logits) * weights)),
            validation_accuracy=accuracy,
            validation_auc=auc,
            seconds=state.seconds + time.monotonic() - start_time,
        )
        state.history.append(epoch)
        state.loss_sum = state.seconds = 0
        if fit.patience and schedule.count_epochs_since_best(self._stage_epochs, fit.monitor) == 0:
            self.checkpoint.take_snapshot("best", self.network.model.variables)

    def _save_checkpoint(self) -> None:
        self.checkpoint.take_snapshot("network", self.network.model.variables)
        self.checkpoint.save()


def _has_native_bfloat16() -> bool:
    """Return whether the hardware supports bfloat16. Emulating it is far slower than float32."""
    if has_gpu():
        return gpu_has_bfloat16()
    import openvino

    return "BF16" in openvino.Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")


def _format_epoch(epoch_number: int, epoch: Epoch) -> str:
    return (
        f"Epoch {epoch_number}: loss {epoch.loss:.3f}; "
        f"validation loss {epoch.validation_loss:.3f}, "
        f"accuracy {epoch.validation_accuracy:.1%}, AUC {epoch.validation_auc:.4f}; "
        f"{epoch.seconds:.0f} s"
    )
