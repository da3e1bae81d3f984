"""Chart geometry, which the report template renders as inline SVG."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil, floor, isfinite, log10

from training.evaluation.curves import CalibrationCurve, Point
from training.evaluation.records import Epoch

PLOT_SIZE = 200
"""Side length of the square plot area, in SVG units."""


@dataclass(frozen=True)
class Axis:
    title: str
    ticks: Sequence[float] = (0, 0.25, 0.5, 0.75, 1)
    """Tick values. The first and last are the limits of the axis."""
    format: str = "{:.0%}"

    def to_svg_coordinates(self, value: float) -> float:
        """Return the distance of `value` from the start of the axis, in SVG units."""
        return round(PLOT_SIZE * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 1)


@dataclass(frozen=True)
class Chart:
    title: str
    x_axis: Axis
    y_axis: Axis
    lines: Mapping[str, Sequence[Point]]
    diagonal: bool = False
    dots: Sequence[tuple[Point, float]] = ()
    """Scatter points as `(point, radius)`."""
    boundaries: Mapping[float, str] = field(default_factory=dict)
    """Labels of vertical guide lines, by x value."""

    def to_svg_coordinates(self, point: Point) -> Point:
        """Convert a data point to SVG coordinates, where y increases downwards."""
        return self.x_axis.to_svg_coordinates(point[0]), round(
            PLOT_SIZE - self.y_axis.to_svg_coordinates(point[1]), 1
        )

    def build_svg_path(self, line: Sequence[Point]) -> str:
        """Return SVG path data. The trailing `h0` makes a single-point line visible."""
        return (
            "M" + " ".join("{},{}".format(*self.to_svg_coordinates(point)) for point in line) + "h0"
        )


def build_roc_chart(curves: Mapping[str, Sequence[Point]]) -> Chart:
    """Return a chart with one ROC curve per class name."""
    return Chart("ROC", Axis("False-positive rate"), Axis("Recall"), curves, diagonal=True)


def build_calibration_chart(calibration: CalibrationCurve) -> Chart:
    """Return a reliability diagram, in which a dot's radius grows with its bin's image count."""
    max_image_count = max(calibration_bin.images for calibration_bin in calibration.bins)
    dots = [
        (
            (calibration_bin.stated, calibration_bin.observed),
            round(2 + 5 * (calibration_bin.images / max_image_count) ** 0.5, 1),
        )
        for calibration_bin in calibration.bins
    ]
    x_axis = Axis("Predicted probability")
    y_axis = Axis("Observed frequency")
    return Chart("Calibration", x_axis, y_axis, {}, diagonal=True, dots=dots)


def build_learning_charts(history: Sequence[Epoch]) -> list[Chart]:
    """Return loss, accuracy and AUC charts by epoch. A chart with no finite value is omitted."""

    def build_line(value: Callable[[Epoch], float]) -> list[Point]:
        return [(n, value(epoch)) for n, epoch in enumerate(history, 1) if isfinite(value(epoch))]

    boundaries = {
        number + 0.5: f"Stage {after.stage}"
        for number, (before, after) in enumerate(pairwise(history), 1)
        if before.stage != after.stage
    }
    x_axis = Axis("Epoch", _compute_ticks(0, max(len(history), 5)), "{:g}")
    lines_by_title = {
        "Loss": {
            "Validation": build_line(lambda epoch: epoch.validation_loss),
            "Training": build_line(lambda epoch: epoch.loss),
        },
        "Validation accuracy": {"Accuracy": build_line(lambda epoch: epoch.validation_accuracy)},
        "Validation AUC": {"AUC": build_line(lambda epoch: epoch.validation_auc)},
    }
    charts = []
    for title, lines in lines_by_title.items():
        if values := [value for points in lines.values() for _, value in points]:
            y_axis = Axis("", _compute_ticks(min(values), max(values)), "{:g}")
            charts.append(Chart(title, x_axis, y_axis, lines, boundaries=boundaries))
    return charts


def _compute_ticks(low: float, high: float) -> list[float]:
    """Return about five ticks that span `low` to `high`, in steps of 1, 2 or 5 times 10^n."""
    if high - low < 1e-3:
        low = high - max(abs(high) / 10, 0.01)
    min_step = (high - low) / 5
    step = next(
        s for s in (n * 10.0 ** floor(log10(min_step)) for n in (1, 2, 5, 10)) if s >= min_step
    )
    return [n * step for n in range(floor(low / step), ceil(high / step) + 1)]
