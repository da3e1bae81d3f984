"""Load a recipe from its TOML file, its `based_on` ancestors and the `--set` overrides."""

import json
import tomllib
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from core.config.validation import read_toml, translate_validation_errors
from core.errors import SettingsError
from training.data.plan import DataPlan
from training.recipe import Recipe

SHIPPED_RECIPE_DIRECTORY = Path(__file__).parent / "recipes"
WILDCARD_INDEX = "*"
ALL_STAGE_EPOCHS_KEY = f"fit.stages.{WILDCARD_INDEX}.epochs"
EVALUATION_KEYS = (
    "data.rename",
    "data.ignore",
    "data.skip_rows_with",
    "data.move",
    "data.drop_patients",
    "data.partly_outlined",
)
"""The recipe keys that `--set` accepts in commands that do not train."""


@dataclass(frozen=True)
class RecipeFile:
    """A shipped recipe's name or a TOML file's path, with overrides to apply when it is loaded."""

    name_or_path: str
    overrides: Mapping[str, object] = field(default_factory=dict)
    """Values by dotted key. A list is indexed from 1, or with `*` for all its items."""

    def with_overrides(self, overrides: Mapping[str, object]) -> Self:
        """Return a copy with additional `overrides`, which take precedence over existing ones."""
        return replace(self, overrides={**self.overrides, **overrides})

    def load(self) -> Recipe:
        """Read, merge and validate the recipe. Raise SettingsError if it is missing or invalid."""
        path = _find_recipe(self.name_or_path, Path())
        document = {"version": create_timestamp_version(), **_read_with_bases(path, ())}
        _apply_overrides(document, self.overrides)
        with translate_validation_errors(
            lambda _: f"{path}, with overrides" if self.overrides else path
        ):
            return Recipe.model_validate(document)


def create_timestamp_version() -> str:
    """Return the UTC date and time as a default bundle version, which distinguishes models."""
    return f"{datetime.now(UTC):%Y%m%d.%H%M%S}"


def build_evaluation_data_plan(overrides: Mapping[str, object]) -> DataPlan:
    """Return the base recipe's `[data]` table, which maps the public data sets' labels.

    `overrides` are applied to it. Raise SettingsError for a key outside `EVALUATION_KEYS`.
    """
    if unsupported := [key for key in overrides if not key.startswith(EVALUATION_KEYS)]:
        raise SettingsError(f"--set {unsupported[0]}: only {', '.join(EVALUATION_KEYS)} apply here")
    return build_data_plan(read_toml(SHIPPED_RECIPE_DIRECTORY / "base.toml")["data"], overrides)


def build_data_plan(data_table: dict[str, Any], overrides: Mapping[str, object]) -> DataPlan:
    """Apply `overrides`, whose keys start with `data.`, to `data_table` and validate the result."""
    document = {"data": data_table}
    _apply_overrides(document, overrides)
    with translate_validation_errors(lambda _: "--set data"):
        return DataPlan.model_validate(document["data"])


def parse_overrides(assignments: Sequence[str]) -> dict[str, object]:
    """Parse `KEY=VALUE` strings into overrides. A value that is not valid TOML is a string."""
    overrides: dict[str, object] = {}
    for assignment in assignments:
        key, separator, value = map(str.strip, assignment.partition("="))
        if not separator:
            raise SettingsError(f"--set {assignment}: expected KEY=VALUE")
        try:
            overrides[key] = tomllib.loads(f"value = {value}")["value"]
        except tomllib.TOMLDecodeError:
            overrides[key] = value
    return overrides


def format_toml_value(value: object) -> str:
    """Return `value` as inline TOML, which `--set` parses back to an equal value."""
    if isinstance(value, dict):
        items = (
            f"{format_toml_value(key)} = {format_toml_value(item)}" for key, item in value.items()
        )
        return "{" + ", ".join(items) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(format_toml_value, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def _find_recipe(name_or_path: str, base_directory: Path) -> Path:
    shipped_paths = {path.stem: path for path in SHIPPED_RECIPE_DIRECTORY.glob("*.toml")}
    path = shipped_paths.get(name_or_path, base_directory / name_or_path)
    if not path.is_file():
        names = ", ".join(sorted(name for name in shipped_paths if name != "base"))
        raise SettingsError(f"{name_or_path}: neither a file nor a shipped recipe ({names})")
    return path


def _read_with_bases(path: Path, visited_paths: tuple[Path, ...]) -> dict[str, Any]:
    """Read `path` and merge it over its `based_on` ancestors. `version` is not inherited."""
    if path.resolve() in visited_paths:
        raise SettingsError(f"{path}: based_on forms a cycle")
    document = read_toml(path)
    if (base_name := document.pop("based_on", None)) is None:
        return document
    base_path = _find_recipe(str(base_name), path.parent)
    inherited = _read_with_bases(base_path, (*visited_paths, path.resolve()))
    inherited.pop("version", None)
    return _merge_tables(inherited, document)


def _merge_tables(base: dict[str, Any], derived: dict[str, Any]) -> dict[str, Any]:
    """Merge nested tables recursively. Any other value in `derived` replaces that of `base`."""
    nested_tables = {
        key: _merge_tables(value, derived[key])
        for key, value in base.items()
        if isinstance(value, dict) and isinstance(derived.get(key), dict)
    }
    return base | derived | nested_tables


def _apply_overrides(document: dict[str, Any], overrides: Mapping[str, object]) -> None:
    for key, value in overrides.items():
        try:
            _set_nested_value(document, key.split("."), deepcopy(value))
        except AttributeError, LookupError, TypeError, ValueError:
            raise SettingsError(f"{key}: the recipe has no such key or list index") from None


def _set_nested_value(container: Any, key_parts: list[str], value: object) -> None:
    part, *remaining_parts = key_parts
    subscripts: Sequence[Any] = [part]
    if isinstance(container, list):
        indices = range(len(container))
        # range.index raises ValueError for 0, which would otherwise select the last item.
        subscripts = indices if part == WILDCARD_INDEX else [indices.index(int(part) - 1)]
    elif remaining_parts:
        container.setdefault(part, {})
    for subscript in subscripts:
        if remaining_parts:
            _set_nested_value(container[subscript], remaining_parts, value)
        else:
            container[subscript] = value
