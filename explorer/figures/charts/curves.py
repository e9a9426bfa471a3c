"""The charts of a run's training and held-out curves, and of a text's word frequencies."""

import math

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import tr, translatable
from explorer.models.registry import ModelEntry
from explorer.questions.finding import Chart, Series, Style
from explorer.runs.run import Curves

_CURVES: dict[str, tuple[str, Style, int]] = {  # each one's label, style and colour
    "training": (translatable("Training"), "line", 0),
    "held-out": (translatable("Held-out"), "line", 6),
    "rate-halved": (translatable("Rate halved"), "points", 2),
    "all-held-out": (translatable("All held-out text"), "points", 5),
}
_FEW_POINTS = 8
_RANKS = 200  # that a line of frequencies passes through


def training_chart(entry: ModelEntry, curves: Curves) -> Chart:
    series = []
    trained = []
    for name, (label, style, colour) in _CURVES.items():
        if points := [(x, y) for x, y in curves.get(name, ()) if 0 < y < math.inf]:
            series.append(Series(tr(label), [x for x, _ in points], [y for _, y in points], style, colour=colour))
            trained += [y for x, y in points if x > 0]
    # The untrained model's loss would flatten the rest, so the line from it enters from above.
    span = (min(trained), max(trained)) if len(trained) > _FEW_POINTS else ()
    return Chart(
        "",
        tr(entry.x_axis.label),
        tr(entry.y_axis.label),
        series,
        log_y=entry.y_axis.logarithmic,
        whole_x=entry.x_axis.whole_numbers,
        y_span=span,
    )


def frequency_chart(counts: Array, words: int) -> Chart:
    """Plot falling `counts` against rank on log scales. The first `words` are in the vocabulary."""
    series = []
    for name, first, last, colour in (
        (tr("In the vocabulary"), 1, words, 0),
        (tr("Cut"), words + 1, len(counts), 6),
    ):
        if last >= first:
            ranks = np.unique(np.geomspace(first, last, _RANKS).round().astype(int))
            series.append(Series(name, ranks.tolist(), counts[ranks - 1].tolist(), colour=colour))
    return Chart("", tr("Rank"), tr("Count"), series, log_x=True, log_y=True)
