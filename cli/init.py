"""`lungward init`."""

from pathlib import Path

from typer import Context

from cli import terminal
from core.errors import SettingsError

EXAMPLE_SETTINGS_PATH = Path(__file__).with_name("lungward.example.toml")


def init(context: Context) -> None:
    """Write a commented settings file."""
    from core.config.loading import DEFAULT_SETTINGS_PATH

    path: Path = context.obj or DEFAULT_SETTINGS_PATH
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.touch(mode=0o600, exist_ok=False)  # The user may add passwords to it.
    except FileExistsError:
        raise SettingsError(f"{path}: exists already, and was left as it is") from None
    path.write_bytes(EXAMPLE_SETTINGS_PATH.read_bytes())
    terminal.stdout_console.print(
        f"Wrote {path}. Name your PACS under [[peers]], then run `lungward doctor`."
    )
