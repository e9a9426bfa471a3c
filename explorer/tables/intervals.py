"""Cuts a column's numbers or dates into intervals with round edges. Outliers fall into those at the ends."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array
from explorer.tables.column import Column
from explorer.tables.conditions import Among, Condition
from explorer.tables.dates import DAY

_TAIL = 0.005  # of the values, at each end, never stretch the range
_FENCE = 3  # interquartile ranges beyond a quartile, past which a value is far out (Tukey)
_WIDE = 50  # times the lowest value, which the highest must be for a logarithmic scale


@dataclass(frozen=True)
class Bound(Condition):
    """A condition with the sign >= or < that compares with an interval's exact edge, whatever its spelling."""

    edge: float

    def test(self, column: Column) -> tuple[Array, Array]:
        values = column.values()
        passes = values < self.edge if self.sign == "<" else values >= self.edge
        return passes, np.isnan(values)


@dataclass(frozen=True, eq=False)
class Intervals:
    """Interval n runs from edge n up to edge n + 1. The first and the last also hold all that lies beyond them."""

    edges: Array
    least: float  # of the values
    greatest: float
    are_dates: bool
    logarithmic: bool = False

    def __len__(self) -> int:
        return len(self.edges) - 1

    def holding(self, values: Array) -> Array:
        """Find the interval of each value."""
        return np.searchsorted(self.edges[1:-1], values, side="right")

    def spelled(self, value: float, grouping: str = ",") -> str:
        if self.are_dates:
            moment = str(np.datetime64(round(value), "s")).replace("T", " ")
            return moment[:10] if (self.edges % DAY == 0).all() else moment
        return f"{value + 0:{grouping}.13g}"

    @property
    def ends(self) -> tuple[str, str]:
        """Label the two ends, with a sign where values lie beyond one."""
        low = float(self.edges[0])
        high = float(self.edges[-1])
        first = f"≤ {self.spelled(low)}" if self.least < low else self.spelled(low)
        if self.greatest > high:
            return first, f"≥ {self.spelled(high)}"
        is_exact = self.are_dates or self.greatest.is_integer()
        return first, self.spelled(self.greatest if is_exact else high)

    def conditions(self, column: str, first: int, last: int) -> list[Bound]:
        """Give the filter that keeps the intervals from `first` to `last`."""
        bounds = []
        if first > 0:
            bounds.append((">=", float(self.edges[first])))
        if last < len(self) - 1:
            bounds.append(("<", float(self.edges[last + 1])))
        return [Bound(column, sign, self.spelled(edge, ""), edge) for sign, edge in bounds]

    def chosen(self, column: str, conditions: Sequence[Condition | Among]) -> range | None:
        """Find the intervals that a filter keeps, if it has bounds on the column."""
        edges = {each.sign: each.edge for each in conditions if isinstance(each, Bound) and each.column == column}
        if not edges:
            return None
        first, stop = np.searchsorted(self.edges[:-1], [edges.get(">=", -np.inf), edges.get("<", np.inf)])
        return range(first, stop)


def intervals_of(values: Array, most: int, are_dates: bool = False) -> Intervals:
    """Cut values into at most this many intervals. Positive ones with a long tail get a logarithmic scale."""
    least = float(values.min())
    greatest = float(values.max())
    are_whole = bool((values == values.round()).all())
    if least > 0 and not are_dates:
        low, high = np.exp(_bulk(np.log(values))).tolist()
        if high > _WIDE * low and np.median(values) < high / 8:
            edges = np.array([float(f"{edge:.2g}") for edge in np.geomspace(low, high, most + 1)])
            edges = np.unique(np.ceil(edges) if are_whole else edges)
            return Intervals(edges, least, greatest, are_dates, logarithmic=True)
    low, high = _bulk(values)
    if are_dates:
        unit = next((unit for unit in (DAY, 3600, 60) if high - low >= 5 * unit or not (values % unit).any()), 1)
        start = low - low % unit
        edges = start + unit * _even_edges(0, (high - start) / unit, most, are_whole=True)
    else:
        edges = _even_edges(low, high, most, are_whole)
    return Intervals(edges, least, greatest, are_dates)


def _bulk(values: Array) -> tuple[float, float]:
    """Give the lowest and the highest value that is no outlier."""
    lowest, lower, upper, highest = np.quantile(values, [_TAIL, 0.25, 0.75, 1 - _TAIL], method="nearest")
    if lower == upper:  # most rows have one value, so the others set the range
        others = np.unique(values)
        lower, upper = np.quantile(others, [0.25, 0.75])
        lowest = others[0]
        highest = others[-1]
    reach = _FENCE * (upper - lower)
    inside = values[(values >= max(lowest, lower - reach)) & (values <= min(highest, upper + reach))]
    return float(inside.min()), float(inside.max())


def _even_edges(low: float, high: float, most: int, are_whole: bool) -> Array:
    """Give edges at an even and round step, from at most `low` to past `high`."""
    least_step = (high - low) / (most - 1) or 1
    least_step = max(least_step, 1e-12 * abs(high), 1 if are_whole else 0)
    digits = -math.floor(math.log10(least_step))
    steps = (round(factor * 10.0**-digits, digits + 1) for factor in (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 15))
    step = next(step for step in steps if step >= least_step and (not are_whole or step.is_integer()))
    start = step * math.floor(low / step)
    count = min(most, math.floor((high - start) / step) + 1)
    return np.array([round(start + step * number, digits + 1) for number in range(count + 1)], np.float64)
