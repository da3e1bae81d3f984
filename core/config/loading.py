"""Reads the settings file, and the LUNGWARD_* variables that override it."""

import os
from pathlib import Path
from typing import Any

from pydantic_settings import BaseSettings, EnvSettingsSource
from pydantic_settings import SettingsError as VariableError

from core.config.settings import Settings
from core.config.validation import (
    ErrorLocation,
    StrictModel,
    read_toml,
    translate_validation_errors,
)
from core.errors import SettingsError

DEFAULT_SETTINGS_PATH = Path("lungward.toml")
ENVIRONMENT_PREFIX = "LUNGWARD_"
BUNDLE_KEYS = ("model", "ct_model")


class _EnvironmentSettings(Settings, BaseSettings):  # type: ignore[misc]
    """Tells pydantic-settings which variables to look for."""


def load_settings(file: Path | None, *, required: bool = True) -> Settings:
    """Return the settings from `file` (default: lungward.toml), overridden by the environment.

    Relative paths are resolved against the file's directory, so that all processes agree. Raises
    `SettingsError` for an invalid value, or if settings are `required` and there is neither a file
    nor LUNGWARD_DATA_DIR.
    """
    overrides = _read_variables()
    path = file or DEFAULT_SETTINGS_PATH
    if file or path.exists():
        file_values = read_toml(path)
    elif required and "data_dir" not in overrides:
        raise SettingsError(f"{path}: not found; run `lungward init`, or name a file with --config")
    else:
        file_values = {}

    def get_origin(location: ErrorLocation) -> object:
        names = (
            ENVIRONMENT_PREFIX + "__".join(map(str, location[:depth])).upper() for depth in (2, 1)
        )
        return next((name for name in names if os.environ.get(name)), path)

    with translate_validation_errors(get_origin):
        settings = Settings.model_validate(_merge_overrides(file_values, overrides))
    return _resolve_section_paths(settings, path)


def find_unknown_variables() -> list[str]:
    """Return the LUNGWARD_* environment variables that match no setting.

    They are probably typos, but are not errors, since container platforms generate such names.
    """
    known_keys = {*Settings.model_fields, "config"}
    prefixed_names = [name for name in os.environ if name.startswith(ENVIRONMENT_PREFIX)]
    return sorted(
        name
        for name in prefixed_names
        if name.removeprefix(ENVIRONMENT_PREFIX).lower().partition("__")[0] not in known_keys
    )


def _resolve_section_paths[Section: StrictModel](section: Section, settings_file: Path) -> Section:
    def resolve_value(key: str, value: object) -> object:
        match value:
            case Path():
                return _resolve_path(value, settings_file)
            case str() if key in BUNDLE_KEYS and "/" in value:
                return str(_resolve_path(Path(value), settings_file))
            case StrictModel():
                return _resolve_section_paths(value, settings_file)
            case tuple():
                return tuple(resolve_value(key, item) for item in value)
        return value

    # Only changed values are passed, so that `model_fields_set` still tells what the user has set.
    changes = {
        key: resolved for key, value in section if (resolved := resolve_value(key, value)) != value
    }
    return section.model_copy(update=changes)


def _resolve_path(path: Path, settings_file: Path) -> Path:
    try:
        return settings_file.absolute().parent / path.expanduser()
    except RuntimeError:
        raise SettingsError(f"{settings_file}: {path}: there is no such home directory") from None


def _read_variables() -> dict[str, Any]:
    source = EnvSettingsSource(
        _EnvironmentSettings,
        env_prefix=ENVIRONMENT_PREFIX,
        env_nested_delimiter="__",
        env_ignore_empty=True,
    )
    try:
        return source()
    except VariableError as error:
        raise SettingsError(
            f"a {ENVIRONMENT_PREFIX}* variable is not valid JSON: {error}"
        ) from None


def _merge_overrides(file_values: dict[str, Any], overrides: dict[str, Any]) -> dict[str, Any]:
    merged = file_values | overrides
    for key, value in overrides.items():
        if isinstance(value, dict) and isinstance(file_values.get(key), dict):
            merged[key] = file_values[key] | value
    return merged
