"""Write the manifest that trains and calibrates the shipped X-ray model.

Usage: python -m benchmarks.corpus CORPUS_DIRECTORY DATA_DIRECTORY MANIFEST

CORPUS_DIRECTORY has cxr-nih, cxr-rsna and cxr-openi, and DATA_DIRECTORY the other public data sets.
Each has a manifest.csv with its own columns, which this module maps to the model's findings.
"""

import csv
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

Row = dict[str, str]

MIMICS = ("effusion", "pneumothorax", "edema", "mass", "atelectasis", "cardiomegaly")
FINDINGS = ("pneumonia", *MIMICS)
COPIED_COLUMNS = ("path", "split", "source", "patient_id", "group_id", "view", "mask")
COLUMNS = (*COPIED_COLUMNS, "label", *FINDINGS, "boxes", "sampling_weight")
OPENI_COLUMNS = {
    "pneumonia": ("airspace_disease", "consolidation", "infiltrate", "pneumonia"),
    "effusion": ("pleural_effusion",),
    "pneumothorax": ("pneumothorax",),
    "edema": ("pulmonary_edema",),
    "mass": ("mass", "nodule"),
    "atelectasis": ("pulmonary_atelectasis",),
    "cardiomegaly": ("cardiomegaly",),
}
BOX_FINDINGS = {"infiltrate": "pneumonia", "lung opacity": "pneumonia", "nodule": "mass"}
SAMPLING_SHARES = {
    "nih cardiomegaly": 6,
    "nih boxed": 5,
    "nih mimic": 32,
    "nih other": 16,
    "rsna lung_opacity PA": 9,
    "rsna lung_opacity AP": 5.5,
    "rsna not_normal_no_opacity": 2.5,
    "rsna normal PA": 12,
    "rsna normal AP": 3.5,
    "kermany normal": 13.5,
    "kermany pneumonia": 13.5,
    "covid19": 1,
    "not_frontal_chest": 2.5,
    "ct": 0.5,
}
"""Each group's relative share of the training batches. Mimics are hard negatives for pneumonia.
The views are balanced, because most positives are AP and most normals PA."""


def read_rows(directory: Path) -> list[Row]:
    """Return the rows of the manifest in `directory`, with absolute paths."""
    with (directory / "manifest.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        for column in ("path", "mask"):
            if row.get(column):
                row[column] = str(directory.resolve() / row[column])
    return rows


def convert_openi(row: Row) -> Row:
    """Label an Open-i row. An opacity that is not pneumonia-like leaves pneumonia unknown."""
    labels = {
        finding: max(row[column] for column in columns)
        for finding, columns in OPENI_COLUMNS.items()
    }
    if labels["pneumonia"] == "0" and row["opacity"] == "1":
        labels["pneumonia"] = ""
    return _copy_columns(row) | labels


def convert_nih(row: Row, rsna_row: Row | None = None) -> Row:
    """Label an NIH row. Radiologists' readings take precedence over labels mined from reports.

    `rsna_row` is the same image in the RSNA challenge. "Infiltration" is too noisy to be a
    positive, and leaves pneumonia unknown.
    """
    labels = {finding: row[finding] for finding in MIMICS}
    labels["mass"] = row["google_nodule_or_mass"] or max(row["mass"], row["nodule"])
    labels["pneumothorax"] = row["google_pneumothorax"] or row["pneumothorax"]
    labels["pneumonia"] = max(row["pneumonia"], row["consolidation"])
    if row["google_airspace_opacity"] == "0":
        labels["pneumonia"] = "0"
    elif labels["pneumonia"] == "0" and "1" in (
        row["infiltration"],
        row["google_airspace_opacity"],
    ):
        labels["pneumonia"] = ""
    boxes = parse_boxes(row)
    if rsna_row:
        if rsna_row["label"] == "normal":
            labels = {finding: "0" if label == "0" else "" for finding, label in labels.items()}
        labels["pneumonia"] = str(int(rsna_row["label"] == "lung_opacity"))
        boxes = [box for box in boxes if box[0] != "pneumonia"] + parse_boxes(rsna_row)
    labels |= {finding: "1" for finding, _ in boxes}
    return _copy_columns(row) | labels | {"boxes": ";".join(map(":".join, boxes))}


def convert_rsna(row: Row) -> Row:
    """Label an RSNA row. Only the class "normal" says anything about the mimics."""
    converted = _copy_columns(row) | {"boxes": ";".join(map(":".join, parse_boxes(row)))}
    if row["label"] == "not_normal_no_opacity":
        return converted | {"pneumonia": "0"}
    return converted | {"label": row["label"]}


def list_training_rows(corpus: Path, data: Path) -> Iterator[tuple[str, Row]]:
    """Yield each image once, with its key in `SAMPLING_SHARES`."""
    rsna_rows = read_rows(corpus / "cxr-rsna")
    rsna_by_nih_file = {row["nih_file"]: row for row in rsna_rows}
    for row in read_rows(corpus / "cxr-nih"):
        converted = convert_nih(row, rsna_by_nih_file.get(Path(row["path"]).name))
        yield f"nih {_get_nih_group(converted)}", converted
    for row in rsna_rows:
        if not row["nih_file"]:
            view = "" if row["label"] == "not_normal_no_opacity" else f" {row['view']}"
            yield f"rsna {row['label']}{view}", convert_rsna(row)
    covid_rows = read_rows(data / "cxr-covid")
    masks = {Path(row["paediatric_file"]).name: row["mask"] for row in covid_rows}
    for row in read_rows(data / "cxr-paediatric"):
        row["mask"] = row["mask"] or masks.get(Path(row["path"]).name, "")
        yield f"kermany {row['label']}", _copy_columns(row, "label")
    for row in [*covid_rows, *read_rows(data / "cxr-not-frontal-chest")]:
        if row["label"] in ("covid19", "not_frontal_chest"):
            yield row["label"], _copy_columns(row, "label")
    for row in read_rows(data / "ct-lesions"):
        if row["label"]:
            yield "ct", _copy_columns(row, "label") | {"mask": ""}


def write_manifest(corpus: Path, data: Path, path: Path) -> None:
    """Write the training manifest. It has the frontal images of Open-i in its val split."""
    grouped_rows = [
        (group, row)
        for group, row in list_training_rows(corpus, data)
        if row["split"] != "test" or group not in ("covid19", "ct")
    ]
    group_sizes = Counter(group for group, row in grouped_rows if row["split"] == "train")
    for group, row in grouped_rows:
        row["sampling_weight"] = f"{1000 * SAMPLING_SHARES[group] / group_sizes[group]:.3f}"
    openi_rows = [row for row in read_rows(corpus / "cxr-openi") if row["view"] == "frontal"]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, COLUMNS)
        writer.writeheader()
        writer.writerows(row for _, row in grouped_rows)
        writer.writerows(convert_openi(row) | {"split": "val"} for row in openi_rows)


def _get_nih_group(row: Row) -> str:
    if row["cardiomegaly"] == "1":
        return "cardiomegaly"
    if any(finding in MIMICS for finding, _ in parse_boxes(row)):
        return "boxed"
    return "mimic" if any(row[finding] == "1" for finding in FINDINGS) else "other"


def _copy_columns(row: Row, *other_columns: str) -> Row:
    return {column: row.get(column, "") for column in (*COPIED_COLUMNS, *other_columns)}


def parse_boxes(row: Row) -> list[tuple[str, str]]:
    """Return `(finding, coordinates)` for each box of `row`."""
    items = (item.casefold().partition(":") for item in row["boxes"].split(";") if item)
    return [(BOX_FINDINGS.get(name, name), coordinates) for name, _, coordinates in items]


if __name__ == "__main__":
    write_manifest(*map(Path, sys.argv[1:]))
