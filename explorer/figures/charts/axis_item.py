"""An axis of a chart, with ticks at round numbers or at names."""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from types import MappingProxyType
from typing import Any

import pyqtgraph
from PySide6.QtCore import QLineF
from PySide6.QtGui import QFontMetricsF, QPainter

from explorer.figures.export.figure import saved

# The multiples of each power of ten that get a tick on a log scale. The first set that has room is taken.
_LOG_STEPS = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8), (1, 1.5, 2, 3, 5, 7), (1, 2, 5), (1, 3), (1,)


class ExportPainter(QPainter):
    """Draws pyqtgraph's lines with ordinary pens.

    Its own are cosmetic, or measured in the device's pixels. They would be hairlines in a large picture, and in SVG
    they need a feature that many programs lack.
    """

    def drawLine(self, *ends: Any) -> None:
        line = self.transform().map(QLineF(*ends))
        pen = self.pen()
        pen.setCosmetic(False)
        pen.setWidthF(pen.widthF() or 1)
        with saved(self):
            self.resetTransform()
            self.setPen(pen)
            super().drawLine(line)


class AxisItem(pyqtgraph.AxisItem):  # type: ignore[misc]
    whole = False  # whether only whole numbers get ticks
    zoom = 1.0  # of the type
    _names: Mapping[float, str] = MappingProxyType({})

    def getSIPrefixEnableRanges(self) -> tuple[()]:
        """Never scale the numbers. With prefixes turned off, pyqtgraph would still show 0.5 as 500."""
        return ()

    def name_ticks(self, names: Mapping[float, str]) -> None:
        """Show names in place of numbers. Across, a name that would touch the one before it is left out."""
        self._names = names
        self.picture = None
        if self.orientation == "bottom":
            self.setStyle(hideOverlappingLabels=not names)  # or the first would go, for reaching past the corner
        self.setTicks([list(names.items())] if names and self.orientation == "left" else None)

    def _named_ticks(self, low: float, high: float, size: float) -> list[float]:
        metrics = QFontMetricsF(self.style["tickFont"])
        kept = []
        edge = -math.inf
        for place in sorted(self._names):
            middle = size * (place - low) / (high - low)
            half = metrics.horizontalAdvance(self._names[place] + " ") / 2
            if middle - half >= edge:
                kept.append(place)
                edge = middle + half
        return kept

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> Any:
        if self._names:
            return [self._names.get(value, "") for value in values]
        return super().tickStrings(values, scale, spacing)

    def paint(self, painter: QPainter, *others: Any) -> None:
        if not isinstance(painter, ExportPainter):
            super().paint(painter, *others)
        elif specs := self.generateDrawSpecs(painter):  # pyqtgraph would use a painter of its own
            self.drawPicture(painter, *specs)

    def tickValues(self, low: float, high: float, size: float) -> Any:
        if self._names:
            return [(1, self._named_ticks(low, high, size))]
        if self.whole:
            return [(1, list(range(math.ceil(low), min(math.floor(high), math.ceil(low) + 50) + 1)))]
        size /= self.zoom
        if not self.logMode:
            return super().tickValues(low, high, size)[:2]
        room = max(1, size / (22 if self.orientation == "left" else 50))
        powers = range(max(-9, math.floor(low)), min(40, math.ceil(high)))
        for steps in _LOG_STEPS:
            candidates = (power + math.log10(step) for power, step in product(powers, steps))
            places = [place for place in candidates if low <= place <= high]
            if len(places) <= room:
                break
        places = places[:: math.ceil(len(places) / room) or 1]
        return [(1, places if len(places) > 1 else _round_places(low, high, room))]

    def logTickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        return [f"{10**value:,.10g}" for value in values]


def _round_places(low: float, high: float, room: float) -> list[float]:
    """Choose evenly spaced numbers, for a log axis too short to hold two of its usual ones."""
    if not -40 < low < high - 1e-8 < 40:
        return []
    least = 10**low
    most = 10**high
    gap = (most - least) / min(max(room, 3), 6)
    unit = 10 ** math.floor(math.log10(gap))
    step = unit * next(each for each in (1, 2, 5, 10) if each * unit >= gap)
    return [math.log10(n * step) for n in range(math.ceil(least / step), math.floor(most / step) + 1)]
