"""Reads and validates the files that users write, with one-line errors."""

import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from core.errors import SettingsError

ErrorLocation = tuple[int | str, ...]


class StrictModel(BaseModel):
    """An immutable model that rejects unknown keys, so that a typo never selects a default."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, str_strip_whitespace=True, allow_inf_nan=False
    )


def read_text(path: Path) -> str:
    """Return the UTF-8 text of `path` without any byte order mark, or raise `SettingsError`."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise SettingsError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise SettingsError(f"{path}: not UTF-8 text; save it as UTF-8") from error


def read_toml(path: Path) -> dict[str, Any]:
    """Return the parsed TOML file at `path`, or raise `SettingsError`."""
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise SettingsError(f"{path}: not valid TOML: {error}") from error


@contextmanager
def translate_validation_errors(get_origin: Callable[[ErrorLocation], object]) -> Iterator[None]:
    """Convert a pydantic error in the block to a one-line `SettingsError` on the first bad key.

    `get_origin` returns the file or variable that supplied a location. Values are omitted from the
    message, since they may be secret.
    """
    try:
        yield
    except ValidationError as error:
        # A misspelt key also shows up as a missing one; the misspelling is the cause.
        first_error = min(error.errors(), key=lambda detail: detail["type"] != "extra_forbidden")
        location = first_error["loc"]
        key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in location)
        message = {"extra_forbidden": "unknown key", "missing": "is required"}.get(
            first_error["type"], first_error["msg"].removeprefix("Value error, ")
        )
        parts = (str(get_origin(location)), key.lstrip("."), message)
        raise SettingsError(": ".join(filter(None, parts))) from None
