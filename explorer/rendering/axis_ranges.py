"""The stretch of each axis that a chart needs."""

from collections.abc import Sequence

import numpy as np

from explorer.analysis.findings import Chart, Series
from explorer.base.arrays import Array

Range = tuple[float, float]
_MARGIN = 0.06
_CLOSEST = 0.35  # the least share of a backdrop that is shown


def on_axis(values: Sequence[float] | Array, log: bool) -> Array:
    """NaN for a value that has no place."""
    found = np.array(values, float)
    found[~np.isfinite(found) | (log & (found <= 0))] = np.nan
    return np.log10(found) if log else found


def error_ends(series: Series, log: bool) -> tuple[Array, Array]:
    errors = np.array(series.errors, float) if len(series.errors) else np.nan
    y = on_axis(series.y, False)
    return on_axis(y - errors, log), on_axis(y + errors, log)


def limits(chart: Chart) -> tuple[Range, Range]:
    styles = {series.style for series in chart.series}
    x = [on_axis(series.x, chart.log_x) for series in chart.series] + [on_axis(list(chart.x_names), chart.log_x)]
    y = [each for s in chart.series for each in (on_axis(s.y, chart.log_y), *error_ends(s, chart.log_y))]
    if chart.y_span:
        y = [on_axis(chart.y_span, chart.log_y)]
    if "bars" in styles:
        (_, high), (bottom, top) = _spanning([*x, np.zeros(1)], 0), _spanning(y, 0)
        spare = max(0.7, (6 - top + bottom) / 2)  # a few bars don't swell to fill the height
        return (0, 1.14 * high), (bottom - spare, top + spare) if len(chart.y_names) > 1 else (-3, 3)
    if "arrows" in styles:  # a path is followed closely
        (wide, tall), own = (_spanning(x, 0), _spanning(y, 0)), [s for s in chart.series if s.style != "cloud"]
        across = _spanning([np.array(s.x) for s in own], 0.2, _CLOSEST * (wide[1] - wide[0]))
        return across, _spanning([np.array(s.y) for s in own], 0.2, _CLOSEST * (tall[1] - tall[0]))
    categories = bool(chart.x_names) and "line" not in styles
    return _spanning(x, 0.5 / max(1, len(chart.x_names) - 1) if categories else _MARGIN), _spanning(y, 0.1)


def _spanning(parts: Sequence[Array], margin: float, least: float = 0) -> Range:
    values = np.concatenate([np.empty(0), *parts])
    values = values[~np.isnan(values)]
    if not len(values):
        return 0, 1
    low, high = float(values.min()), float(values.max())
    width = max(least, (high - low) * (1 + 2 * margin)) or 0.2 * abs(high) or 1
    return (low + high - width) / 2, (low + high + width) / 2
