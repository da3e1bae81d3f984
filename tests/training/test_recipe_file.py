"""Recipe files, inheritance through `based_on`, and `--set` overrides."""

import pytest

from core.errors import SettingsError
from models.bundle import Bundle
from training.recipe_file import (
    ALL_STAGE_EPOCHS_KEY,
    SHIPPED_RECIPE_DIRECTORY,
    RecipeFile,
    format_toml_value,
    parse_overrides,
)

RECIPE_NAMES = sorted({path.stem for path in SHIPPED_RECIPE_DIRECTORY.glob("*.toml")} - {"base"})


@pytest.mark.parametrize("name", RECIPE_NAMES)
def test_shipped_recipe_loads_with_every_search_value(name):
    recipe = RecipeFile(name).load()
    assert recipe.name == name
    for key, values in recipe.search.items():
        variants = {RecipeFile(name, {key: value}).load().model_dump_json() for value in values}
        assert len(variants) == len(values)


def test_derived_recipe_overrides_only_its_own_keys(tmp_path):
    (tmp_path / "base.toml").write_text('based_on = "small-cnn"\nversion = "1"\nfit.seed = 3')
    (tmp_path / "derived.toml").write_bytes(
        b'\xef\xbb\xbfbased_on = "base.toml"\r\nhead.dense = 8\r\n'
    )
    recipe = RecipeFile(str(tmp_path / "derived.toml")).load()
    assert (recipe.head.dense, recipe.head.pooling, recipe.fit.seed) == (8, "flatten", 3)
    assert recipe.version != "1", "the version must not be inherited"


def test_retrained_model_version_differs_from_shipped_version():
    assert RecipeFile("chest-xray").load().version != Bundle.open("chest-xray").manifest.version


def test_overrides_apply_to_one_stage_or_all_stages():
    overrides = parse_overrides(
        ["backbone = vgg16", "fit.stages.2.learning_rate=0.5", f"{ALL_STAGE_EPOCHS_KEY}=2"]
    )
    recipe = RecipeFile("cxr-dnn", overrides).load()
    assert recipe.backbone == "vgg16"
    stages = [(stage.epochs, stage.learning_rate) for stage in recipe.fit.stages]
    assert stages == [(2, 1e-3), (2, 0.5)]


@pytest.mark.parametrize(
    ("assignment", "message"),
    [
        ("backbone", "KEY=VALUE"),
        ("backbone=alexnet", "backbone.*densenet121"),
        ("name=Station Zürich", "name: .* only A to Z"),
        ("fit.epoch=3", "fit.epoch"),
        ("fit.stages.0.epochs=3", "no such key or list index"),
        ("fit.stages.2.epochs=3", "no such key or list index"),
        ("head.heat_map=attention", "no attention map"),
        ('classes=["normal"]', "two or more"),
    ],
)
def test_invalid_override_raises_descriptive_error(assignment, message):
    with pytest.raises(SettingsError, match=message):
        RecipeFile("small-cnn", parse_overrides([assignment])).load()


@pytest.mark.parametrize("value", ['it\'s "ü"', 1e-5, True, [{"epochs": 1}, {"a.b": [1, 2.5]}]])
def test_formatted_override_round_trips(value):
    assert parse_overrides([f"key={format_toml_value(value)}"]) == {"key": value}


def test_inheritance_cycle_is_rejected(tmp_path):
    (tmp_path / "a.toml").write_text('based_on = "b.toml"')
    (tmp_path / "b.toml").write_text('based_on = "a.toml"')
    with pytest.raises(SettingsError, match="based_on forms a cycle"):
        RecipeFile(str(tmp_path / "a.toml")).load()
