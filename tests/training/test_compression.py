"""A compressed bundle is written only if it preserves the original's predictions."""

import re
import shlex
from dataclasses import replace

import numpy as np
import pytest
from rich.progress import Progress
from safetensors.numpy import load_file

from core.config.options import Precision
from core.errors import SettingsError
from models.bundle import GRAPH_WEIGHTS_FILENAME, WEIGHTS_FILENAME, Bundle
from models.engine_check import check_engine
from models.engines import KerasEngine
from models.reference import FLOAT32_TOLERANCE, read_reference
from tests.support import spots
from tests.support.command import LUNGWARD, parse_json_lines, run_lungward
from tests.support.connections import build_strace_prefix, parse_traced_addresses
from tests.support.radiographs import CHEST_PATH
from tests.support.requirements import REPOSITORY, require_shared_data
from training import pipeline
from training.compress import comparison
from training.compress.pipeline import Compression, PruningOptions
from training.data.dataset import Dataset
from training.recipe_file import RecipeFile


def test_documented_command_reduces_size_to_a_quarter(tmp_path):
    (tmp_path / "ours").symlink_to(require_shared_data("cxr-external"))
    manual = (REPOSITORY / "docs/compression.md").read_text()
    arguments = shlex.split(re.search(r"^lungward (.*)", manual, re.MULTILINE)[1])
    traced_command = [*build_strace_prefix(tmp_path / "trace", tmp_path), LUNGWARD]
    process = run_lungward(*arguments, cwd=tmp_path, command=traced_command)
    assert (process.returncode, parse_traced_addresses(tmp_path / "trace")) == (0, set()), (
        process.stderr
    )
    parameter_count = sum(
        tensor.size for tensor in load_file(tmp_path / "small" / WEIGHTS_FILENAME).values()
    )
    assert (tmp_path / "small" / GRAPH_WEIGHTS_FILENAME).stat().st_size < 0.26 * 4 * parameter_count
    [result] = parse_json_lines(
        run_lungward("analyze", CHEST_PATH, "--json", "--model", "small", cwd=tmp_path)
    )
    assert result["model"]["precision"] == "int8-weights"
    reference = read_reference(Bundle.open(tmp_path / "small"))
    original_reference = read_reference(Bundle.open("chest-xray"))
    assert FLOAT32_TOLERANCE < reference.graph.tolerance < 0.2
    assert reference.weights.tolerance == FLOAT32_TOLERANCE
    assert np.array_equal(
        reference.weights.outputs.logits, original_reference.weights.outputs.logits
    )


def test_pruned_weights_stay_zero_and_degraded_bundle_is_discarded(tmp_path, monkeypatch):
    monkeypatch.setattr(comparison, "MIN_IMAGE_COUNT", 40)
    data = [spots.write_spot_dataset(tmp_path)]
    progress = Progress(disable=True)
    recipe = RecipeFile(str(tmp_path / "spots.toml")).load()
    pipeline.train_bundle(
        recipe,
        Dataset.read(data, recipe, progress).assign_splits(recipe),
        tmp_path / "old",
        progress,
    )

    compression = Compression(
        Bundle.open(tmp_path / "old"), "8", Precision.INT8, tmp_path / "new", progress
    )
    outcome = compression.build_and_compare(
        data, recipe.data, None, PruningOptions(0.5, recipe, epochs=1)
    )
    largest_tensor = max(
        load_file(tmp_path / ".new.compressing" / WEIGHTS_FILENAME).values(), key=np.size
    )
    assert np.mean(largest_tensor == 0) == pytest.approx(0.5, abs=0.01)
    assert outcome.after.aucs["spot"] > 0.95
    for directory in ("old", ".new.compressing"):
        bundle = Bundle.open(tmp_path / directory)
        reference = read_reference(bundle)
        agreement = check_engine(KerasEngine(bundle), reference.inputs, reference.weights)
        assert agreement.deviation < agreement.tolerance == FLOAT32_TOLERANCE

    within_tolerance = replace(outcome, after=outcome.before, image_count=200, changed_call_count=2)
    degraded = replace(
        within_tolerance.before, aucs={"spot": within_tolerance.before.aucs["spot"] - 0.006}
    )
    assert within_tolerance.get_rejection_reason() is None
    assert "AUC of spot" in replace(within_tolerance, after=degraded).get_rejection_reason()
    with pytest.raises(SettingsError, match="more than 1% of the calls differ"):
        compression.publish(replace(within_tolerance, changed_call_count=3))
    assert not [*tmp_path.glob("*new*")]
