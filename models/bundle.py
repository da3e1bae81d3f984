"""Opens and verifies model bundles: directories of weights, CPU graph and manifest."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from core.config.validation import read_text, translate_validation_errors
from core.errors import BundleError
from models.manifest import Manifest

SHIPPED_BUNDLES_DIRECTORY = Path(__file__).parent / "bundles"
MANIFEST_FILENAME = "manifest.json"
MODEL_CARD_FILENAME = "model-card.md"
WEIGHTS_FILENAME = "weights.safetensors"
GRAPH_FILENAME = "graph.xml"
GRAPH_WEIGHTS_FILENAME = "graph.bin"
REFERENCE_FILENAME = "reference.npz"
HASHED_FILENAMES = (WEIGHTS_FILENAME, GRAPH_FILENAME, GRAPH_WEIGHTS_FILENAME)


@dataclass(frozen=True)
class Bundle:
    """A bundle whose files match the hashes in its manifest."""

    directory: Path
    manifest: Manifest
    sha256: str
    """SHA-256 of the manifest file's text."""

    @classmethod
    def open(cls, name_or_path: str | Path) -> Self:
        """Open a shipped bundle by name, or a directory by path (`./name`).

        Raises BundleError if it is missing, the name is ambiguous or a hash does not match.
        """
        shipped = {path.name: path for path in SHIPPED_BUNDLES_DIRECTORY.iterdir()}
        directory = shipped.get(str(name_or_path), Path(name_or_path))
        local_path = Path(name_or_path)
        if (
            local_path / MANIFEST_FILENAME
        ).is_file() and local_path.resolve() != directory.resolve():
            raise BundleError(
                f"{local_path}: both a shipped bundle and a directory; "
                f"write ./{local_path} for the directory, or rename it"
            )
        if not (directory / MANIFEST_FILENAME).is_file():
            raise BundleError(
                f"{name_or_path}: neither a directory with a {MANIFEST_FILENAME} "
                f"nor a shipped bundle ({', '.join(sorted(shipped))})"
            )
        with translate_validation_errors(lambda _: directory / MANIFEST_FILENAME):
            manifest = Manifest.model_validate_json(
                manifest_json := read_text(directory / MANIFEST_FILENAME)
            )
        for name, digest in hash_files(directory).items():
            if manifest.sha256.get(name) != digest:
                raise BundleError(
                    f"{directory / name}: differs from its manifest; restore the bundle"
                )
        return cls(directory, manifest, hashlib.sha256(manifest_json.encode()).hexdigest())


def write_manifest(manifest: Manifest, directory: Path) -> None:
    """Write the manifest. Call this last: a directory with a manifest counts as a bundle."""
    (directory / MANIFEST_FILENAME).write_text(
        manifest.model_dump_json(indent=2) + "\n", encoding="utf-8"
    )


def hash_files(directory: Path) -> dict[str, str]:
    """Return SHA-256 digests by file name. Raises BundleError if a file is unreadable."""
    digests = {}
    for name in HASHED_FILENAMES:
        try:
            with (directory / name).open("rb") as file:
                digests[name] = hashlib.file_digest(file, "sha256").hexdigest()
        except OSError as error:
            raise BundleError(f"{directory / name}: {error.strerror}") from error
    return digests
