"""The released commands, options, settings keys, recipe keys and bundle format still work."""

import json
import re
import shutil

import pytest

from .images import build_radiograph
from .installation import FIXTURE_DIRECTORY

COMMAND_OPTIONS = json.loads((FIXTURE_DIRECTORY / "commands.json").read_text())
RESULT_KEYS = {"status", "reason", "study_uid", "patient_id", "model", "findings", "notice"}


@pytest.mark.parametrize("command", COMMAND_OPTIONS)
def test_command_keeps_its_options(empty_installation, command):
    help_text = empty_installation.run_command(*command.split(), "--help")
    assert set(COMMAND_OPTIONS[command]) <= set(re.findall(r"--[a-z0-9-]+", help_text))


def test_format_1_bundle_analyses_images(empty_installation):
    labels = ("normal", "opacity", "other")
    for number, label in enumerate(labels, start=1):
        path = empty_installation.directory / f"{label}.dcm"
        build_radiograph(number, label, label).save_as(path, enforce_file_format=True)
    file_names = [f"{label}.dcm" for label in labels]
    output = empty_installation.run_command("analyze", *file_names, "--json", "--model", "./tiny")
    records = {record["patient_id"]: record for record in map(json.loads, output.splitlines())}
    for label, expected_call in (("normal", "absent"), ("opacity", "present")):
        record = records[label]
        assert record.keys() >= RESULT_KEYS | {"files", "left_out", "notes", "written"}
        assert (record["model"]["name"], record["model"]["version"]) == ("tiny", "1")
        assert record["findings"]["pneumonia"]["call"] == expected_call
        assert 0 <= record["findings"]["pneumonia"]["probability"] <= 1
    assert records["other"]["status"] == "not_analysed"


def test_all_released_settings_keys_are_accepted(empty_installation):
    shutil.copy(FIXTURE_DIRECTORY / "settings.toml", empty_installation.directory)
    empty_installation.run_command("--config", "settings.toml", "history")
    assert (empty_installation.directory / "custom-data/lungward.db").is_file()
    assert (empty_installation.directory / "custom-audit/key").is_file()


@pytest.mark.parametrize(
    ("prefix", "expected_message"), [("", "missing.csv"), ("unknown_key = 1\n", "unknown_key")]
)
def test_recipe_validation_accepts_only_known_keys(empty_installation, prefix, expected_message):
    """`train` validates the recipe before it opens `--data`, so the error shows which failed."""
    recipe = prefix + (FIXTURE_DIRECTORY / "all-keys-recipe.toml").read_text()
    (empty_installation.directory / "recipe.toml").write_text(recipe)
    arguments = ("train", "./recipe.toml", "--data", "missing.csv", "--out", "bundle")
    assert expected_message in empty_installation.run_command(*arguments, expected_status=1)
