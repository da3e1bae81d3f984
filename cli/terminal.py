"""Terminal output: results go to standard output, progress and errors to standard error."""

from datetime import datetime

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

# Markup is off, so a file name or patient ID with brackets stays text.
stdout_console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
stderr_console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


def create_progress_bars() -> Progress:
    """Return a progress display on standard error, disabled unless that is a terminal."""
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=stderr_console,
        disable=not stderr_console.is_terminal,
        redirect_stdout=stdout_console.is_terminal,
    )


def print_table(rows: list[list[str]]) -> None:
    """Print `rows` in aligned columns.

    Cells are padded here instead of by Rich, so that a row stays on one line at any terminal width
    and table length.
    """
    rows = [[replace_unprintable(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for *padded_cells, last_cell in rows:
        print(
            "  ".join([*map(set_cell_size, padded_cells, widths, strict=False), last_cell]).rstrip()
        )


def format_timestamp(timestamp: datetime) -> str:
    """Format `timestamp` in the local time zone, to the second, with its UTC offset."""
    return timestamp.astimezone().isoformat(" ", "seconds")


def print_error(message: str) -> None:
    """Print `message` to standard error as one line that starts with `lungward:`."""
    stderr_console.print(f"lungward: {replace_unprintable(message)}", style="red")


def replace_unprintable(text: str) -> str:
    """Replace unprintable characters with `?`.

    Header values and file names may contain escape sequences, which a terminal would execute.
    """
    return "".join(character if character.isprintable() else "?" for character in text)
