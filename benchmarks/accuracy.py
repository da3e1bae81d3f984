"""Measure a bundle's accuracy through `lungward analyze`, and print the tables of docs/model.md.

python -m benchmarks.accuracy CORPUS_DIRECTORY DATA_DIRECTORY [BUNDLE]
"""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.metrics import roc_auc_score

from benchmarks.corpus import FINDINGS, Row, convert_openi, list_training_rows, read_rows
from core.domain.findings import Call
from models.bundle import Bundle
from models.manifest import Calibration
from training.calibration.calibration_data import CalibrationData
from training.calibration.decision_rule import cross_validate_rule
from training.calibration.goals import CalibrationGoals
from training.calibration.thresholds import FloatArray
from training.data.sample import Sample

BOOTSTRAP_RESAMPLE_COUNT = 1000
CALLS = ("present", "undetermined", "absent", "rejected")
MIN_SCORE = 1e-7
MAX_LOGIT = 100
NIH_PNEUMONIA_COLUMNS = ("pneumonia", "consolidation", "infiltration")
NIH_MIMIC_COLUMNS = ("effusion", "pneumothorax", "mass", "nodule", "atelectasis", "edema")


@dataclass(frozen=True)
class Case:
    """A manifest row, and the `findings` of its result. They are empty if it was rejected."""

    row: Row
    findings: dict[str, dict[str, Any]]

    @property
    def patient(self) -> str:
        return self.row.get("group_id") or self.row["patient_id"] or self.row["path"]

    def get_ground_truth(self, finding: str) -> bool | None:
        """Return the label in the finding's column, or else whether the class is abnormal."""
        if finding in self.row:
            return self.row[finding] == "1" if self.row[finding] else None
        return self.row["label"] != "normal"

    def get_call(self, finding: str) -> str:
        return str(self.findings[finding]["call"]) if self.findings else "rejected"

    def get_score(self, finding: str) -> float:
        """Return the score. A rejected image gets the worst, so rejections cannot raise an AUC."""
        if not self.findings:
            return float(not self.get_ground_truth(finding))
        return float(self.findings[finding].get("score", self.findings[finding]["probability"]))


def analyse_rows(rows: Iterable[Row], bundle: str) -> list[Case]:
    """Run `lungward analyze` on the image of each row."""
    rows_by_path = {row["path"]: row for row in rows}
    command = [sys.executable, "-m", "cli", "analyze", "--json", "--model", bundle, *rows_by_path]
    results = map(json.loads, subprocess.check_output(command).splitlines())
    return [Case(rows_by_path[result["files"][0]], result["findings"]) for result in results]


def analyse_test_split(dataset_directory: Path, bundle: str = "chest-xray") -> list[Case]:
    """Run `lungward analyze` on the test split of the directory's `manifest.csv`."""
    rows = read_rows(dataset_directory)
    return analyse_rows((row for row in rows if row["split"] == "test"), bundle)


def compute_auc(cases: Iterable[Case], finding: str = "pneumonia") -> float:
    """Return the ROC AUC over the cases whose label for `finding` is known."""
    labelled = [case for case in cases if case.get_ground_truth(finding) is not None]
    truths = [case.get_ground_truth(finding) for case in labelled]
    return float(roc_auc_score(truths, [case.get_score(finding) for case in labelled]))


def format_accuracy_row(name: str, cases: list[Case], finding: str = "pneumonia") -> str:
    """Return the AUC with its 95% bootstrap interval over patients, and each class's calls."""
    cases = [case for case in cases if case.get_ground_truth(finding) is not None]
    truths = np.array([case.get_ground_truth(finding) for case in cases])
    scores = [case.get_score(finding) for case in cases]
    patients, patient_indices = np.unique([case.patient for case in cases], return_inverse=True)
    patient_counts = np.random.default_rng(0).multinomial(
        len(patients), np.full(len(patients), 1 / len(patients)), BOOTSTRAP_RESAMPLE_COUNT
    )
    aucs = [
        roc_auc_score(truths, scores, sample_weight=weights)
        for weights in patient_counts[:, patient_indices]
        if weights[truths].any() and weights[~truths].any()
    ]
    low, high = np.quantile(aucs, [0.025, 0.975])
    positives, negatives = (
        format_calls([case for case in cases if case.get_ground_truth(finding) is truth], finding)
        for truth in (True, False)
    )
    auc = f"{compute_auc(cases, finding):.3f} ({low:.3f} to {high:.3f})"
    return f"| {name} | {auc} | {positives} | {negatives} |"


def format_calls(cases: Iterable[Case], finding: str) -> str:
    """Return the number of cases with each of `CALLS`, separated by slashes."""
    counts = Counter(case.get_call(finding) for case in cases)
    return " / ".join(str(counts[call]) for call in CALLS)


def recover_logits(scores: Sequence[float], calibration: Calibration) -> FloatArray:
    """Invert `calibration`, so that a refit inherits nothing from its held-out patients."""
    clipped = np.clip(scores, MIN_SCORE, 1 - MIN_SCORE)
    logits = calibration.breakpoint + np.array([-MAX_LOGIT, 0, MAX_LOGIT])
    log_odds = [*map(calibration.compute_log_odds, logits)]
    return np.asarray(np.interp(np.log(clipped / (1 - clipped)), log_odds, logits))


def print_cross_validated_calls(
    openi: list[Case], nih: list[Case], finding: str, calibration: Calibration
) -> None:
    """Refit the rule on four fifths of the patients at a time, and count the others' calls.

    The negatives of `nih` limit the `present` threshold, as they do in training.
    """
    cases = [case for case in openi + nih if case.findings]
    logits = recover_logits([case.get_score(finding) for case in cases], calibration)
    samples = [Sample(Path(), "", case.row["source"], case.patient, "val") for case in cases]
    truths = [
        None if truth and case.row["source"] == "nih" else truth
        for case in cases
        for truth in [case.get_ground_truth(finding)]
    ]
    data = CalibrationData.from_samples(samples, truths, logits)
    if not data.two_class_sources:
        return
    is_openi = data.sources == "openi"
    held_out = cross_validate_rule(data, data.is_positive[is_openi].mean(), CalibrationGoals())
    is_normal = np.array([cases[index].row.get("normal") == "1" for index in data.sample_indices])
    is_absent = held_out.is_called[Call.ABSENT]
    is_present = held_out.is_called[Call.PRESENT] & is_openi
    print(
        f"{finding}, cross-validated: absent on {is_absent[is_normal].mean():.1%} of normal chests "
        f"and {is_absent[data.is_positive].mean():.1%} of positives; {is_present.sum()} present"
    )
    if is_present.any():
        stated = held_out.probabilities[is_present].mean()
        print(f"  stated probability {stated:.1%}, true {data.is_positive[is_present].mean():.1%}")


def print_mimic_calls(nih: list[Case]) -> None:
    """Print the pneumonia calls of NIH images that have a mimic and no pneumonia-like label."""
    negatives = [
        case for case in nih if all(case.row[column] == "0" for column in NIH_PNEUMONIA_COLUMNS)
    ]
    for columns in (NIH_MIMIC_COLUMNS, *((column,) for column in NIH_MIMIC_COLUMNS)):
        mimics = [case for case in negatives if any(case.row[name] == "1" for name in columns)]
        print(f"NIH test, {' or '.join(columns)}: pneumonia {format_calls(mimics, 'pneumonia')}")


def main(corpus_directory: str, data_directory: str, bundle: str = "chest-xray") -> None:
    corpus = Path(corpus_directory)
    data = Path(data_directory)
    openi = analyse_rows(
        (row | convert_openi(row) for row in read_rows(corpus / "cxr-openi")), bundle
    )
    openi_frontal = [case for case in openi if case.row["view"] == "frontal"]
    paediatric, external, unsuitable = (
        analyse_test_split(data / name, bundle)
        for name in ("cxr-paediatric", "cxr-external", "cxr-not-frontal-chest")
    )
    external_frontal = [case for case in external if case.row["view"] != "lateral"]
    findings = [name for name in FINDINGS if any(name in case.findings for case in openi)]
    print(f"| Images | AUC (95% interval) | Positives | Negatives |: {' / '.join(CALLS)}")
    for finding in findings:
        print(format_accuracy_row(f"cxr-openi, {finding}", openi_frontal, finding))
    print(format_accuracy_row("cxr-external", external_frontal))
    print(format_accuracy_row("cxr-paediatric", paediatric))
    normals = [case for case in openi_frontal if case.row["normal"] == "1"]
    children = [case for case in paediatric if case.row["label"] == "normal"]
    for name, cases in (("cxr-openi", normals), ("cxr-paediatric", children)):
        for finding in findings:
            print(f"normal chests of {name}: {finding} {format_calls(cases, finding)}")

    training_rows = (row for _, row in list_training_rows(corpus, data))
    nih_validation = analyse_rows(
        (row for row in training_rows if (row["source"], row["split"]) == ("nih", "val")), bundle
    )
    specs = Bundle.open(bundle).manifest.findings
    for finding in findings:
        calibration = specs[finding].calibration
        print_cross_validated_calls(openi_frontal, nih_validation, finding, calibration)
    nih = analyse_test_split(corpus / "cxr-nih", bundle)
    print_mimic_calls(nih)
    for name, cases in {
        "frontal chests of cxr-openi": openi_frontal,
        "other frontal chests": paediatric + external_frontal + nih,
        "lateral chests of cxr-openi": [case for case in openi if case.row["view"] == "lateral"],
        "other lateral chests and body parts": unsuitable
        + [case for case in external if case.row["view"] == "lateral"],
    }.items():
        print(f"{name}: {sum(not case.findings for case in cases)} of {len(cases)} rejected")


if __name__ == "__main__":
    main(*sys.argv[1:])
