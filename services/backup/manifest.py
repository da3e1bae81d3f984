"""The layout of a backup directory, and the manifest that marks it as complete."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, StringConstraints, ValidationError

from core.errors import PermanentError
from core.files import hash_file, write_durably

MANIFEST_FILENAME = "backup.json"
AUDIT_DIRECTORY = "audit"
DUMP_DIRECTORY = "database"

RelativePath = Annotated[
    str, StringConstraints(pattern=r"^(audit|database|models|results|spool)(/\w[\w.,%~-]*)+$")
]


class BackupManifest(BaseModel):
    """The content of `backup.json`."""

    format: Literal[1] = 1
    created_at: datetime
    """When the snapshot of the database began."""
    software: str
    dialect: str
    revision: str
    files: dict[RelativePath, str]
    """The SHA-256 of each file. Outside the two directories above, a path is as in `data_dir`."""
    missing_files: list[str]
    """Files to which the database refers, but which the installation had lost."""

    @classmethod
    def read(cls, directory: Path) -> Self:
        """Read the manifest in `directory`. Raises `PermanentError` if it is missing or invalid."""
        path = directory / MANIFEST_FILENAME
        if not path.is_file():
            raise PermanentError(f"{directory}: has no {path.name}, so it is no complete backup")
        try:
            return cls.model_validate_json(path.read_bytes())
        except ValidationError:
            raise PermanentError(f"{path}: is damaged, or from a newer Lungward") from None

    def write(self, directory: Path) -> None:
        """Write the manifest into `directory`, after all other files."""
        write_durably(directory / MANIFEST_FILENAME, self.model_dump_json(indent=1).encode())

    def check_files(self, directory: Path) -> None:
        """Raise `PermanentError` if a file of the backup in `directory` is missing or differs."""
        damaged = [name for name in self.files if not self.is_intact(name, directory / name)]
        if damaged:
            raise PermanentError(
                f"nothing was restored: {directory / damaged[0]} is missing or has changed; "
                f"damaged files: {len(damaged)}"
            )

    def is_intact(self, name: str, path: Path) -> bool:
        """Return whether `path` has the content that the manifest states for the file `name`."""
        return path.is_file() and hash_file(path) == self.files[name]
