"""Compares single-site, federated and pooled training, for the table in docs/federation.md.

Usage: python -m benchmarks.federation DATA_DIRECTORY
"""

import csv
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from sklearn.metrics import roc_auc_score

from analysis.image_io import read_image
from core.config.settings import TlsSettings
from dicom_node.network.mock_pacs import find_free_port
from models.classifier import Classifier
from tests.support.certificates import CertificateAuthority
from tests.support.command import LUNGWARD

RECIPE_ARGUMENTS = ["best-paediatric", "--epochs", "4", "--set", "preprocessing.size=128"]
RECIPE_ARGUMENTS += ["--set", "fit.batch_size=16"]
COLUMNS = ["path", "label", "source", "patient_id", "split"]

Row = dict[str, str]


def read_rows(directory: Path, source: str, split: str) -> list[Row]:
    """Return the manifest rows of `source` and `split`, deterministically shuffled by patient."""
    with (directory / "manifest.csv").open(encoding="utf-8") as file:
        rows = [
            row for row in csv.DictReader(file) if (row["source"], row["split"]) == (source, split)
        ]
    for row in rows:
        row["path"] = str(directory.resolve() / row["path"])
        row["label"] = "normal" if row["label"] == "normal" else "pneumonia"
        row["patient_id"] = row["patient_id"] or row["group_id"]
    return sorted(rows, key=lambda row: random.Random(row["patient_id"]).random())


def write_manifest(path: Path, rows: list[Row]) -> Path:
    """Write `rows` as a CSV manifest, and return `path`."""
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, COLUMNS, extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)
    return path


def train_bundle(manifest_path: Path) -> Path:
    """Train on one manifest with `lungward train`, and return the bundle directory."""
    output_directory = manifest_path.with_suffix("")
    command = [
        LUNGWARD,
        "train",
        *RECIPE_ARGUMENTS,
        "--data",
        manifest_path,
        "--out",
        output_directory,
        "--report-on",
        "val",
    ]
    subprocess.run(command, check=True, stdout=sys.stderr)
    return output_directory


def train_federated(sites: list[Path], directory: Path) -> Path:
    """Train with one federation client per manifest, and return the bundle directory."""

    def build_tls_arguments(tls: TlsSettings) -> list[object]:
        return ["--certificate", tls.certificate, "--key", tls.key, "--trusted", tls.trusted]

    authority, address = CertificateAuthority(directory, "study"), f"127.0.0.1:{find_free_port()}"
    server = ["server", *RECIPE_ARGUMENTS, "--listen", address, "--out", directory / "federated"]
    server += [f"--site=study-{site.stem}" for site in sites] + build_tls_arguments(
        authority.issue_certificate("server")
    )
    clients = [
        [
            "client",
            "--server",
            address,
            "--data",
            site,
            *build_tls_arguments(authority.issue_certificate(site.stem)),
        ]
        for site in sites
    ]
    processes = [
        subprocess.Popen([LUNGWARD, "federate", *arguments], stdout=sys.stderr)
        for arguments in (server, *clients)
    ]
    assert not any(process.wait() for process in processes)
    return directory / "federated"


def compute_auc(bundle: Path, rows: list[Row]) -> str:
    """Return the pneumonia AUC of `bundle` on `rows`, formatted for the table."""
    model = Classifier.open(bundle)
    logits = [model.infer(read_image(Path(row["path"])).image).logits[0, 0] for row in rows]
    return f"{roc_auc_score([row['label'] == 'pneumonia' for row in rows], logits):.3f}"


def main(data_directory: str) -> None:
    datasets = (
        (Path(data_directory, "cxr-paediatric"), "kermany"),
        (Path(data_directory, "cxr-covid"), "rsna"),
    )
    children, adults = (read_rows(*dataset, "train") for dataset in datasets)
    test_sets = [read_rows(*dataset, "test") for dataset in datasets]
    rows_by_site = {"children": children[:700], "adults": adults[:700]}
    rows_by_site["both"] = children[-350:] + adults[-350:]
    for row in children + adults:
        row["split"] = (
            "val" if random.Random(f"{row['patient_id']} val").random() < 0.1 else "train"
        )
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        sites = [
            write_manifest(directory / f"{name}.csv", rows) for name, rows in rows_by_site.items()
        ]
        pooled = write_manifest(
            directory / "pooled.csv", [row for rows in rows_by_site.values() for row in rows]
        )
        print("Trained on | AUC, children | AUC, adults")
        for bundle in (train_federated(sites, directory), *map(train_bundle, (pooled, *sites))):
            print(
                bundle.name,
                *(compute_auc(bundle, rows) for rows in test_sets),
                sep=" | ",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
