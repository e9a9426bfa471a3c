"""A run's training and held-out curves, as a chart."""

import math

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


def training_chart(entry: ModelEntry, curves: Curves) -> Chart:
    series = []
    trained = []
    for name, (label, style, colour) in _CURVES.items():
        if points := [(x, y) for x, y in curves.get(name, ()) if 0 < y < math.inf]:
            series.append(Series(tr(label), [x for x, _ in points], [y for _, y in points], style, colour=colour))
            trained += [y for x, y in points if x > 0]
    # The untrained model's loss would flatten the rest, so the line from it enters from above.
    span = (min(trained), max(trained)) if len(trained) > _FEW_POINTS else ()
    across, up = entry.x_axis, entry.y_axis
    return Chart(
        "", tr(across.label), tr(up.label), series, log_y=up.logarithmic, whole_x=across.whole_numbers, y_span=span
    )
