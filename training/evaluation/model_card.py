"""Writes the model card in Markdown. It contains no image, file name or patient identifier."""

import re
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from core.domain.study import RESEARCH_USE_NOTICE
from models.bundle import MODEL_CARD_FILENAME
from models.manifest import Manifest
from training.evaluation import formatting
from training.evaluation.estimates import Estimate
from training.evaluation.segmentation import SEGMENTATION_METRICS
from training.evaluation.summary import Summary


def write_card(manifest: Manifest, summary: Summary | None, output_directory: Path) -> None:
    """Write the card into `output_directory`. `summary` is None if there is no evaluation yet."""
    environment = Environment(
        loader=PackageLoader("training.evaluation"),
        finalize=_escape_markdown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(interval=_format_estimate, format_count=formatting.format_count)
    environment.globals.update(
        wording=formatting,
        SEGMENTATION_METRICS=SEGMENTATION_METRICS,
        RESEARCH_USE=RESEARCH_USE_NOTICE,
    )
    card = environment.get_template("card.md").render(model=manifest, summary=summary)
    (output_directory / MODEL_CARD_FILENAME).write_text(card, encoding="utf-8", errors="replace")


def _escape_markdown(value: object) -> str:
    return re.sub(r"([\\`*\[\]<>|])", r"\\\1", " ".join(str(value).split()))


def _format_estimate(estimate: Estimate | None, metric: str) -> str:
    if not estimate:
        return formatting.DASH
    value, low, high = (
        formatting.format_metric(number, metric) for number in vars(estimate).values()
    )
    return f"{value} ({low} to {high})"
