"""The plot of a run's training and held-out curves."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from explorer.models.registry import ModelEntry
from explorer.runs.run import Curves
from explorer.ui.theme import Theme

_NAMES = {
    "training": "Training",
    "held-out": "Held-out",
    "rate-halved": "Rate halved",
    "all-held-out": "All held-out text",
}


class _Axis(pyqtgraph.AxisItem):  # type: ignore[misc]
    """Round numbers on a log scale too, and none between the whole numbers where those are orders."""

    whole = False

    def tickValues(self, low: float, high: float, size: float) -> Any:
        if self.whole:
            return [(1, list(range(math.ceil(low), min(math.floor(high), math.ceil(low) + 50) + 1)))]
        if not self.logMode:
            return super().tickValues(low, high, size)[:2]
        for steps in ((1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8), (1, 1.5, 2, 3, 5, 7), (1, 2, 5), (1, 3), (1,)):
            places = [
                power + math.log10(step)
                for power in range(max(-9, math.floor(low)), min(40, math.ceil(high)))
                for step in steps
            ]
            if len(places := [place for place in places if low <= place <= high]) <= size / 22:
                break
        return [(1, places if len(places) > 1 else list(np.linspace(low, high, 5)[1:-1]))]

    def logTickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        return [f"{10**value:,.0f}" if value >= 2 else f"{10**value:.3g}" for value in values]


class CurvePlot(pyqtgraph.PlotWidget):  # type: ignore[misc]
    scrubbed = Signal(float)  # the user has dragged the cursor to this epoch

    def __init__(self, theme: Theme) -> None:
        # pyqtgraph's own menu leads to an SVG exporter that crashes on this Qt.
        super().__init__(axisItems={side: _Axis(side) for side in ("left", "bottom")}, enableMenu=False)
        self.setAccessibleName("Training curves")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.showGrid(y=True, alpha=0.15)
        self._theme, self._entry = theme, None
        self._legend = pyqtgraph.LegendItem(colCount=4)
        self._legend.setParentItem(self.plotItem)
        self._legend.anchor((1, 0), (1, 0), (-4, -8))
        self.plotItem.layout.setContentsMargins(1, 20, 1, 1)  # the legend's own strip, where it hides no curve
        self.lines = {name: self.plot(antialias=True) for name in _NAMES}
        for side in ("left", "bottom"):
            self.getAxis(side).enableAutoSIPrefix(False)
        self.epoch_line = pyqtgraph.InfiniteLine(movable=True)
        self.epoch_line.sigDragged.connect(lambda: self.scrubbed.emit(self.epoch_line.value()))
        self.addItem(self.epoch_line, ignoreBounds=True)
        self.show_epoch(None)
        theme.changed.connect(self._restyle)

    _entry: ModelEntry | None

    def show_epoch(self, epoch: float | None) -> None:
        self.epoch_line.setVisible(epoch is not None)
        self.epoch_line.setValue(epoch or 0)

    def _restyle(self) -> None:
        colours = self._theme.colours
        self.epoch_line.setPen(colours.text, width=2)
        self.epoch_line.setHoverPen(colours.accent, width=4)
        self.setBackground(colours.surface)
        for side, text in (
            ("left", self._entry and self._entry.y_axis),
            ("bottom", self._entry and self._entry.x_axis),
        ):
            axis = self.getAxis(side)
            axis.setPen(colours.muted)
            axis.setTextPen(colours.muted)
            axis.setLabel(text or "", color=colours.muted)
        by_order = self._entry is not None and self._entry.x_axis == "Order"
        self.getAxis("bottom").whole = by_order
        for name, colour in (("training", colours.accent), ("held-out", colours.contrast)):
            line = self.lines[name]
            line.setPen(pyqtgraph.mkPen(colour, width=2))
            line.setSymbol("o" if by_order or name == "held-out" else None)
            line.setSymbolSize(7 if by_order else 4)
            line.setSymbolPen(None)
            line.setSymbolBrush(colour)
        for name, symbol, colour in (("rate-halved", "t", colours.text), ("all-held-out", "d", colours.contrast)):
            marks = self.lines[name]
            marks.setPen(None)
            marks.setSymbol(symbol)
            marks.setSymbolPen(None)
            marks.setSymbolBrush(colour)
        self._legend.setLabelTextColor(colours.text)
        self._listed: list[str] = []
        self._legend.clear()
        self._list_lines()

    def _list_lines(self) -> None:
        drawn = [name for name, line in self.lines.items() if line.xData is not None and len(line.xData)]
        if drawn != self._listed:
            self._listed = drawn
            self._legend.clear()
            for name in drawn:
                self._legend.addItem(self.lines[name], _NAMES[name])

    def show_curves(self, entry: ModelEntry, curves: Curves) -> None:
        for name, line in self.lines.items():
            points = np.array([point for point in curves.get(name, ()) if 0 < point[1] < math.inf]).reshape(-1, 2)
            if not np.array_equal(line.yData, points[:, 1]):
                line.setData(points[:, 0], points[:, 1])
        if entry is not self._entry:
            self._entry = entry
            self.setLogMode(y=entry.y_axis == "Perplexity")
            self._restyle()
        self._list_lines()
        # The untrained model's loss would flatten the rest, so the line from it enters from above.
        shown = [y for points in curves.values() for x, y in points if x > 0 and 0 < y < math.inf]
        if len(shown) > 8 and entry.x_axis == "Epoch":
            limits = np.array([min(shown), max(shown)])
            self.enableAutoRange(x=True)
            self.setYRange(*(np.log10(limits) if entry.y_axis == "Perplexity" else limits), padding=0.08)
        elif curves:
            self.enableAutoRange()
        else:
            self.setRange(xRange=(0, 1), yRange=(1, 3))
