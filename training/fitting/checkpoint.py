"""Save and restore a training run in one file, which is replaced atomically."""

from collections.abc import Sequence
from pathlib import Path

import keras
import numpy as np
from pydantic import BaseModel

from core.domain.findings import Float32Array
from training.evaluation.records import Epoch


class TrainingState(BaseModel):
    """The progress of a run. Checkpoint files store it as JSON under these field names."""

    stage: int = 0
    """The index of the current stage."""
    step: int = 0
    """The number of completed steps, over all stages."""
    history: list[Epoch] = []
    loss_sum: float = 0
    """The sum of the batch losses in the current epoch."""
    seconds: float = 0
    """The training time spent in the current epoch."""


class Checkpoint:
    """A `TrainingState` and named snapshots of Keras variables, loaded from `path` if it exists.

    In the `.npz` file, the first key is "place", which holds the state. The other keys are
    `<snapshot name>/<variable index>`.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self.state = TrainingState()
        self.snapshots: dict[str, list[Float32Array]] = {}
        if path.exists():
            with np.load(path) as archive:
                self.state = TrainingState.model_validate_json(str(archive["place"]))
                for key in archive.files[1:]:
                    self.snapshots.setdefault(key.partition("/")[0], []).append(archive[key])

    def take_snapshot(self, name: str, variables: Sequence[keras.Variable]) -> None:
        """Copy the values of `variables` into the in-memory snapshot `name`."""
        self.snapshots[name] = [variable.numpy() for variable in variables]

    def restore_snapshot(self, name: str, variables: Sequence[keras.Variable]) -> None:
        """Assign the snapshot `name` to `variables`. Do nothing if there is no such snapshot."""
        if name in self.snapshots:
            for variable, value in zip(variables, self.snapshots[name], strict=True):
                variable.assign(value)

    def save(self) -> None:
        """Write the state and all snapshots. If the process is killed, the old file survives."""
        arrays = {
            f"{name}/{index}": array
            for name, snapshot in self.snapshots.items()
            for index, array in enumerate(snapshot)
        }
        temporary_path = self._path.with_suffix(".unfinished.npz")
        np.savez(temporary_path, place=self.state.model_dump_json(), allow_pickle=False, **arrays)
        temporary_path.replace(self._path)

    def delete(self) -> None:
        """Delete the checkpoint file, if it exists."""
        self._path.unlink(missing_ok=True)
