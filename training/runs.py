"""Train and then evaluate, on one split or with k-fold cross-validation."""

from pathlib import Path

from rich.progress import Progress

from models.classifier import Classifier
from training import pipeline
from training.data.dataset import Dataset
from training.data.sample import Split
from training.evaluation.bundle_evaluation import describe_data, describe_model
from training.evaluation.model_card import write_card
from training.evaluation.prediction_collector import PredictionCollector
from training.evaluation.report import write_report
from training.evaluation.summary import Summary
from training.recipe import Recipe


def get_report_directory(bundle_directory: Path) -> Path:
    """Return the sibling directory `<bundle>-report`.

    The report is not inside the bundle, because it shows patients' images and bundles are shared.
    """
    if not bundle_directory.name:
        return get_report_directory(bundle_directory.resolve())
    return bundle_directory.parent / f"{bundle_directory.name}-report"


def train_and_report(
    recipe: Recipe,
    dataset: Dataset,
    output_directory: Path,
    report_split: Split,
    progress: Progress,
) -> Summary:
    """Train a bundle in `output_directory`, and write its report and model card.

    The report covers `report_split`, or the val split if that one is empty.
    """
    images = dataset.assign_splits(recipe)
    record = pipeline.train_bundle(recipe, images, output_directory, progress)
    split = report_split if pipeline.filter_by_split(images, report_split) else "val"
    samples = [*pipeline.filter_by_split(images, split), *dataset.get_unreadable_samples(split)]
    model = Classifier.open(output_directory.resolve())
    collector = PredictionCollector()
    collector.add_samples(model, progress.track(samples, description="Evaluating"))
    metadata = (
        describe_model(model) | _describe_training(record) | describe_data(dataset.paths, split)
    )
    evaluation = collector.build_evaluation(
        model.manifest, metadata, is_leaky=model.manifest.split_by_slice, history=record.history
    )
    summary = write_report(evaluation, get_report_directory(output_directory))
    write_card(model.manifest, summary, output_directory)
    return summary


def cross_validate(
    recipe: Recipe, dataset: Dataset, fold_count: int, output_directory: Path, progress: Progress
) -> Summary:
    """Train one bundle per fold in `output_directory`, and write one report for all folds.

    Each image is classified once, by the model whose test split contains it.
    """
    collector = PredictionCollector()
    folds = dataset.split_into_folds(recipe, fold_count)
    for fold_number, images in enumerate(progress.track(folds, description="Folds"), start=1):
        progress.console.print(f"Fold {fold_number} of {fold_count}")
        bundle_directory = output_directory.resolve() / f"fold-{fold_number}"
        record = pipeline.train_bundle(recipe, images, bundle_directory, progress)
        model = Classifier.open(bundle_directory)
        collector.add_samples(model, pipeline.filter_by_split(images, "test"), fold=fold_number)
    collector.exclusion_reasons |= dataset.unreadable
    metadata = {
        "Model": f"{recipe.name}, trained once for each of {fold_count} folds",
        **{f"{name}, last fold": text for name, text in _describe_training(record).items()},
        **describe_data(dataset.paths, None),
    }
    evaluation = collector.build_evaluation(
        model.manifest, metadata, is_leaky=model.manifest.split_by_slice
    )
    return write_report(evaluation, output_directory)


def _describe_training(record: pipeline.TrainingRecord) -> dict[str, str]:
    """Return the report's metadata rows for the training run."""
    metadata = {}
    if base_bundle := record.recipe.fit.start_from:
        metadata["Started from"] = (
            f"{Path(base_bundle).name}. "
            "If it was trained on these patients, the metrics are meaningless."
        )
    minutes = sum(epoch.seconds for epoch in record.history) / 60
    metadata["Training"] = (
        f"{record.training_images:,} images, and {record.validation_images:,} for validation; "
        f"{len(record.history)} epochs in {minutes:.0f} min"
    )
    return metadata
